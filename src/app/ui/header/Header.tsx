import { lazy, type ReactNode } from 'react';
import { startEmpty } from '../../commands/drafts.ts';
import { takeFiles } from '../../commands/drop.ts';
import { exportDraft } from '../../commands/export-draft.ts';
import { changeDraft, titleOf } from '../../state/drafts.ts';
import { isExample } from '../../state/example.ts';
import type { Workbench } from '../../state/workbench.ts';
import { LinkButton, useFilePicker } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Menu, type MenuItem } from '../common/Menu.tsx';
import { DialogButton } from '../common/use-dialog.tsx';
import { useIsPhone, useSelector, useWorkbench } from '../hooks.ts';
import { LazyGuidedStart, LazySiteDialog, LazyTemplates } from '../start/lazy-dialogs.ts';
import './header.css';

function waysToStart(workbench: Workbench): MenuItem[] {
  return [
    { label: 'Guided start', hint: 'Answer a few questions', dialog: LazyGuidedStart },
    { label: 'Check my site', hint: 'Its robots.txt, sitemaps and pages', dialog: LazySiteDialog },
    { label: 'Templates', hint: 'Common files to start from', dialog: LazyTemplates },
    { label: 'Empty file', hint: 'To type or paste into', run: () => startEmpty(workbench) },
  ];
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

function Actions(): ReactNode {
  const workbench = useWorkbench();
  const isPhone = useIsPhone();
  const showsExample = useSelector(({ draft }) => isExample(draft));
  const [open, input] = useFilePicker((files) => takeFiles(workbench, files));
  const download = (): void => void exportDraft(workbench, 'download');
  return (
    <div className="header-actions">
      {!isPhone && (
        <>
          <DialogButton className="bare" dialog={HelpDialog}>
            Help
          </DialogButton>
          <Menu label="New" items={waysToStart(workbench)} />
          <button type="button" onClick={open}>
            Open
          </button>
          <DialogButton dialog={ShareDialog}>Share</DialogButton>
          <button type="button" onClick={download}>
            Download
          </button>
        </>
      )}
      {!(isPhone && showsExample) && (
        <button
          type="button"
          className={showsExample ? undefined : 'primary'}
          aria-haspopup="dialog"
          onClick={() => void exportDraft(workbench, 'install')}
        >
          Add to my site
        </button>
      )}
      {isPhone && (
        <Menu
          label="Menu"
          className="bare"
          items={[
            ...waysToStart(workbench),
            { label: 'Open', run: open },
            { label: 'Share', dialog: ShareDialog },
            { label: 'Download', run: download },
            { label: 'Help', dialog: HelpDialog },
          ]}
        >
          <Icon name="more" />
        </Menu>
      )}
      {input}
    </div>
  );
}

export function Header(): ReactNode {
  const name = useSelector(({ draft }) => titleOf(draft));
  const showsExample = useSelector(({ draft }) => isExample(draft));
  const update = useSelector((state) => state.applyUpdate);
  const hasRoom = !useIsPhone() || showsExample;
  return (
    <header className="header">
      <h1 translate="no" className={hasRoom ? undefined : 'visually-hidden'}>
        Robots Workbench
      </h1>
      <DialogButton className="draft-name" aria-label={`Drafts: ${name}`} dialog={DraftsDialog}>
        <span translate="no">{name}</span> <Icon name="chevron" />
      </DialogButton>
      <SaveStatus />
      {update && <LinkButton onClick={update}>A new version is ready: reload</LinkButton>}
      <Actions />
    </header>
  );
}
