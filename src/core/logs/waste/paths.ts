import { groupBy } from '../../memo.ts';
import { MIN_TRAP_URLS, SEARCH_WORD, shareWith, type Fetched, type Trap } from './trap.ts';

/** A path that ends in a date, perhaps with a word for the view. An article's has its title after it. */
const DATED = /^([^?*$]*?\/)((?:1[89]|2\d)\d\d)([-/])\d\d?(?:[-/]\d\d?)?\/?(?:\?|$)/;
/** An archive of the past is finite. A calendar that reaches this far ahead, or back before the web, is not. */
const YEARS_AHEAD = 2;
const FIRST_YEAR = 1995;

export function calendarTraps(pages: readonly Fetched[], thisYear: number): Trap[] {
  const dated = pages.flatMap((page) => {
    const [, start, year = '', mark = ''] = DATED.exec(page.path) ?? [];
    return start ? [{ page, start, year, mark }] : [];
  });
  return [...groupBy(dated, ({ start }) => start)].flatMap(([start, members]): Trap[] => {
    const isUnreal = ({ year }: { year: string }): boolean =>
      Number(year) >= thisYear + YEARS_AHEAD || Number(year) < FIRST_YEAR;
    if (members.length < MIN_TRAP_URLS || shareWith(members, isUnreal) < 0.2) return [];
    const startsWith = (digits: number): string[] => [
      ...new Set(
        members.map(({ year, mark }) => start + (digits < 4 ? year.slice(0, digits) : year + mark)),
      ),
    ];
    return [
      {
        kind: 'calendar',
        subject: start,
        pages: members.map(({ page }) => page),
        ways: [2, 3, 4].map(startsWith),
      },
    ];
  });
}

/** Such as `/search/red+boots`. */
export function searchPathTraps(pages: readonly Fetched[]): Trap[] {
  const byFolder = groupBy(
    pages,
    ({ path }) => /^(?:\/[a-z-]{2,5})?\/[^/?*$]+\/(?=[^?])/.exec(path)?.[0],
  );
  return [...byFolder].flatMap(([folder, members]): Trap[] => {
    if (!folder || members.length < 2 * MIN_TRAP_URLS) return [];
    const isNamed = new RegExp(`/(?:${SEARCH_WORD.source})\\w{0,3}/$`, 'i').test(folder);
    const isTyped =
      shareWith(members, ({ path }) => /^[^?A-Z]*[a-z]\+[a-z]/.test(path.slice(folder.length))) >
      0.3;
    return isNamed || isTyped
      ? [{ kind: 'search', subject: folder, pages: members, ways: [[folder]] }]
      : [];
  });
}
