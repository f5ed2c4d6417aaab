import { useState, type ReactNode } from 'react';
import { clip, when } from '../../../core/base/text/words.ts';
import type { StoredDraft } from '../../../core/documents/stored/stored-draft.ts';
import { deleteDraft, discardSetAside, duplicateDraft } from '../../commands/drafts.ts';
import { saveCase } from '../../commands/save-case.ts';
import type { SetAside } from '../../persistence/recover.ts';
import {
  changeDraft,
  openDraft,
  titleOf,
  undeletedDrafts,
  updateDraft,
} from '../../state/drafts.ts';
import { notify } from '../../state/notices.ts';
import { Caution } from '../common/alerts.tsx';
import { LinkButton, SmallButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { TextField } from '../common/fields.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { SiteField } from '../site/SiteField.tsx';
import { History } from './History.tsx';
import './drafts.css';

/** A record can be discarded only once the user has a copy. */
export function SetAsideList(): ReactNode {
  const workbench = useWorkbench();
  const records = useSelector((state) => state.setAside);
  const [saved, setSaved] = useState<SetAside[]>([]);
  function download(record: SetAside): void {
    workbench.device.saveFile('unreadable-draft.json', record.content(), 'application/json');
    setSaved([...saved, record]);
  }
  return records.map((record, index) => (
    <Caution key={index}>
      <p>
        A saved draft could not be read. It is damaged, or comes from a newer version of this page.
      </p>
      <div className="row">
        <SmallButton onClick={() => download(record)}>Download its data</SmallButton>
        {saved.includes(record) && (
          <SmallButton onClick={() => void discardSetAside(workbench, record)}>
            Discard it
          </SmallButton>
        )}
      </div>
    </Caution>
  ));
}

function DraftItem({
  draft,
  isCurrent,
  onOpen,
}: {
  draft: StoredDraft;
  isCurrent: boolean;
  onOpen: () => void;
}): ReactNode {
  const workbench = useWorkbench();
  const { id, updatedAt, deletedAt } = draft;
  const name = clip(titleOf(draft), 60);
  const isDeleted = deletedAt !== null;
  return (
    <li className="row">
      {isDeleted ? (
        <s>{name}</s>
      ) : isCurrent ? (
        <b>{name}</b>
      ) : (
        <LinkButton onClick={onOpen}>{name}</LinkButton>
      )}
      <span className="fine-print">
        {isDeleted ? 'deleted, and kept for 30 days' : isCurrent ? 'open now' : when(updatedAt)}
      </span>
      <SmallButton
        className="push-right"
        aria-label={`${isDeleted ? 'Undo the deletion of' : 'Delete'} ${name}`}
        onClick={() =>
          isDeleted ? updateDraft(workbench, id, { deletedAt: null }) : deleteDraft(workbench, id)
        }
      >
        {isDeleted ? 'Undo' : 'Delete'}
      </SmallButton>
    </li>
  );
}

export default function DraftsDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const current = useSelector((state) => state.draft);
  const others = useSelector((state) => state.otherDrafts);
  // In a fixed order, so that a row does not move from under the pointer when it is changed.
  const [order] = useState(() =>
    [current, ...undeletedDrafts(workbench.getState())].map(({ id }) => id),
  );
  const all = new Map(others).set(current.id, current);
  const listed = [...new Set([...order, current.id, ...all.keys()])].flatMap(
    (id) => all.get(id) ?? [],
  );
  const isRecent = ({ id, deletedAt }: StoredDraft): boolean =>
    deletedAt === null || order.includes(id);

  const leaveFor = (open: () => void) => (): void => {
    onClose();
    notify(workbench, null);
    open();
  };
  const items = (chosen: StoredDraft[]): ReactNode =>
    chosen.map((draft) => (
      <DraftItem
        key={draft.id}
        draft={draft}
        isCurrent={draft === current}
        onOpen={leaveFor(() => openDraft(workbench, draft))}
      />
    ));

  return (
    <Dialog
      title="Drafts"
      onClose={onClose}
      actions={
        <>
          <button
            type="button"
            onClick={() => {
              onClose();
              void saveCase(workbench, true);
            }}
          >
            Save case file
          </button>
          <button type="button" onClick={leaveFor(() => duplicateDraft(workbench))}>
            Duplicate
          </button>
        </>
      }
    >
      <SetAsideList />
      <TextField
        label="Name of this draft"
        maxLength={100}
        value={current.name}
        onChange={(name) => changeDraft(workbench, { name })}
      />
      <SiteField key={`site ${current.id}`} />
      <div>
        <h3>In this browser</h3>
        <ul className="ruled" aria-label="Drafts">
          {items(listed.filter(isRecent))}
        </ul>
        {!listed.every(isRecent) && (
          <details>
            <summary>Deleted drafts</summary>
            <ul className="ruled">{items(listed.filter((draft) => !isRecent(draft)))}</ul>
          </details>
        )}
      </div>
      <History key={current.id} onClose={onClose} />
    </Dialog>
  );
}
