// An export that compares two periods has them side by side, in alternate rows, or one below the other.

/** In a column's name. */
export const EARLIER_PERIOD =
  /previous|\bprev\b|\bprior\b|\bbefore\b|same period|last year|vorherig|vorjahr|\bvorige|précédent|anterior|precedent|poprzedni|предыдущ|前の/i;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const YEAR_FIRST = /\b(20\d\d)[-/.]?(\d\d?)\b[-/.]?(\d\d?)?|\b(20\d\d)(\d\d)(\d\d)\b/g;
const YEAR_LAST = /\b(\d\d?)[-/.](\d\d?)[-/.](?:20)?(\d\d)\b/g;

/** The last date in a label, as a number to compare by. 0 where it has none. */
function endOf(label: string, isDayFirst: boolean): number {
  const last = (pattern: RegExp): number[] | undefined =>
    [...label.matchAll(pattern)].at(-1)?.slice(1).filter(Boolean).map(Number);
  const [first = 0, second = 0, shortYear] = last(YEAR_LAST) ?? [];
  const named = label.toLowerCase().match(new RegExp(`\\b(?:${MONTHS.join('|')})`, 'g'));
  const [year = 0, month = 0, day = 0] = shortYear
    ? [2000 + shortYear, ...(isDayFirst ? [second, first] : [first, second])]
    : (last(YEAR_FIRST) ?? [last(/\b(20\d\d)\b/g)?.[0], MONTHS.indexOf(named?.at(-1) ?? '') + 1]);
  return year && year * 10_000 + month * 100 + day;
}

/** The place of the label with the latest date, and of the first where they have none. */
export function latestOf(labels: readonly string[]): number {
  const isDayFirst = labels.some((label) =>
    [...label.matchAll(YEAR_LAST)].some(
      ([date, first]) => Number(first) > 12 || date.includes('.'),
    ),
  );
  const ends = labels.map((label) => endOf(label, isDayFirst));
  return ends.indexOf(Math.max(...ends));
}

const PERIOD_COLUMN = /^(?:date[ _]?(?:range|comparison)|period|zeitraum|p[ée]r[ií]od[eo])$/i;
/** Google Analytics heads each period's table with such a comment. */
const PERIOD_HEADING = /^# [^:]+: (20\d{6})\s*$/;

interface Rows {
  sample: string[][];
  eachRow: (take: (row: string[]) => void) => void;
}

/** Returns a function to call with every row in turn. It is false for those of an earlier period. */
export function currentRows(
  { sample, eachRow }: Rows,
  names: readonly string[],
): (row: readonly string[]) => boolean {
  const column = names.findIndex((name) => PERIOD_COLUMN.test(name));
  const labels = [...new Set(sample.map((row) => row[column] ?? ''))].filter(
    (label) => endOf(label, false) > 0,
  );
  if (labels.length === 2) {
    const current = labels[latestOf(labels)];
    return (row) => row[column] === current;
  }
  const dateIn = (row: readonly string[]): number =>
    Number(PERIOD_HEADING.exec(row[0] ?? '')?.[1] ?? 0);
  if (!sample.some(dateIn)) return () => true;
  let latest = 0;
  eachRow((row) => (latest = Math.max(latest, dateIn(row))));
  let end = latest;
  return (row) => (end = dateIn(row) || end) === latest;
}
