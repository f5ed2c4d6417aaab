import type { Line } from '../syntax/scan.ts';
import { exactField, type CoreField, type Reading } from './reading.ts';
import { standard } from './standard.ts';
import { pythonLines, pythonStrip } from './whole-file.ts';

// Protego, the parser that Scrapy uses: its grouping, names and typos, with the standard's URLs.

const TYPOS = new Map<string, CoreField>([
  ...['dissallow', 'dissalow', 'disalow', 'diasllow', 'disallaw'].map(
    (key) => [key, 'disallow'] as const,
  ),
  ['useragent', 'user-agent'],
  ['user agent', 'user-agent'],
  ['sitemaps', 'sitemap'],
  ['site-map', 'sitemap'],
]);

/** With no colon, a key counts only in lower case and before a plain space. */
const WITHOUT_COLON = /^(user agent|crawl[- ]delay|request[- ]rate|[a-z-]+) (.+)$/s;

function withColon(line: Line): Line {
  if (line.form === 'colon') return line;
  const [, key = '', value = ''] =
    WITHOUT_COLON.exec(pythonStrip(line.text.replace(/#.*/s, ''))) ?? [];
  const isKnownKey =
    exactField(key) ?? TYPOS.get(key) ?? /^(?:crawl.delay|request.rate|host)$/.test(key);
  return isKnownKey ? { ...line, form: 'colon', key, value: pythonStrip(value) } : line;
}

function fieldOf({ form, key, value }: Line): CoreField | null {
  const field = form === 'colon' ? (exactField(key) ?? TYPOS.get(key) ?? null) : null;
  // A User-agent line with no name is skipped, so the rules below it join the group above.
  return field === 'user-agent' && value === '' ? null : field;
}

export const protego: Reading = {
  ...standard,
  label: 'Scrapy’s Protego',
  caveat:
    'Groups, names and typos are read as Protego reads them. URLs are matched by the standard, which leaves out the bugs with “=”, “?” and escapes in releases up to 0.6.',
  readsWholeFile: true,
  takesPartOfName: true,
  // Scrapy drops a byte order mark before Protego sees it.
  linesOf: (file) => pythonLines(file, { dropsBom: true }).map(withColon),
  fieldOf,
  endsNames: ({ form, key }) => form === 'colon' && key !== 'user-agent',
  nameIn: (value) => (value === '*' ? '*' : value.replaceAll('*', '').toLowerCase() || null),
  nearestName: ({ byName }, token) =>
    [...byName.keys()]
      .filter((name) => token.includes(name))
      .sort((a, b) => b.length - a.length)[0],
  emptyRule: () => null,
  indexPage: /^\/index\.html$/,
};
