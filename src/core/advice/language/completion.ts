import type { Message } from '../../base/text/message.ts';
import { ownerOf, searchCatalogue } from '../../robots/crawlers/catalogue.ts';
import { PURPOSES } from '../../robots/crawlers/types.ts';
import { FIELD_SPELLINGS, isField, knownField, type Field } from '../../robots/readings/fields.ts';
import { CONTENT_SIGNALS, CONTENT_USAGES } from '../../robots/syntax/field-values.ts';
import { scanLine } from '../../robots/syntax/scan.ts';
import { FIELD_HELP } from './field-help.ts';

interface Completion {
  label: string;
  /** What to insert, where that is more than the label. */
  apply?: string;
  detail?: string;
  help?: Message;
}

export interface Completions {
  /** Where in the line the text that they replace starts. */
  from: number;
  options: Completion[];
}

const OBSOLETE: Field[] = ['host', 'noindex', 'visit-time'];

const FIELD_OPTIONS = Object.keys(FIELD_SPELLINGS)
  .filter(isField)
  .filter((field) => !OBSOLETE.includes(field))
  .map((field): Completion => ({
    label: FIELD_SPELLINGS[field],
    apply: `${FIELD_SPELLINGS[field]}: `,
    help: FIELD_HELP[field].does,
  }));

const AGENT_OPTIONS: Completion[] = [
  { label: '*', detail: 'every crawler with no group of its own' },
  ...searchCatalogue('')
    .filter(({ name, retired }) => ownerOf(name) && !retired)
    .map(({ name, operator, purpose }) => ({
      label: name,
      detail: [operator, PURPOSES[purpose]].filter(Boolean).join(' · '),
    })),
];

const explained = (options: Record<string, string>): Completion[] =>
  Object.entries(options).map(([label, detail]) => ({ label, detail }));

const PATH_OPTIONS = explained({
  '/': 'the whole site',
  '/$': 'the home page only',
  '/*?': 'every URL with a query',
  '/*.pdf$': 'every PDF',
});

const VALUE_OPTIONS: Partial<Record<Field, Completion[]>> = {
  'user-agent': AGENT_OPTIONS,
  allow: PATH_OPTIONS,
  disallow: PATH_OPTIONS,
  sitemap: explained({ 'https://': 'a sitemap needs its full URL' }),
  'crawl-delay': explained({
    '1': '86,400 pages a day',
    '5': '17,280 pages a day',
    '10': '8,640 pages a day',
  }),
  'request-rate': explained({ '1/10s': 'one page in ten seconds' }),
  'content-signal': [...CONTENT_SIGNALS].flatMap(([key, values]) =>
    values.map((value) => ({ label: `${key}=${value}` })),
  ),
  'content-usage': CONTENT_USAGES.flatMap((key) => [{ label: `${key}=y` }, { label: `${key}=n` }]),
};

/** `isAskedFor` where the user pressed a key for suggestions, and did not just type. */
export function completionsAt(
  lineText: string,
  offset: number,
  isAskedFor: boolean,
): Completions | null {
  /** Only what starts as typed, and nothing once the word is whole, so that Enter still ends the line. */
  function offer(options: Completion[], typed: string): Completions | null {
    const start = typed.toLowerCase();
    const fitting = options.filter(({ label }) => label.toLowerCase().startsWith(start));
    const isWhole = fitting.some(({ label }) => label.length === typed.length);
    return isWhole && !isAskedFor ? null : { from: offset - typed.length, options: fitting };
  }

  const before = lineText.slice(0, offset);
  // A suggestion in the middle of existing text would only get in the way.
  const isAtEnd = /^\s*(?:#|$)/.test(lineText.slice(offset));
  if (before.includes('#') || !(isAtEnd || isAskedFor)) return null;

  const line = scanLine(before, 1, 0);
  if (line.form !== 'colon') {
    const typed = before.slice(line.keyFrom);
    return typed !== '' || isAskedFor ? offer(FIELD_OPTIONS, typed) : null;
  }
  const field = knownField(line);
  const options = field && VALUE_OPTIONS[field];
  // An empty rule is a real one, and paths are the user's own, so these wait to be asked for.
  if (!options || (options === PATH_OPTIONS && !isAskedFor)) return null;
  const value = before.slice(line.valueFrom).trimStart();
  return offer(options, field.startsWith('content-') ? value.replace(/.*[, ]/, '') : value);
}
