import { knownField, type Field } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { templateLineOf } from '../../robots/syntax/content-kind.ts';
import { SMART_QUOTE } from '../../robots/syntax/odd-characters.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';

/** A coloured stretch of a line. Its kind is the end of a `tok-` class. */
export interface Token {
  kind: string;
  from: number;
  to: number;
}

const KEY_KINDS: Partial<Record<Field, string>> = {
  'user-agent': 'agent-field',
  allow: 'allow',
  disallow: 'disallow',
};

const VALUE_KINDS: Partial<Record<Field, string>> = {
  'user-agent': 'agent',
  allow: 'path',
  disallow: 'path',
  noindex: 'path',
  sitemap: 'url',
  license: 'url',
};

/** Past this, a line's single characters are not worth a decoration each. */
const MAX_DETAIL_OFFSET = 4000;

export function tokensOf(line: Line, file: RobotsFile): Token[] {
  const comment = { kind: 'comment', from: line.commentFrom, to: line.text.length };
  const quotes = [
    ...line.text.slice(0, Math.min(line.valueTo, MAX_DETAIL_OFFSET)).matchAll(SMART_QUOTE),
  ].map(({ index }) => ({ kind: 'odd', from: index, to: index + 1 }));
  return [...contentTokens(line, file), ...quotes, comment].filter(({ from, to }) => from < to);
}

function contentTokens(line: Line, file: RobotsFile): Token[] {
  const field = knownField(line);
  const firstGroupLine = outlineOf(file, google).groups[0]?.firstLine ?? Infinity;
  const isOrphan = (field === 'allow' || field === 'disallow') && line.number < firstGroupLine;
  // In a template, such a line is code, or follows a User-agent line that code writes.
  if (field === null || isOrphan)
    return templateLineOf(file) ? [] : [{ kind: 'unread', from: line.keyFrom, to: line.valueTo }];

  const keyTo = line.form === 'colon' ? line.text.indexOf(':') + 1 : line.keyTo;
  const valueKind = VALUE_KINDS[field] ?? 'value';
  const tokens = [
    { kind: KEY_KINDS[field] ?? 'field', from: line.keyFrom, to: keyTo },
    { kind: valueKind, from: line.valueFrom, to: line.valueTo },
  ];
  if (valueKind === 'path' || line.value === '*') {
    for (const { 0: symbol, index } of line.value.matchAll(/\*+|\$$/g)) {
      if (index > MAX_DETAIL_OFFSET) break;
      const from = line.valueFrom + index;
      tokens.push({ kind: 'wildcard', from, to: from + symbol.length });
    }
  }
  return tokens;
}
