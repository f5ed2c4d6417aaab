const MULTIPLES = new Map(Object.entries({ k: 1e3, tsd: 1e3, m: 1e6, mio: 1e6, b: 1e9 }));

/**
 * A count as exports write it. A mark before three digits groups thousands in any language, unless it
 * is known to be the `decimalMark`.
 */
export function parseCount(written: string, decimalMark?: string): number | null {
  if (/^\d{1,15}$/.test(written)) return Number(written);
  const cell = written.normalize('NFKC');
  if (/^\d(?:[.,]\d+)?e\+?(?:0?\d|1[0-4])$/i.test(cell)) return Number(cell.replace(',', '.'));
  const [, digits, unit = ''] = /^(\d{1,15}(?:[.,]\d+)?)\s?([a-z]*)\.?$/i.exec(cell) ?? [];
  const plain = digits === undefined ? null : Number(digits.replace(',', '.'));
  const multiple = MULTIPLES.get(unit.toLowerCase());
  if (plain !== null && unit !== '') return multiple ? Math.round(plain * multiple) : null;
  const isGrouped =
    /^[1-9]\d{0,2}(?:[.,'’\s]\d{3}){1,4}(?:[.,]\d\d?)?$/.test(cell) &&
    /\D/.exec(cell)?.[0] !== decimalMark;
  return isGrouped ? Number(cell.replace(/\D(?=\d{3})/g, '').replace(',', '.')) : plain;
}

/** The mark that some cell of a column shows to be its decimal one. */
export function decimalMarkOf(cells: readonly string[]): string | undefined {
  return cells
    .map((cell) => /^(?:\d+([.,])(?:\d\d?|\d{4,})|(?:0|\d{4,})([.,])\d+)$/.exec(cell))
    .map((found) => found?.[1] ?? found?.[2])
    .find(Boolean);
}
