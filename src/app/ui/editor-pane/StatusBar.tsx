import { lazy, memo, type ReactNode } from 'react';
import { KIB } from '../../../core/base/limits.ts';
import { byteLength } from '../../../core/base/text/encoding.ts';
import { formatNumber } from '../../../core/base/text/words.ts';
import type { RobotsFile } from '../../../core/robots/syntax/parse.ts';
import { inform } from '../../state/notices.ts';
import type { State } from '../../state/state.ts';
import { SmallButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Menu, type MenuItem } from '../common/Menu.tsx';
import { LineLink } from '../common/Prose.tsx';
import { useLateSelector, useWorkbench } from '../hooks.ts';
import { ProblemCounts } from '../tools/Badges.tsx';

const AiPolicyDialog = lazy(() => import('../edits/AiPolicyDialog.tsx'));
const SettingDialog = lazy(() => import('../edits/SettingDialog.tsx'));

const ITEMS: MenuItem[] = [
  {
    label: 'AI policy',
    hint: 'AI training, AI search and AI assistants',
    dialog: AiPolicyDialog,
  },
  { label: 'A sitemap or delay', hint: 'A Sitemap or Crawl-delay line', dialog: SettingDialog },
];

export function AddMenu(): ReactNode {
  return <Menu label="Add" className="small" items={ITEMS} />;
}

/** Most files are far too small for their size to matter. */
const NEAR_THE_LIMIT = 100 * KIB;

const Size = memo(function Size({ file }: { file: RobotsFile }): ReactNode {
  // Rounded up, so that a file just past the limit never reads "500 of 500".
  const size = `${formatNumber(Math.ceil((byteLength(file.text) / KIB) * 10) / 10)} of 500 KiB`;
  return file.cutAt === null ? (
    file.text.length > NEAR_THE_LIMIT && <span>{size}</span>
  ) : (
    <span className="warning-text">
      {size}: crawlers stop reading at <LineLink line={file.lines.length} />
    </span>
  );
});

const fileIn = (state: State): RobotsFile => state.file;

const STEP_LABELS = { undo: 'Undo the last edit', redo: 'Redo the last edit' };

export function StatusBar(): ReactNode {
  const workbench = useWorkbench();
  // Counting the bytes of a long file can wait until the verdict is on screen.
  const file = useLateSelector(fileIn);
  function take(step: 'undo' | 'redo'): void {
    const message = `There is nothing to ${step}. Earlier versions are in the list of drafts.`;
    if (!workbench.editor?.[step]()) inform(workbench, message);
  }
  return (
    <div className="status-bar">
      <ProblemCounts />
      <Size file={file} />
      <span className="push-right" />
      {(['undo', 'redo'] as const).map((step) => (
        <button
          key={step}
          type="button"
          className="bare"
          data-repeatable
          aria-label={STEP_LABELS[step]}
          title={STEP_LABELS[step]}
          onClick={() => take(step)}
        >
          <Icon name={step} />
        </button>
      ))}
      <AddMenu />
      <SmallButton
        aria-haspopup="dialog"
        title="Remove unnecessary lines without changing what crawlers do"
        onClick={() => workbench.setState({ review: { title: 'Tidy', request: { kind: 'tidy' } } })}
      >
        Tidy
      </SmallButton>
    </div>
  );
}
