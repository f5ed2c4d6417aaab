import { useState, type ReactNode } from 'react';
import type { Answers, GuidedFile } from '../../../core/edits/templates/guided.ts';
import { hostOf } from '../../../core/match/url.ts';
import { code, say, type Message } from '../../../core/text/message.ts';
import { exportDraft } from '../../commands/export-draft.ts';
import type { LastCheck } from '../../state/state.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { FilePreview } from './FilePreview.tsx';

interface Props extends DialogProps {
  answers: Answers;
  file: GuidedFile;
}

/** How to put the guided start's result on the site. The steps stay in view after a copy or a download. */
export function GuidedResult({ answers: { platform, origin }, file, onClose }: Props): ReactNode {
  const workbench = useWorkbench();
  const [outcome, setOutcome] = useState<Message>('');
  const { name, ownFile } = platform;
  const lines = ownFile?.isThemeFile ? file.text : file.additions;
  const steps = [
    ...platform.steps,
    say`Open ${code(`${hostOf(origin)}/robots.txt`)} in your browser, and check that it has the new rules.`,
  ];

  async function exportFile(way: LastCheck['way']): Promise<void> {
    await exportDraft(workbench, way);
    setOutcome(workbench.getState().notice?.message ?? '');
  }

  async function copyLines(): Promise<void> {
    try {
      await workbench.device.copyText(lines);
      setOutcome('The lines are copied.');
    } catch {
      setOutcome('The browser would not let the page copy. Select the lines and copy them.');
    }
  }

  return (
    <Dialog
      title={ownFile ? `Add these lines in ${name}` : 'Your file is ready'}
      onClose={onClose}
      actions={
        <>
          <button type="button" onClick={onClose}>
            See what it does
          </button>
          {ownFile ? (
            <button type="button" className="primary" onClick={() => void copyLines()}>
              Copy the lines
            </button>
          ) : (
            <>
              <button type="button" onClick={() => void exportFile('copy')}>
                Copy the file
              </button>
              <button type="button" className="primary" onClick={() => void exportFile('download')}>
                Download the file
              </button>
            </>
          )}
        </>
      }
    >
      {ownFile && <FilePreview label="Lines to add" text={lines} />}
      <p>This is saved here as a new draft. To put it on your site:</p>
      <ol className="steps">
        {steps.map((step, index) => (
          <li key={index}>
            <Prose text={step} />
          </li>
        ))}
      </ol>
      <p aria-live="polite">
        <Prose text={outcome} />
      </p>
    </Dialog>
  );
}
