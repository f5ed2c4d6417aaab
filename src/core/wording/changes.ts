import type { Closure, Extent } from '../analysis/closures.ts';
import type { Deadness } from '../analysis/dead-rules.ts';
import type { FieldChange } from '../analysis/other-fields.ts';
import type { Areas, ChangeReport } from '../analysis/change-report.ts';
import { UNLISTED } from '../crawlers/everyone.ts';
import { groupBy } from '../memo.ts';
import { code, lineRef, listOf, say, sentences, type Message } from '../text/message.ts';
import { clip, count, list } from '../text/words.ts';
import { describeTerm } from './terms.ts';

export function describeCrawlers(labels: readonly string[], most = 3): string {
  return list(
    labels.map((label) => clip(label)),
    most,
  );
}

const MAX_SENTENCES = 2;
const MAX_TERMS = 2;

/** "A loses access to …", once for each set of crawlers, so that no one gets another's loss. */
function whoGetsWhat(verb: 'lose' | 'gain', { shown, total }: Areas): Message[] {
  const named = [...groupBy(shown, ({ crawlers }) => crawlers.join()).values()].slice(
    0,
    MAX_SENTENCES,
  );
  const rest = total - named.flat().length;
  return [
    ...named.map((areas) => {
      const labels = (areas[0]?.crawlers ?? []).map((label, index) =>
        index === 0 && label === UNLISTED ? 'Any unlisted crawler' : label,
      );
      const terms = areas.map(({ term, share }) => describeTerm(term, share));
      return say`${describeCrawlers(labels, labels.length > 3 ? 1 : 3)} ${verb}${labels.length === 1 ? 's' : ''} access to ${listOf(terms, MAX_TERMS, 'more places')}.`;
    }),
    ...(rest > 0
      ? [
          `${count(rest, 'more place')} ${verb === 'lose' ? 'close' : 'open'}${rest === 1 ? 's' : ''}.`,
        ]
      : []),
  ];
}

export function headlineOf({ result, blocked, allowed }: ChangeReport): Message {
  if (result === 'same') return 'No crawler is affected.';
  return result === 'different'
    ? sentences(...whoGetsWhat('lose', blocked), ...whoGetsWhat('gain', allowed))
    : 'No change was found, but it could not be proved that there is none.';
}

/** What an edit does to verdicts. */
export function describeEffect(report: ChangeReport): Message {
  return report.result === 'same' ? 'No verdict changes.' : headlineOf(report);
}

/** Line numbers belong to the new text, which the reader of a preview does not have yet. */
export type Lines = 'with-lines' | 'without-lines';

export const EXTENT_WORDS: Record<Extent, string> = {
  site: 'the whole site',
  most: 'all of the site but what Allow lines name',
  'home-page': 'the home page',
};

export function describeClosure({ agents, loses, line }: Closure, lines: Lines): Message {
  const who = `${list(agents, 2, 'other search crawlers')} ${agents.length === 1 ? 'loses' : 'lose'}`;
  const where = lines === 'with-lines' ? say`: see ${lineRef(line)}` : '';
  return say`${who} ${EXTENT_WORDS[loses]}${where}.`;
}

export function describeFieldChange(change: FieldChange, lines: Lines): Message {
  const { isAdded, text, agents, line } = change;
  const whose = agents.length > 0 ? say` for ${listOf(agents.map(code))}` : '';
  const where = isAdded && lines === 'with-lines' ? say`, on ${lineRef(line)}` : '';
  return say`${isAdded ? 'Added' : 'Removed'} ${code(text)}${whose}${where}.`;
}

export function describeDoubt({ before, after }: ChangeReport['doubts'][number]): Message {
  const now = after ? say`${code(after.text)} (${lineRef(after.line)})` : 'no rule';
  return say`Could not settle ${before ? code(before.text) : 'no rule'} before against ${now} now.`;
}

export function describeNotCovered({ notCovered: names }: ChangeReport): string | null {
  return names.length === 0
    ? null
    : `Not covered by the proof: ${list(names)}, which do not go by the longest pattern.`;
}

/** `refer` says how to point at the other rule, for a reader who sees an earlier text. */
export function describeDeadness(deadness: Deadness, refer = lineRef): Message {
  const source = 'by' in deadness ? deadness.by.source : null;
  const other = source ? refer(source.number) : 'the standard';
  return {
    'no-crawler': 'It applies to no crawler.',
    'matches-nothing': 'It matches no URL.',
    'allowed-anyway': 'Nothing blocks these URLs anyway.',
    duplicate: say`It repeats ${other}.`,
    covered: say`It adds nothing to ${other}.`,
    overruled: say`It always loses to ${other}.`,
  }[deadness.reason];
}
