import { isClearUrl } from './intake.ts';
import { CANONICAL, cellsOf, hasUrlIn, REDIRECT, type Layout } from './layout.ts';
import { isOthersColumn } from './owners.ts';

/** The columns of a crawl export that say how each page answered. */
export type FactColumns = Record<keyof typeof NAMES, number[]>;

const NAMES = {
  status: /^(?:http )?(?:status|response)[ _-]?code$|^(?:http )?status$/i,
  tag: /^(?:meta[ _-]?(?:robots|\w+bot)|x[ _-]robots(?:[ _-]tag)?|robots(?: meta)?(?: tag)?)(?: \d+)?$/i,
  indexability: /^indexability status$/i,
  canonical: /^(?:http |rel[ _=-]?)?canonical(?:[ _-]?(?:link|element|url|address))*(?: 1)?$/i,
  redirect: /^(?:redirect(?:s|ed)?(?:[ _-]?(?:url|uri|to|target|location))+|redirect)$/i,
};

/** A crawler writes 0 where it got no answer, and a script may add decimals. */
const STATUS = /^(?:0|20[0-6]|30[0-8]|4[0-5]\d|5[0-3]\d|999)(?:\.0+)?$/;
const DIRECTIVES = /^(?:[\w-]+: ?)?(?:(?:no)?(?:index|follow)|none|all|no[a-z]+|max-)/i;
const OTHER_LINKS = /next|prev|amp|alternat|hreflang|mobil/i;

/** Finds each by its English name, and failing that by what it holds. */
export function findFactColumns(sample: readonly string[][], { names, url }: Layout): FactColumns {
  const rows = sample.filter((row) => hasUrlIn(row, url));
  const isOthers = isOthersColumn(rows, names, url);
  const columns = [...names.entries()]
    .filter(([index]) => index !== url && !isOthers(index))
    .map(([index, name]) => {
      const cells = cellsOf(rows, index);
      return { index, name, cells, values: cells.filter(Boolean) };
    });
  type Test = (column: (typeof columns)[number]) => boolean;
  const where = (test: Test): number[] => columns.filter(test).map(({ index }) => index);
  const named = (kind: keyof typeof NAMES): number[] => where(({ name }) => NAMES[kind].test(name));
  /** Those with the name, or else the one column that passes the earliest test. */
  const find = (kind: keyof typeof NAMES, ...tests: Test[]): number[] =>
    named(kind).length > 0 ? named(kind) : tests.flatMap(where).slice(0, 1);

  const holdsStatuses: Test = ({ values }) =>
    values.filter((value) => STATUS.test(value)).length * 2 > rows.length &&
    values.every((value) => STATUS.test(value) || !/^[\d.,]+$/.test(value)) &&
    values.some((value) => /^(?:200|30[12]|404)/.test(value));
  // "Status" may hold only the words, beside a code whose name is unknown.
  const status = [...new Set([...named('status'), ...where(holdsStatuses).slice(0, 1)])];
  const isCrawl = where(holdsStatuses).length > 0;
  const isMoved = rows.map((row) => status.some((column) => /^3\d\d/.test(row[column] ?? '')));
  const pages = cellsOf(rows, url);

  const saysNoindex: Test = ({ values }) => values.some((value) => /^no ?index\b/i.test(value));
  const holdsDirectives: Test = ({ values }) => values.every((value) => DIRECTIVES.test(value));
  const tag = where(
    (column) =>
      NAMES.tag.test(column.name) ||
      (/robots(?!\.txt)/i.test(column.name) &&
        /meta|\bx-/i.test(column.name) &&
        holdsDirectives(column)),
  );
  // The rest may be a summary, which does not say whom the page addresses.
  const indexability = where(
    (column) =>
      NAMES.indexability.test(column.name) ||
      (!tag.includes(column.index) &&
        (isCrawl || /ind(?:ex|ic)/i.test(column.name)) &&
        (saysNoindex(column) ||
          (holdsDirectives(column) && column.values.some((value) => /noindex/i.test(value))))),
  );

  const holdsUrls: Test = ({ values }) => values.every(isClearUrl);
  const holdsUrlsOf = (column: Parameters<Test>[0], hasMoved: boolean): boolean =>
    isCrawl &&
    column.values.length > 0 &&
    holdsUrls(column) &&
    column.cells.every((cell, row) => cell === '' || isMoved[row] === hasMoved);
  const redirect = find(
    'redirect',
    (column) => REDIRECT.test(column.name) && holdsUrls(column),
    (column) => holdsUrlsOf(column, true) && !CANONICAL.test(column.name),
  );
  const canonical = find(
    'canonical',
    (column) => CANONICAL.test(column.name) && holdsUrls(column),
    // Most pages name themselves. Screaming Frog numbers the tags that a page can repeat.
    (column) =>
      holdsUrlsOf(column, false) &&
      !OTHER_LINKS.test(column.name) &&
      column.cells.some((cell, row) => cell !== pages[row]) &&
      (column.cells.filter((cell, row) => cell === pages[row]).length * 2 > column.values.length ||
        (named('status').length === 0 && /\D1$/.test(column.name))),
  );
  return { status, tag, indexability, canonical, redirect };
}
