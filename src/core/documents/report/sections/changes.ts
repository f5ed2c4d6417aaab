import { code, lineRef, say, type Message } from '../../../base/text/message.ts';
import type { Area, ChangeReport, Quote } from '../../../effects/changes/change-report.ts';
import {
  describeDoubt,
  describeNotCovered,
  describeOtherChanges,
  describeRisks,
  describeVerdictChanges,
  summarizeChanges,
} from '../../../effects/changes/change-words.ts';
import type { Risk } from '../../../effects/changes/stakes.ts';
import { describeCrawlers, describeTerm, describeUrlCount } from '../../../effects/phrases.ts';
import { bullets, footnote, paragraph, subsection, table, type Block } from '../blocks.ts';

const MAX_AREAS = 25;

/** Without those that only follow from a rule that blocks the whole site. */
function distinctRisks(risks: Risk[]): Risk[] {
  const closures = risks.filter(({ stakes }) => stakes.includes('site'));
  const closing = new Set(closures.flatMap(({ rules }) => rules.flatMap(({ line }) => line ?? [])));
  return risks.filter(
    (risk) =>
      closures.includes(risk) || risk.rules.some(({ line }) => line === null || !closing.has(line)),
  );
}

function areaTable({ blocked, allowed, metric }: ChangeReport): Block[] {
  const rule = (quote: Quote | null): Message => (quote ? code(quote.text) : 'no rule');
  const weightOf = ({ urls }: Area): number => urls?.weight ?? 0;
  const rows = [
    ...blocked.shown.map((area) => ({ ...area, change: 'Newly blocked' })),
    ...allowed.shown.map((area) => ({ ...area, change: 'Newly allowed' })),
  ]
    .sort((a, b) => a.rank - b.rank || weightOf(b) - weightOf(a))
    .map(({ change, term, share, crawlers, before, after, urls }) => [
      describeTerm(term, share),
      change,
      describeCrawlers(crawlers, 2),
      rule(before),
      after ? say`${rule(after)} (${lineRef(after.line)})` : rule(after),
      urls ? describeUrlCount(urls, metric) : '',
    ]);
  return table(
    ['URLs', 'Change', 'Crawlers', 'Before', 'Now', 'In your list'],
    rows,
    MAX_AREAS,
    blocked.total + allowed.total,
  );
}

/**
 * The one layout of a comparison: the risks, then one table, the most harmful first.
 * `areChosen` says that the user asked for the crawlers by name.
 */
export function changeBlocks(changes: ChangeReport, areChosen = false): Block[] {
  const risks = distinctRisks(changes.risks);
  const others = describeOtherChanges(changes, 'present');
  const notCovered = areChosen && describeNotCovered(changes);
  const verdicts =
    others.length > 0
      ? describeVerdictChanges(changes, 'present')
      : summarizeChanges(changes, 'present');
  return [
    ...describeRisks({ ...changes, risks }, 'present').map((text): Block => ({
      kind: 'call',
      lead: 'Warning:',
      text,
    })),
    ...(changes.result === 'different' ? areaTable(changes) : [paragraph(verdicts)]),
    ...subsection('Other lines', bullets(others)),
    ...subsection('Too complex to check', bullets(changes.doubts.map(describeDoubt), 5)),
    ...(notCovered ? [footnote(notCovered)] : []),
  ];
}
