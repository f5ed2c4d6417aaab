import { lazy, type ReactNode } from 'react';
import { startEmpty } from '../../commands/drafts.ts';
import { takeFiles } from '../../commands/drop.ts';
import { exportDraft } from '../../commands/export-draft.ts';
import { changeDraft, titleOf } from '../../state/drafts.ts';
import { isExample } from '../../state/example.ts';
import type { LastCheck } from '../../state/state.ts';
import { FileButton, LinkButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Menu } from '../common/Menu.tsx';
import { DialogButton } from '../common/use-dialog.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { LazyGuidedStart, LazySiteDialog, LazyTemplates } from '../start/lazy-dialogs.ts';
import './header.css';

export function NewMenu(): ReactNode {
  const workbench = useWorkbench();
  return (
    <Menu
      label="New"
      items={[
        { label: 'Guided start', hint: 'Answer a few questions', dialog: LazyGuidedStart },
        {
          label: 'Check my site',
          hint: 'Its robots.txt, sitemaps and pages',
          dialog: LazySiteDialog,
        },
        { label: 'Templates', hint: 'Common files to start from', dialog: LazyTemplates },
        { label: 'Empty file', hint: 'To type or paste into', run: () => startEmpty(workbench) },
      ]}
    />
  );
}

const DraftsDialog = lazy(() => import('../drafts/DraftsDialog.tsx'));
const HelpDialog = lazy(() => import('../help/HelpDialog.tsx'));
const ShareDialog = lazy(() => import('../share/ShareDialog.tsx'));

function SaveStatus(): ReactNode {
  const workbench = useWorkbench();
  const warning = useSelector(({ isStorageLate, isSavingFailing, draft }) => {
    if (isStorageLate)
      return 'Not saved yet: this browser’s storage is slow to open. Your drafts will appear when it does.';
    if (isSavingFailing)
      return 'Not saving: this browser’s storage is blocked or full. Download to keep your work.';
    return draft.deletedAt === null ? null : 'Deleted in another tab.';
  });
  const isDeleted = useSelector(({ draft }) => draft.deletedAt !== null);
  const isKept = useSelector((state) => state.isDraftKept);
  return (
    <span className={`save-status ${warning ? 'warning-text' : 'muted'}`} aria-live="polite">
      {warning ?? (isKept && 'Saved in this browser')}{' '}
      {isDeleted && <LinkButton onClick={() => changeDraft(workbench, {})}>Keep it</LinkButton>}
    </span>
  );
}

export function Header(): ReactNode {
  const workbench = useWorkbench();
  const name = useSelector(({ draft }) => titleOf(draft));
  const showsExample = useSelector(({ draft }) => isExample(draft));
  const update = useSelector((state) => state.applyUpdate);
  const handOver = (way: LastCheck['way']): void => void exportDraft(workbench, way);
  return (
    <header className="header">
      <h1 translate="no">Robots Workbench</h1>
      <DialogButton className="draft-name" aria-label={`Drafts: ${name}`} dialog={DraftsDialog}>
        <span translate="no">{name}</span> <Icon name="chevron" />
      </DialogButton>
      <SaveStatus />
      {update && <LinkButton onClick={update}>A new version is ready: reload</LinkButton>}
      <div className="header-actions">
        <DialogButton className="bare" dialog={HelpDialog}>
          Help
        </DialogButton>
        <NewMenu />
        <FileButton onFiles={(files) => takeFiles(workbench, files)}>Open</FileButton>
        <DialogButton dialog={ShareDialog}>Share</DialogButton>
        <button type="button" onClick={() => handOver('download')}>
          Download
        </button>
        <button
          type="button"
          className={showsExample ? undefined : 'primary'}
          aria-haspopup="dialog"
          onClick={() => handOver('install')}
        >
          Add to my site
        </button>
      </div>
    </header>
  );
}
