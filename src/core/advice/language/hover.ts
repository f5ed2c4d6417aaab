import type { Message } from '../../base/text/message.ts';
import { describeCrawler, describeObedience } from '../../effects/verdict/verdict-words.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import { unknownCrawler } from '../../robots/crawlers/find.ts';
import { knownField, type Field } from '../../robots/readings/fields.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { FIELD_HELP } from './field-help.ts';
import { describePattern } from './pattern-help.ts';

export interface Help {
  from: number;
  to: number;
  paragraphs: Message[];
}

function aboutValue(field: Field, value: string): Message[] {
  if (field === 'allow') return describePattern(value, 'Allows');
  if (field === 'disallow') return describePattern(value, 'Blocks');
  if (field !== 'user-agent') return [];
  if (value === '*')
    return ['Every crawler that has no group of its own. Google’s ad crawlers ignore it.'];
  const crawler = ownerOf(standard.nameIn(value) ?? '') ?? unknownCrawler(value);
  return [describeCrawler(crawler), describeObedience(crawler)].filter(
    (paragraph) => paragraph !== null,
  );
}

export function helpAt(line: Line, offset: number): Help | null {
  const field = knownField(line);
  if (field === null || offset < line.keyFrom || offset > line.valueTo) return null;
  if (offset <= line.keyTo) {
    const { does, heededBy } = FIELD_HELP[field];
    return { from: line.keyFrom, to: line.keyTo, paragraphs: [does, heededBy] };
  }
  const paragraphs =
    offset >= line.valueFrom && line.value !== '' ? aboutValue(field, line.value) : [];
  return paragraphs.length > 0 ? { from: line.valueFrom, to: line.valueTo, paragraphs } : null;
}
