import type { ReactNode } from 'react';
import { metricName } from '../../../core/lists/describe.ts';
import { loggedUrl } from '../../../core/logs/log-words.ts';
import type { Suggestion } from '../../../core/logs/budget/budget.ts';
import { titleOfSuggestion } from '../../../core/logs/budget/words.ts';
import { inert } from '../../../core/text/inert.ts';
import { listOf, say } from '../../../core/text/message.ts';
import { clip, count } from '../../../core/text/words.ts';
import { suggestJob } from '../../state/log-jobs.ts';
import { Caution } from '../common/Caution.tsx';
import { Failure } from '../common/Failure.tsx';
import { Prose } from '../common/Prose.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob } from '../hooks.ts';

interface Props {
  suggestion: Suggestion;
  agent: string;
  /** What is known of the clicks that it could cost. */
  risk: string;
}

function SuggestionItem({ suggestion, agent, risk }: Props): ReactNode {
  const { subject, rules, hits, urls, examples, spared } = suggestion;
  return (
    <li className="suggestion">
      <div className="row">
        <h3>
          <Prose text={titleOfSuggestion(suggestion)} />
        </h3>
        <EditButton
          className="small push-right"
          title={`Accept the rules for ${subject}`}
          request={{ kind: 'rules', rules, agent }}
        >
          Accept
        </EditButton>
      </div>
      <pre translate="no">{rules.map(inert).join('\n')}</pre>
      <p>
        Saves <b>{count(hits, 'request')}</b> for {count(urls, 'URL')}. {risk}{' '}
        {spared > 0 && `The Allow rules keep ${count(spared, 'important URL')} crawlable.`}
      </p>
      <p className="fine-print">
        <Prose text={say`Such as ${listOf(examples.map(loggedUrl))}`} />
      </p>
    </li>
  );
}

export function Suggestions(): ReactNode {
  const { result, isStale, error } = useJob(suggestJob);
  if (!result) return <Failure message={error} />;
  const { agent, suggestions, hasPathsToKeep, weightLabel } = result;
  const risk = weightLabel
    ? `No ${metricName(weightLabel)} are at risk.`
    : 'The effect on clicks is unknown.';
  return (
    // Off while stale, since a suggestion holds only for the file and the list that it was made for.
    <fieldset className="suggestions stack" aria-busy={isStale} disabled={isStale}>
      <legend>
        <h2>Suggested rules for {clip(agent, 40)}</h2>
      </legend>
      {!suggestions && <p className="muted">This bot is not in these logs. Select one above.</p>}
      {suggestions?.length === 0 && (
        <p className="muted">No crawl traps were found among the allowed URLs.</p>
      )}
      {Boolean(suggestions?.length) && !hasPathsToKeep && (
        <Caution>
          Add your sitemap and Search Console export to the URL list first, so that no suggestion
          blocks those pages.
        </Caution>
      )}
      {suggestions && suggestions.length > 0 && (
        <ul className="ruled" aria-label="Suggested rules">
          {suggestions.map((suggestion) => (
            <SuggestionItem
              key={suggestion.rules.join()}
              suggestion={suggestion}
              agent={agent}
              risk={risk}
            />
          ))}
        </ul>
      )}
    </fieldset>
  );
}
