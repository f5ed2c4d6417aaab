import { useState, type ReactNode } from 'react';
import { servedText } from '../../../core/robots/syntax/robots-file.ts';
import { setOwnLiveFile } from '../../commands/baseline.ts';
import { readRobotsFile } from '../../commands/open-file.ts';
import { Failure, useFailure } from '../common/alerts.tsx';
import { FileButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';

export function BaselineDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [pasted, setPasted] = useState('');
  const { failure, attempt, clear } = useFailure();

  function choose(read: () => string | Promise<string>): void {
    attempt(async () => {
      setOwnLiveFile(workbench, await read());
      onClose();
    });
  }

  const chooseFile = ([file]: File[]): void =>
    file && choose(async () => servedText(await readRobotsFile(file)));
  const draftText = (): string => workbench.getState().file.text;

  return (
    <Dialog
      title="Set the live file"
      onClose={onClose}
      actions={
        <>
          <button type="button" onClick={() => choose(draftText)}>
            Use the draft as it is
          </button>
          <FileButton onFiles={chooseFile}>Choose a file</FileButton>
          <button type="button" className="primary" onClick={() => choose(() => pasted)}>
            Use this text
          </button>
        </>
      }
    >
      <p>
        Your draft is compared with this text, until you set another. The draft itself stays as it
        is.
      </p>
      <label className="field">
        <span>The file that your site serves now (empty if it has none)</span>
        <textarea
          className="mono"
          rows={10}
          spellCheck={false}
          data-first-focus
          value={pasted}
          onChange={({ target }) => {
            setPasted(target.value);
            clear();
          }}
        />
      </label>
      <Failure message={failure} />
    </Dialog>
  );
}
