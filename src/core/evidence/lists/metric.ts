import { parseCount } from '../../base/text/counts.ts';
import { cellsOf, hasUrlIn, type Layout } from './layout.ts';
import { isOthersColumn } from './owners.ts';
import { EARLIER_PERIOD, latestOf } from './periods.ts';

/** In order of preference. Other languages are left to `isFallingCount`. */
const METRIC_NAMES = [
  /click|klick|\bclics?\b|cliques|klik|клик|クリック数/i,
  /views|aufrufe|\bvues\b|vistas|visualiza|weergaven/i,
  /\bhits\b|visits|sessions|sitzungen|traff?ic|tráfico|requests/i,
  /impression|impresion/i,
];
const NO_COUNT =
  /%|rate|depth|\bper\b|domain|change|diff|delta|value|cost|potential|share|taux|porcentaje|percent/i;

/** Of the metrics of several files, clicks say most about search. */
export function bestMetric(labels: readonly string[]): string | null {
  return labels.find((label) => METRIC_NAMES[0]?.test(label)) ?? labels[0] ?? null;
}

/** Reports come sorted by their main count, which stands next to the page. */
function isFallingCount(numbers: (number | null)[]): boolean {
  const isFalling = numbers.every(
    (value, index) =>
      Number.isInteger(value) && (index === 0 || (value ?? 0) <= (numbers[index - 1] ?? 0)),
  );
  return isFalling && new Set(numbers).size > 3;
}

/** The column that counts the current visitors of the pages in the URL column. */
export function findMetric(rows: readonly string[][], { names, url }: Layout): number | null {
  const data = rows.filter((row) => hasUrlIn(row, url));
  const numbersIn = (column: number): (number | null)[] =>
    cellsOf(data, column)
      .filter(Boolean)
      .map((cell) => parseCount(cell));
  const isNumeric = (column: number): boolean => {
    const numbers = numbersIn(column);
    return numbers.filter((value) => value !== null).length >= Math.max(1, numbers.length / 2);
  };
  const nameOf = (column: number): string => names[column] ?? '';
  const isOthers = isOthersColumn(data, names, url);
  const own = [...names.keys()].filter(
    (column) => !isOthers(column) && !EARLIER_PERIOD.test(nameOf(column)),
  );
  for (const pattern of METRIC_NAMES) {
    const found = own.filter(
      (column) =>
        pattern.test(nameOf(column)) &&
        !NO_COUNT.test(nameOf(column).replace(/^\S+\.\S+: /, '')) &&
        isNumeric(column),
    );
    if (found.length > 0) return found[latestOf(found.map(nameOf))] ?? null;
  }
  return own.includes(url + 1) && isFallingCount(numbersIn(url + 1)) ? url + 1 : null;
}
