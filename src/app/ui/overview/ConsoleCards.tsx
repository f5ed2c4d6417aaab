import { useState, type ReactNode } from 'react';
import { clip, count, formatDay, formatNumber, inert } from '../../../core/base/text/words.ts';
import { readable } from '../../../core/effects/phrases.ts';
import { isOnHost } from '../../../core/evidence/lists/hosts.ts';
import { CONSOLE_REASONS } from '../../../core/evidence/lists/search-console.ts';
import {
  describeExamples,
  type ConsoleGroup,
  type ConsoleTriage,
} from '../../../core/problems/console-triage.ts';
import { CONSOLE_STEPS, describeTriage } from '../../../core/problems/console-words.ts';
import { answerForRule } from '../../commands/console.ts';
import { showConsole } from '../../commands/view.ts';
import { lacksSiteFile, snapshotOf } from '../../state/snapshot.ts';
import { Chip, LinkButton, SmallButton } from '../common/buttons.tsx';
import { LineLink, Paragraphs } from '../common/Prose.tsx';
import { useDialog } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';
import { useAudit } from '../problems/use-audit.ts';
import OtherHostDialog from '../site/OtherHostDialog.tsx';
import { useSiteCheck } from '../site/use-site-check.tsx';
import { ReasonQuestion } from '../url-list/ReasonQuestion.tsx';
import './console.css';

const RULES_SHOWN = 8;

interface RowProps {
  group: ConsoleGroup;
  isStale: boolean;
}

function Answer({ group, isStale }: RowProps): ReactNode {
  const workbench = useWorkbench();
  const { rule, line, isWanted, source } = group;
  if (rule === '') return null;
  const answer = (wanted: boolean): void => void answerForRule(workbench, group, wanted);
  return (
    <>
      <div
        className="row yes-no"
        role="group"
        aria-label={`Should the URLs of ${rule} be in Google?`}
      >
        {[true, false].map((wanted) => (
          <Chip
            key={String(wanted)}
            isOn={isWanted === wanted}
            disabled={isStale || line === null}
            onClick={() => answer(wanted)}
          >
            {wanted ? 'Yes' : 'No'}
          </Chip>
        ))}
      </div>
      <span className="fine-print">
        {line === null ? source || 'Answer in that host’s draft' : source}
      </span>
    </>
  );
}

function CopyUrls({ urls }: { urls: string[] }): ReactNode {
  const { device } = useWorkbench();
  const [label, setLabel] = useState('Copy URLs');
  const copy = (): Promise<void> =>
    device.copyText(urls.join('\n')).then(
      () => setLabel('Copied'),
      () => setLabel('Not copied'),
    );
  return (
    <SmallButton aria-live="polite" onClick={() => void copy()}>
      {label}
    </SmallButton>
  );
}

function RuleRow({ group, isStale }: RowProps): ReactNode {
  const { site, rule, line, urls, step, fix } = group;
  const { action, details } = CONSOLE_STEPS[step];
  const [isOpen, setIsOpen] = useState(false);
  const [open, dialog] = useDialog();
  const [example = ''] = urls;
  const isOwn = useSelector((state) => isOnHost(site, snapshotOf(state).host));
  const review = fix && (
    <EditButton
      className="small"
      isReview
      disabled={isStale}
      label={`Review fix: ${rule}`}
      {...fix}
    >
      Review fix
    </EditButton>
  );
  return (
    <>
      <tr>
        <th scope="row">
          {rule ? (
            <code translate="no">{inert(clip(rule, 80))}</code>
          ) : step === 'no-file' ? (
            'Not tested'
          ) : (
            'No rule blocks these now'
          )}{' '}
          {line !== null && <LineLink line={line} />}
          <code className="examples" translate="no">
            {inert(clip(readable(isOwn ? example.replace(site, '') : example), 80))}
          </code>
        </th>
        <td className="amount" data-label="URLs">
          {formatNumber(urls.length)}
        </td>
        <td data-label={rule ? 'Should they be in Google?' : undefined}>
          <Answer group={group} isStale={isStale} />
        </td>
        <td className={step === 'ask' ? 'warning-text' : undefined}>
          {step === 'ask' ? 'Choose Yes or No' : action}
        </td>
        <td className="action">
          {details ? (
            <SmallButton aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
              {step === 'keep' ? 'Show why' : 'Show steps'}
            </SmallButton>
          ) : (
            review
          )}
          {(step === 'request' || step === 'validate' || step === 'ask') && (
            <CopyUrls urls={urls} />
          )}
          {step === 'no-file' && (
            <SmallButton
              onClick={() =>
                open((props) => <OtherHostDialog {...props} site={site} startsAtOnce />)
              }
            >
              Load its file
            </SmallButton>
          )}
          {dialog}
        </td>
      </tr>
      {isOpen && details && (
        <tr className="steps-row">
          <td colSpan={5}>
            <div className="stack">
              <Paragraphs messages={details} />
              <div>{review}</div>
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

function MissingFile(): ReactNode {
  const origin = useSite()?.origin ?? '';
  const checker = useSiteCheck();
  return (
    <div className="row">
      To see which rule blocks each URL, load your robots.txt or paste it into the editor.
      <SmallButton
        className="primary push-right"
        disabled={checker.isWaiting}
        onClick={() => checker.check(origin, { isForOpenDraft: true })}
      >
        Load my robots.txt
      </SmallButton>
      {checker.dialog}
    </div>
  );
}

function ReasonCard({ triage, isStale }: { triage: ConsoleTriage; isStale: boolean }): ReactNode {
  const { reason, listed, date, groups } = triage;
  const [shown, more] = useShowMore(groups, RULES_SHOWN);
  const limit = describeExamples(triage);
  return (
    <section className="card console" aria-label={CONSOLE_REASONS[reason]}>
      <div className="row">
        <h2>{CONSOLE_REASONS[reason]}</h2>
        <span className="muted">
          {count(listed, 'URL')} from Search Console
          {date && `, ${formatDay(Date.parse(`${date}T12:00`))}`}
        </span>
      </div>
      {groups.length > 0 && <p>{describeTriage(triage)}</p>}
      {groups.length > 0 && (
        <table className="ruled-table" aria-busy={isStale}>
          <thead>
            <tr>
              <th>Rule, and one of its URLs</th>
              <th className="amount">URLs</th>
              <th>Should they be in Google?</th>
              <th colSpan={2}>What to do</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((group) => (
              <RuleRow key={group.urls[0]} group={group} isStale={isStale} />
            ))}
          </tbody>
        </table>
      )}
      {more}
      {limit && <p className="fine-print">{limit}</p>}
    </section>
  );
}

export default function ConsoleCards(): ReactNode {
  const workbench = useWorkbench();
  const isFileMissing = useSelector(lacksSiteFile);
  const { audit, isStale } = useAudit();
  const sources = useSelector(({ list }) => list.loaded?.contents.sources);
  return (
    <>
      <div className="row">
        <span className="fine-print">
          Answering No adds a comment to the rule. Crawlers ignore it.
        </span>
        <LinkButton className="push-right" onClick={() => showConsole(workbench, false)}>
          Back to the Overview
        </LinkButton>
      </div>
      {isFileMissing && (
        <section className="card">
          <MissingFile />
        </section>
      )}
      {sources?.map(
        ({ console }) =>
          console?.reason === null && (
            <section key={console.part} className="card console">
              <div>
                <ReasonQuestion exported={console} />
              </div>
            </section>
          ),
      )}
      {audit?.console.map((triage) => (
        <ReasonCard key={triage.reason} triage={triage} isStale={isStale} />
      ))}
    </>
  );
}
