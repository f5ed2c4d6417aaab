import { Fragment, lazy, Suspense, useId, useState, type ReactNode } from 'react';
import { PASTED } from '../../../core/evidence/lists/query.ts';
import { splitNames } from '../../../core/robots/crawlers/mistakes.ts';
import type { Explanation } from '../../../core/robots/match/explain.ts';
import { meantUrl } from '../../../core/robots/match/url.ts';
import { keepVerdictAsCheck } from '../../commands/checks.ts';
import { takeFiles } from '../../commands/drop.ts';
import { askAbout, showTab } from '../../commands/view.ts';
import { splitUrls } from '../../state/answer.ts';
import type { State } from '../../state/state.ts';
import { Guard } from '../common/alerts.tsx';
import { LinkButton, SmallButton } from '../common/buttons.tsx';
import { CrawlerPicker } from '../common/CrawlerPicker.tsx';
import { DialogButton } from '../common/use-dialog.tsx';
import { useIsPhone, useLateSelector, useSelector, useWorkbench } from '../hooks.ts';
import { Announcer } from './Announcer.tsx';
import { StripToggle } from './StripToggle.tsx';
import { VerdictBox } from './VerdictBox.tsx';
import { VerdictCautions } from './VerdictCautions.tsx';
import './test-panel.css';

const UrlRuleDialog = lazy(() => import('../edits/UrlRuleDialog.tsx'));

interface Props {
  showsWhy: boolean;
  onWhy: () => void;
}

export function VerdictActions({ showsWhy, onWhy }: Props): ReactNode {
  const workbench = useWorkbench();
  const allowed = useSelector(({ answer }) =>
    answer.kind === 'judged' ? answer.explanation.verdict.allowed : null,
  );
  if (allowed === null) return null;
  return (
    <div className="verdict-actions">
      <LinkButton aria-expanded={showsWhy} onClick={onWhy}>
        Why?
      </LinkButton>
      <DialogButton className="small" dialog={UrlRuleDialog}>
        {allowed ? 'Block this URL' : 'Allow this URL'}
      </DialogButton>
      <SmallButton onClick={() => keepVerdictAsCheck(workbench)}>Save as a check</SmallButton>
    </div>
  );
}

/** The path that a crawler would request, with the parts that the deciding rule matches marked. */
function TestedPath({ explanation }: { explanation: Explanation }): ReactNode {
  const { verdict, spans } = explanation;
  const { path, allowed } = verdict;
  return (
    <p
      className={`tested-path ${allowed ? 'allowed' : 'blocked'}`}
      tabIndex={path.length > 80 ? 0 : undefined}
    >
      <span className="muted">Tested path:</span>{' '}
      <code translate="no">
        {spans.map(([from, to], index) => (
          <Fragment key={from}>
            {path.slice(spans[index - 1]?.[1] ?? 0, from)}
            <mark>{path.slice(from, to)}</mark>
          </Fragment>
        ))}
        {path.slice(spans.at(-1)?.[1] ?? 0)}
      </code>
    </p>
  );
}

const Reasons = lazy(() => import('./Reasons.tsx'));

function AgentField(): ReactNode {
  const workbench = useWorkbench();
  const value = useSelector((state) => state.draft.agent);
  return (
    <CrawlerPicker
      label="User-agent"
      placeholder="User-agent"
      value={value}
      onChange={(agent) => askAbout(workbench, { agent })}
    />
  );
}

function UrlField(): ReactNode {
  const workbench = useWorkbench();
  const id = useId();
  const url = useSelector((state) => state.draft.url);
  const isInvalid = useSelector((state) => state.answer.kind === 'invalid');

  /** Returns whether there were several, which go to the URL list. */
  function takeSeveral(text: string): boolean {
    const urls = splitUrls(text);
    if (urls.length > 1) takeFiles(workbench, [new File([urls.join('\n')], PASTED)], 'list');
    return urls.length > 1;
  }

  return (
    <div className="field">
      <label htmlFor={id}>URL</label>
      <input
        id={id}
        className="mono"
        value={url}
        onPaste={(event) =>
          takeSeveral(event.clipboardData.getData('text/plain')) && event.preventDefault()
        }
        onChange={({ target: { value }, nativeEvent }) => {
          // A phone's keyboard can insert text with no paste event.
          const isWhole = ((nativeEvent as InputEvent).data ?? '').length > 1;
          if (!(isWhole && takeSeveral(value))) askAbout(workbench, { url: value });
        }}
        aria-invalid={isInvalid}
        placeholder="https://example.com/page or /page"
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
      />
    </div>
  );
}

/** The verdict is on another path than the one that the box seems to hold. */
function isRespelt(url: string, path: string): boolean {
  return meantUrl(url) !== url.trim() || (path !== '/' && !url.trim().endsWith(path));
}

/** The verdict is for the first of several crawlers, and the URL list has a column for each. */
function OtherCrawlers(): ReactNode {
  const workbench = useWorkbench();
  const { length } = splitNames(useSelector(({ draft }) => draft.agent));
  function compare(): void {
    const { draft, list } = workbench.getState();
    if (list.loaded) showTab(workbench, 'urlList');
    else takeFiles(workbench, [new File([meantUrl(draft.url)], 'The tested URL')], 'list');
  }
  return (
    length > 1 && (
      <p className="fine-print">
        This verdict is for the first crawler.{' '}
        <LinkButton onClick={compare}>Compare all {length} in the URL list</LinkButton>
      </p>
    )
  );
}

const answerIn = (state: State): State['answer'] => state.answer;

function Why({ showsWhy }: { showsWhy: boolean }): ReactNode {
  // These go through the whole file, so they wait until the verdict is on screen.
  const answer = useLateSelector(answerIn);
  const showsPath = useSelector(
    ({ draft, answer: latest }) =>
      latest.kind === 'judged' && isRespelt(draft.url, latest.explanation.verdict.path),
  );
  return (
    <section className="explanation stack" aria-label="Why">
      {answer.kind === 'judged' && (
        <Guard>
          {(showsWhy || showsPath) && <TestedPath explanation={answer.explanation} />}
          <OtherCrawlers />
          <VerdictCautions answer={answer} />
          <Suspense>{showsWhy && <Reasons answer={answer} />}</Suspense>
        </Guard>
      )}
    </section>
  );
}

export function TestPanel(): ReactNode {
  const [showsWhy, setShowsWhy] = useState(false);
  const [isOpen, setIsOpen] = useState(false);
  const isPhone = useIsPhone();
  return (
    <div className="test-panel" data-open={isOpen}>
      {isPhone && <StripToggle isOpen={isOpen} onToggle={setIsOpen} />}
      <div className="question">
        <AgentField />
        <UrlField />
      </div>
      <VerdictBox />
      <VerdictActions showsWhy={showsWhy} onWhy={() => setShowsWhy(!showsWhy)} />
      <Announcer />
      <Why showsWhy={showsWhy} />
    </div>
  );
}
