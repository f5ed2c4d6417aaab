import type { ReactNode } from 'react';
import { count, when } from '../../../core/base/text/words.ts';
import type { Version } from '../../../core/documents/stored/case.ts';
import { compareWithVersion } from '../../commands/baseline.ts';
import { restoreVersion } from '../../commands/drafts.ts';
import { historyJob } from '../../state/jobs.ts';
import { SmallButton } from '../common/buttons.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useWorkbench } from '../hooks.ts';

const PREVIEW_LENGTH = 3000;

export function History({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const { result } = useJob(historyJob);
  const [shown, more] = useShowMore(result ?? [], 5);
  const closeAnd = (command: typeof restoreVersion, version: Version) => (): void => {
    onClose();
    command(workbench, version);
  };
  return (
    <div>
      <h3>Earlier versions of this draft</h3>
      {result?.length === 0 && (
        <p className="muted">
          None yet. One is kept before each large change, at Download, and every five minutes as you
          work.
        </p>
      )}
      {shown.length > 0 && (
        <ul className="ruled versions" aria-label="Earlier versions">
          {shown.map((version) => (
            <li key={version.at}>
              <details>
                <summary>
                  {when(version.at)}{' '}
                  <span className="fine-print">
                    {version.label}, {count(version.text.trimEnd().split('\n').length, 'line')}
                  </span>
                </summary>
                <pre translate="no" tabIndex={0}>
                  {version.text.slice(0, PREVIEW_LENGTH)}
                  {version.text.length > PREVIEW_LENGTH && '…'}
                </pre>
              </details>
              <div className="row">
                <SmallButton onClick={closeAnd(restoreVersion, version)}>Restore</SmallButton>
                <SmallButton onClick={closeAnd(compareWithVersion, version)}>
                  Compare with this
                </SmallButton>
              </div>
            </li>
          ))}
        </ul>
      )}
      {more}
    </div>
  );
}
