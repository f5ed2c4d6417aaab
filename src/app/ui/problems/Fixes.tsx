import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Preview } from '../../../core/advice/preview.ts';
import type { Finding } from '../../../core/lint/finding-groups.ts';
import { INTENDED } from '../../../core/lint/silencers.ts';
import { explanationOf, say } from '../../../core/text/message.ts';
import { applyRepair } from '../../commands/edits.ts';
import { fixesJob } from '../../state/jobs.ts';
import { fail } from '../../state/notices.ts';
import { Failure } from '../common/Failure.tsx';
import { Prose } from '../common/Prose.tsx';
import { OwnUrls } from '../edits/OwnUrls.tsx';
import { useJob, useWorkbench } from '../hooks.ts';

const PreviewDialog = lazy(() => import('../edits/PreviewDialog.tsx'));

interface Props {
  finding: Finding;
  /** The text that the finding is of. */
  text: string;
}

/** Makes a repair at once, unless it has a side effect: then it shows that first. */
function useRepair(title: string): [take: (preview: Preview) => void, dialog: ReactNode] {
  const workbench = useWorkbench();
  const [pending, setPending] = useState<Preview | null>(null);
  return [
    (preview) =>
      preview.cautions.length > 0 ? setPending(preview) : applyRepair(workbench, preview),
    <Suspense>
      {pending && (
        <PreviewDialog
          title={title}
          outcome={pending}
          onApply={applyRepair}
          onClose={() => setPending(null)}
        />
      )}
    </Suspense>,
  ];
}

export function IntendedButton({
  finding,
  text,
  isStale,
}: Props & { isStale: boolean }): ReactNode {
  const workbench = useWorkbench();
  const [take, dialog] = useRepair(INTENDED);
  function mark(): void {
    workbench.workers.analysis
      .run((jobs) => jobs.silence(text, finding.index))
      .then(
        (preview) => preview && take(preview),
        (error: unknown) => fail(workbench, explanationOf(error)),
      );
  }
  return (
    finding.canSilence && (
      <div>
        <button
          type="button"
          className="link fine-print"
          title="Adds a comment to the line, which silences this finding"
          disabled={isStale}
          onClick={mark}
        >
          {INTENDED}
        </button>
        {dialog}
      </div>
    )
  );
}

/** With no preview it is off: a fix can be taken only once its effect is known and shown. */
function FixRow({ label, preview }: { label: string; preview?: Preview }): ReactNode {
  const [take, dialog] = useRepair(label);
  const fix = (chosen: Preview): void =>
    take(chosen.cautions.length > 0 ? chosen : { ...chosen, effect: say`Fixed. ${chosen.effect}` });
  return (
    <div className="fix">
      <button
        type="button"
        className="small"
        disabled={!preview}
        onClick={preview && (() => fix(preview))}
      >
        {label}
      </button>
      <span className="fine-print">
        <Prose text={preview?.effect ?? 'Checking what this would change…'} />{' '}
        {preview && <OwnUrls edit={preview} />}
        {Boolean(preview?.cautions.length) && (
          <b> It does more than that, which you will see first.</b>
        )}
      </span>
      {dialog}
    </div>
  );
}

function Previewed({ finding, text }: Props): ReactNode {
  const { result, isStale, error } = useJob(fixesJob, finding.index, text);
  if (error) return <Failure message={error} />;
  return finding.fixLabels.map((label, index) => (
    <FixRow key={index} label={label} preview={isStale ? undefined : result?.[index]} />
  ));
}

export function Fixes({ finding, text, isStale }: Props & { isStale: boolean }): ReactNode {
  if (finding.fixLabels.length === 0) return null;
  return isStale ? (
    finding.fixLabels.map((label, index) => <FixRow key={index} label={label} />)
  ) : (
    <Previewed finding={finding} text={text} />
  );
}
