import type { Area, ChangeReport, Quote } from '../../analysis/change-report.ts';
import { code, lineRef, say, type Message } from '../../text/message.ts';
import {
  describeDoubt,
  describeNotCovered,
  describeOtherChanges,
  describeRisks,
  describeVerdictChanges,
  summarizeChanges,
} from '../../wording/changes.ts';
import { describeCrawlers } from '../../wording/names.ts';
import { describeUrlCount } from '../../wording/risks.ts';
import { describeTerm } from '../../wording/terms.ts';
import { aside, bullets, paragraph, subsection, table, type Block } from '../blocks.ts';

const MAX_AREAS = 25;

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
    ['URLs', 'Change', 'Crawlers', 'Rule before', 'Rule now', 'In your list'],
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
  const others = describeOtherChanges(changes, 'present');
  const notCovered = areChosen && describeNotCovered(changes);
  const verdicts =
    others.length > 0
      ? describeVerdictChanges(changes, 'present')
      : summarizeChanges(changes, 'present');
  return [
    ...describeRisks(changes, 'present').map((text): Block => ({
      kind: 'call',
      lead: 'Warning:',
      text,
    })),
    ...(changes.result === 'different' ? areaTable(changes) : [paragraph(verdicts)]),
    ...subsection('Other lines', bullets(others)),
    ...subsection('Too complex to check', bullets(changes.doubts.map(describeDoubt), 5)),
    ...(notCovered ? [aside(notCovered)] : []),
  ];
}
