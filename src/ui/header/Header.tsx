import { lazy, type ReactNode } from 'react';
import { useSaving } from '../../store/saving.ts';
import { DialogButton } from '../common/DialogButton.tsx';
import { FileButton } from '../common/FileButton.tsx';
import { copyDraft, downloadDraft } from './export-draft.ts';
import './header.css';
import { openFiles } from './open-file.ts';

const TemplatesDialog = lazy(() => import('../drafting/TemplatesDialog.tsx'));

export function Header(): ReactNode {
  const failing = useSaving((state) => state.status === 'failing');
  return (
    <header className="header">
      <h1>Robots Workbench</h1>
      <span
        className={failing ? 'save-status warning-text' : 'save-status muted'}
        aria-live="polite"
      >
        {failing
          ? 'Not saving: this browser’s storage is blocked or full. Download to keep your work.'
          : 'Saved in this browser'}
      </span>
      <div className="header-actions">
        <DialogButton dialog={TemplatesDialog}>Templates</DialogButton>
        <FileButton onFiles={(files) => void openFiles(files)}>Open</FileButton>
        <button type="button" onClick={() => void copyDraft()}>
          Copy
        </button>
        <button type="button" className="primary" onClick={() => void downloadDraft()}>
          Download
        </button>
      </div>
    </header>
  );
}
