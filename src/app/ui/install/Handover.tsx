import { strToU8, zipSync } from 'fflate';
import { useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text/words.ts';
import type { Way } from '../../../core/evidence/platforms/platform.ts';
import { keepVersion } from '../../state/history.ts';
import { useWorkbench } from '../hooks.ts';
import { FilePreview } from '../start/FilePreview.tsx';

const TEXT = 'text/plain;charset=utf-8';

/** The text to paste or save, with its buttons. */
export function Handover({ output, way }: { output: string; way: Way }): ReactNode {
  const workbench = useWorkbench();
  const [outcome, setOutcome] = useState('');
  const { fileName, format } = way;
  // WordPress takes a plugin only as a ZIP.
  const savedName = format === 'plugin' ? fileName?.replace(/php$/, 'zip') : fileName;

  function done(words: string): void {
    keepVersion(workbench, 'Taken to the site');
    setOutcome(words);
  }

  async function copy(): Promise<void> {
    try {
      await workbench.device.copyText(output);
      done('Copied.');
    } catch {
      setOutcome('The browser would not let the page copy. Select the text and copy it.');
    }
  }

  function save(name: string): void {
    if (name === fileName) workbench.device.saveFile(name, output, TEXT);
    else
      workbench.device.saveFile(
        name,
        zipSync({ [`robots-workbench/${fileName}`]: strToU8(output) }),
        'application/zip',
      );
    done('Downloaded.');
  }

  return (
    <>
      <FilePreview label="What to put there" text={output} />
      {format !== 'switches' && (
        <div className="row">
          {savedName && (
            <button type="button" className="primary" onClick={() => save(savedName)}>
              Download {savedName}
            </button>
          )}
          <button
            type="button"
            className={savedName ? undefined : 'primary'}
            onClick={() => void copy()}
          >
            Copy all {count(output.trimEnd().split('\n').length, 'line')}
          </button>
          <span aria-live="polite">{outcome}</span>
        </div>
      )}
    </>
  );
}
