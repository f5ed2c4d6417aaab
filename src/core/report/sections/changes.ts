import type { Area, Areas, ChangeReport, Quote } from '../../analysis/change-report.ts';
import { describeWeighted } from '../../lists/describe.ts';
import type { ListImpact } from '../../lists/digest.ts';
import { affectedIn, describeImpact, type Affected } from '../../lists/impact.ts';
import { code, lineRef, say, type Message } from '../../text/message.ts';
import {
  describeClosure,
  describeCrawlers,
  describeDoubt,
  describeFieldChange,
  describeNotCovered,
  headlineOf,
} from '../../wording/changes.ts';
import { describeTerm } from '../../wording/terms.ts';
import { aside, bullets, paragraph, subsection, table, type Block } from '../blocks.ts';

const MAX_AREAS = 15;

function areaTable(title: string, { shown, total }: Areas, list: ListImpact | null): Block[] {
  const affected = (area: Area): Affected | null =>
    list && area.crawlers.includes(list.agent) ? affectedIn(list.impact, area) : null;
  const rule = (quote: Quote | null): Message => (quote ? code(quote.text) : 'no rule');
  const rows = shown
    .map((area) => ({ area, own: affected(area) }))
    .sort((a, b) => (b.own?.weight ?? -1) - (a.own?.weight ?? -1))
    .map(({ area: { term, share, crawlers, before, after }, own }) => [
      describeTerm(term, share),
      describeCrawlers(crawlers, 2),
      rule(before),
      after ? say`${rule(after)} (${lineRef(after.line)})` : rule(after),
      own ? describeWeighted(own, list?.weightLabel ?? null) : '',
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
    ...changes.closures.map((closure): Block => ({
      kind: 'call',
      lead: 'Warning:',
      text: describeClosure(closure, 'with-lines'),
    })),
    paragraph(headlineOf(changes)),
    ...(list ? [paragraph(describeImpact(list.impact, list.agent, list.weightLabel))] : []),
    ...areaTable('Newly blocked', changes.blocked, list),
    ...areaTable('Newly allowed', changes.allowed, list),
    ...subsection(
      'Other lines',
      bullets(changes.fields.map((field) => describeFieldChange(field, 'with-lines'))),
    ),
    ...subsection('Too complex to prove', bullets(changes.doubts.map(describeDoubt), 5)),
    ...(notCovered ? [aside(notCovered)] : []),
  ];
}
