import type { ReactNode } from 'react';
import { clip, count } from '../../../core/base/text/words.ts';
import { OUTCOME_WORDS } from '../../../core/effects/verdict/verdict-words.ts';
import type { Match } from '../../../core/robots/match/explain.ts';
import { FIELD_SPELLINGS } from '../../../core/robots/readings/fields.ts';
import { LineLink } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';

function MatchRow({ match: { rule, line, outcome } }: { match: Match }): ReactNode {
  const isRespelt = rule.pattern !== line.value;
  return (
    <tr className={outcome === 'wins' ? undefined : 'muted'}>
      <td>
        <LineLink line={line.number} />
      </td>
      <td className="grow">
        <code translate="no">
          <span className={outcome === 'wins' ? `tok-${rule.field}` : undefined}>
            {FIELD_SPELLINGS[rule.field]}:
          </span>{' '}
          {clip(line.value, 200)}
        </code>
        {isRespelt && (
          <div className="muted">
            read as <code translate="no">{clip(rule.pattern, 200)}</code>
          </div>
        )}
      </td>
      <td className="length">{count(rule.length, 'character')}</td>
      <td className="outcome">{outcome === 'wins' ? <b>wins</b> : OUTCOME_WORDS[outcome]}</td>
    </tr>
  );
}

export function MatchTable({ matches }: { matches: Match[] }): ReactNode {
  const [shown, more] = useShowMore(matches, 6);
  if (matches.length === 0) return null;
  return (
    <div>
      <table className="matches" aria-label="Matching rules">
        <tbody>
          {shown.map((match) => (
            <MatchRow key={match.line.number} match={match} />
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
