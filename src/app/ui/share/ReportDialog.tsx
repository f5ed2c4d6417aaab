import { useEffect, useRef, useState, type ReactNode } from 'react';
import { InputError } from '../../../core/base/input-error.ts';
import { explanationOf, type Message } from '../../../core/base/text/message.ts';
import { keyOfProblem } from '../../../core/documents/report/extras.ts';
import type { ReportFormat } from '../../../core/documents/report/formats.ts';
import { REPORT_LIMITS, type ReportDetails } from '../../../core/documents/stored/case.ts';
import { changeDraft } from '../../state/drafts.ts';
import { snapshotOf } from '../../state/snapshot.ts';
import type { Workbench } from '../../state/workbench.ts';
import { Caution, Failure, useFailure } from '../common/alerts.tsx';
import { FileButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Checkbox, TextField } from '../common/fields.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { useAudit } from '../problems/use-audit.ts';
import './report.css';

/** Twice the size that it is shown at. Even as noise, that stays within the stored limit. */
const MAX_WIDTH = 448;
const MAX_HEIGHT = 144;

/** Drawn afresh as a small PNG, so that nothing of the file but its pixels is kept. */
async function readLogo(file: File): Promise<string> {
  const image = file.type.includes('svg') ? null : await createImageBitmap(file).catch(() => null);
  if (!image)
    throw new InputError(
      'This file can’t be used as a logo. Choose a PNG, JPEG, WebP or GIF image.',
    );
  const scale = Math.min(1, MAX_WIDTH / image.width, MAX_HEIGHT / image.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new InputError('This browser could not resize the logo.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png');
}

function changeDetails(workbench: Workbench, changes: ReportDetails): void {
  changeDraft(workbench, { report: { ...workbench.getState().draft.report, ...changes } });
}

function LogoField({ logo }: Pick<ReportDetails, 'logo'>): ReactNode {
  const workbench = useWorkbench();
  const { failure, attempt } = useFailure();
  const choose = ([file]: File[]): void =>
    file && attempt(async () => changeDetails(workbench, { logo: await readLogo(file) }));
  return (
    <>
      <div className="row">
        {logo && <img className="report-logo" src={logo} alt="Your logo" />}
        <FileButton onFiles={choose}>{logo ? 'Change logo' : 'Add logo'}</FileButton>
        {logo && (
          <button type="button" onClick={() => changeDetails(workbench, { logo: undefined })}>
            Remove logo
          </button>
        )}
      </div>
      <Failure message={failure} />
    </>
  );
}

function ProblemChoice({ leftOut = [] }: Pick<ReportDetails, 'leftOut'>): ReactNode {
  const workbench = useWorkbench();
  const problems = useAudit().audit?.problems ?? [];
  if (problems.length === 0) return null;
  function include(key: string, isIncluded: boolean): void {
    const others = leftOut.filter((other) => other !== key);
    changeDetails(workbench, { leftOut: isIncluded ? others : [...others, key] });
  }
  return (
    <fieldset className="report-problems">
      <legend>Problems to include</legend>
      {problems.map((problem, index) => (
        <Checkbox
          key={index}
          checked={!leftOut.includes(keyOfProblem(problem))}
          onChange={(checked) => include(keyOfProblem(problem), checked)}
        >
          <Prose text={problem.title} links={false} />
        </Checkbox>
      ))}
      {problems.some((problem) => leftOut.includes(keyOfProblem(problem))) && (
        <p className="muted">The report will say how many problems were left out.</p>
      )}
    </fieldset>
  );
}

export function ReportDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const details = useSelector(({ draft }) => draft.report);
  const { title = '', author = '', note = '', logo, leftOut } = details ?? {};
  const placeholder = useSelector((state) => snapshotOf(state).placeholder);
  const isReading = useSelector(
    ({ draft, list, logs }) => list.loading.has(draft.id) || logs.loading.has(draft.id),
  );
  const [status, setStatus] = useState<'writing' | 'saved' | { error: Message } | null>(null);
  const saving = useRef<AbortController>(null);
  useEffect(() => () => saving.current?.abort(), []);

  async function save(format: ReportFormat): Promise<void> {
    if (saving.current) return;
    const { signal } = (saving.current = new AbortController());
    setStatus('writing');
    try {
      const { saveReport } = await import('../../commands/save-report.ts');
      setStatus((await saveReport(workbench, format, signal)) ? 'saved' : null);
    } catch (error) {
      setStatus({ error: explanationOf(error) });
    }
    saving.current = null;
  }

  const progress = isReading ? 'Waiting for your files to be read…' : 'Writing…';
  const actions = (
    <>
      <span className="muted" aria-live="polite">
        {status === 'writing' ? progress : status === 'saved' && 'Saved.'}
      </span>
      <button type="button" onClick={() => void save('markdown')}>
        Save as Markdown
      </button>
      <button type="button" className="primary" onClick={() => void save('html')}>
        Save report
      </button>
    </>
  );
  return (
    <Dialog title="Report for a client" actions={actions} onClose={onClose}>
      <Failure message={typeof status === 'object' ? status?.error : null} />
      {placeholder && (
        <Caution>
          Your site’s robots.txt is not loaded, so the report will not be about your site.
        </Caution>
      )}
      <p>
        The report is one web page, which you can print as a PDF. What you add here is optional, and
        is saved with the draft.
      </p>
      <TextField
        label="Title"
        data-first-focus
        maxLength={REPORT_LIMITS.title}
        value={title}
        onChange={(value) => changeDetails(workbench, { title: value })}
      />
      <TextField
        label="Your name"
        maxLength={REPORT_LIMITS.author}
        value={author}
        onChange={(value) => changeDetails(workbench, { author: value })}
      />
      <label className="field">
        <span>Note to the reader</span>
        <textarea
          rows={3}
          maxLength={REPORT_LIMITS.note}
          value={note}
          onChange={({ target }) => changeDetails(workbench, { note: target.value })}
        />
      </label>
      <LogoField logo={logo} />
      <div className="choices">
        <Checkbox
          checked={Boolean(details?.withOriginal)}
          onChange={(withOriginal) => changeDetails(workbench, { withOriginal })}
        >
          Add the original file
        </Checkbox>
      </div>
      {!placeholder && <ProblemChoice leftOut={leftOut} />}
    </Dialog>
  );
}
