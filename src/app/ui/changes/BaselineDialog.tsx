import { useState, type ReactNode } from 'react';
import { servedText } from '../../../core/formats/robots-file.ts';
import { explanationOf, type Message } from '../../../core/text/message.ts';
import { setOwnLiveFile } from '../../commands/baseline.ts';
import { readRobotsFile } from '../../commands/open-file.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Failure } from '../common/Failure.tsx';
import { FileButton } from '../common/FileButton.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';

export function BaselineDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<Message | null>(null);

  async function choose(read: () => string | Promise<string>): Promise<void> {
    try {
      setOwnLiveFile(workbench, await read());
      onClose();
    } catch (cause) {
      setError(explanationOf(cause));
    }
  }

  const chooseFile = ([file]: File[]): void =>
    file && void choose(async () => servedText(await readRobotsFile(file)));
  const draftText = (): string => workbench.getState().file.text;

  return (
    <Dialog
      title="Set the live file"
      onClose={onClose}
      actions={
        <>
          <button type="button" onClick={() => void choose(draftText)}>
            Use the draft as it is
          </button>
          <FileButton onFiles={chooseFile}>Choose a file</FileButton>
          <button type="button" className="primary" onClick={() => void choose(() => pasted)}>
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
            setError(null);
          }}
        />
      </label>
      <Failure message={error} />
    </Dialog>
  );
}
