import { useState, type ReactNode } from 'react';
import { platformDraftOf } from '../../../core/advice/templates/guided.ts';
import { code, say, type Message } from '../../../core/base/text/message.ts';
import { ANY_PLATFORM } from '../../../core/evidence/platforms.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { exportDraft } from '../../commands/export-draft.ts';
import { showTab } from '../../commands/view.ts';
import type { LastCheck } from '../../state/state.ts';
import { Caution } from '../common/alerts.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { FilePreview } from './FilePreview.tsx';

/** How to put the open draft on the site. The steps stay in view after a copy or a download. */
export default function InstallSteps({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [outcome, setOutcome] = useState<Message>('');
  const text = useSelector(({ draft }) => draft.text);
  const origin = useSelector(({ draft }) => draft.site ?? '');
  const { platform = ANY_PLATFORM, lines = '', hasEditedDefaults } = platformDraftOf(text) ?? {};
  const { name, ownFile } = platform;
  const steps = [
    ...platform.steps,
    say`Open ${code(`${hostOf(origin)}/robots.txt`)} in your browser, and check that it has the new rules.`,
  ];

  async function exportFile(way: LastCheck['way']): Promise<void> {
    await exportDraft(workbench, way);
    setOutcome(workbench.getState().notice?.message ?? '');
  }

  function showOverview(): void {
    onClose();
    showTab(workbench, 'overview');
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
      title={ownFile ? `Add these lines in ${name}` : 'Put this file on your site'}
      onClose={onClose}
      actions={
        <>
          <button type="button" onClick={showOverview}>
            See what it does
          </button>
          {ownFile ? (
            <button
              type="button"
              className="primary"
              disabled={!lines}
              onClick={() => void copyLines()}
            >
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
      {hasEditedDefaults && (
        <Caution>
          Your edits to {name}’s default rules are not in these lines. Make those edits in {name}{' '}
          too.
        </Caution>
      )}
      {lines && <FilePreview label="Lines to add" text={lines} />}
      {ownFile && !lines && <p>This draft has no new lines to add yet.</p>}
      <ol className="steps">
        {steps.map((step, index) => (
          <li key={index}>
            <Prose text={step} />
          </li>
        ))}
      </ol>
      <p className="fine-print">
        Crawlers take about a day to notice. These steps are under Share &gt; Install steps.
      </p>
      <p aria-live="polite">
        <Prose text={outcome} />
      </p>
    </Dialog>
  );
}
