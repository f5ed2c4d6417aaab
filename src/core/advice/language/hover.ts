import { code, joinedBy, listOf, say, type Message } from '../../base/text/message.ts';
import { describeCrawler, describeObedience } from '../../effects/verdict/verdict-words.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import { unknownCrawler } from '../../robots/crawlers/find.ts';
import { matches, toGlob, type Glob } from '../../robots/match/glob.ts';
import { longerMatch } from '../../robots/match/terms.ts';
import { exampleFor } from '../../robots/proof/examples.ts';
import { knownField, type Field } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { FIELD_HELP } from './field-help.ts';

function inWords({ prefix, parts, anchored }: Glob): Message {
  if (parts.length === 0 && anchored) return say`exactly ${code(prefix)}, with nothing after it`;
  const clauses = parts.map((part, index) =>
    anchored && index === parts.length - 1
      ? say`end in ${code(part)}`
      : say`${index > 0 ? 'later ' : ''}contain ${code(part)}`,
  );
  if (prefix.length > 1) clauses.unshift(say`start with ${code(prefix)}`);
  return clauses.length === 0
    ? 'every URL of the site'
    : say`URLs that ${joinedBy(' and ', clauses.slice(0, 6))}${clauses.length > 6 ? ' and so on' : ''}`;
}

/** What a pattern means, with URLs that it matches and one that it just misses. */
export function describePattern(value: string, verb: 'Blocks' | 'Allows'): Message[] {
  const glob = toGlob(google.normalizePattern(value), google.comparable);
  const example = exampleFor(glob);
  if (example === undefined) return ['For Google, no URL can match this pattern.'];

  const hits = [example, longerMatch(example)].filter((path) => matches(glob, path));
  const miss = [
    `${example}?page=2`,
    example.slice(0, -1),
    `/en${example}`,
    example.toUpperCase(),
  ].find((path) => path !== '' && !matches(glob, path));
  return [
    say`${verb} ${inWords(glob)}, unless a longer rule says otherwise.`,
    say`Matches ${listOf(hits.map(code))}${miss === undefined ? '' : say`, but not ${code(miss)}`}.`,
  ];
}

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
