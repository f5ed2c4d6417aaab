import { useState, type ReactNode } from 'react';
import type { ReportFormat } from '../../../core/report/formats.ts';
import { explanationOf, type Message } from '../../../core/text/message.ts';
import { Failure } from '../common/Failure.tsx';
import { useWorkbench } from '../hooks.ts';

const LABELS: [ReportFormat, string][] = [
  ['html', 'Save report'],
  ['markdown', 'Save as Markdown'],
];

export function ReportButtons(): ReactNode {
  const workbench = useWorkbench();
  const [isWriting, setIsWriting] = useState(false);
  const [outcome, setOutcome] = useState<{ error?: Message } | null>(null);

  async function save(format: ReportFormat): Promise<void> {
    if (isWriting) return;
    setIsWriting(true);
    try {
      await (await import('../../commands/save-report.ts')).saveReport(workbench, format);
      setOutcome({});
    } catch (error) {
      setOutcome({ error: explanationOf(error) });
    }
    setIsWriting(false);
  }

  return (
    <>
      <div className="row">
        <span className="muted" aria-live="polite">
          {isWriting ? 'Writing…' : outcome && !outcome.error && 'Saved.'}
        </span>
        <span className="row push-right">
          {LABELS.map(([format, label]) => (
            <button key={format} type="button" onClick={() => void save(format)}>
              {label}
            </button>
          ))}
        </span>
      </div>
      <Failure message={outcome?.error} />
    </>
  );
}
