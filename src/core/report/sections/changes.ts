import type { Areas, ChangeReport, Quote } from '../../analysis/change-report.ts';
import type { ListImpact } from '../../lists/digest.ts';
import { describeImpact } from '../../lists/impact.ts';
import { code, lineRef, say, type Message } from '../../text/message.ts';
import {
  describeDoubt,
  describeNotCovered,
  describeOtherChanges,
  describeRisks,
  summarizeChanges,
} from '../../wording/changes.ts';
import { describeCrawlers } from '../../wording/names.ts';
import { describeUrlCount } from '../../wording/risks.ts';
import { describeTerm } from '../../wording/terms.ts';
import { aside, bullets, paragraph, subsection, table, type Block } from '../blocks.ts';

const MAX_AREAS = 15;

function areaTable(title: string, { shown, total }: Areas, metric: string | null): Block[] {
  const rule = (quote: Quote | null): Message => (quote ? code(quote.text) : 'no rule');
  const rows = shown.map(({ term, share, crawlers, before, after, urls }) => [
    describeTerm(term, share),
    describeCrawlers(crawlers, 2),
    rule(before),
    after ? say`${rule(after)} (${lineRef(after.line)})` : rule(after),
    urls ? describeUrlCount(urls, metric) : '',
  ]);
  return subsection(
    title,
    table(['What', 'For whom', 'Before', 'Now', 'Of your URLs'], rows, MAX_AREAS, total),
  );
}

/** Who gains or loses what. It is a report's "Before and after", and a pull request's comment. */
export function changeBlocks(changes: ChangeReport, list: ListImpact | null): Block[] {
  const notCovered = describeNotCovered(changes);
  return [
    ...describeRisks(changes, 'present').map((text): Block => ({
      kind: 'call',
      lead: 'Warning:',
      text,
    })),
    paragraph(summarizeChanges(changes, 'present')),
    ...(list ? [paragraph(describeImpact(list.impact, list.agent, list.weightLabel))] : []),
    ...areaTable('Newly blocked', changes.blocked, changes.metric),
    ...areaTable('Newly allowed', changes.allowed, changes.metric),
    ...subsection('Other lines', bullets(describeOtherChanges(changes, 'present'))),
    ...subsection('Too complex to prove', bullets(changes.doubts.map(describeDoubt), 5)),
    ...(notCovered ? [aside(notCovered)] : []),
  ];
}
