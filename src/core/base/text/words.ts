const MAX_QUOTED = 80;

export function clip(text: string, max = MAX_QUOTED): string {
  return text.length > max ? `${text.slice(0, max - 1)}…` : text;
}

/** Made on first use, like `timeFormat`, since each takes milliseconds of every start. */
let numberFormat: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  return (numberFormat ??= new Intl.NumberFormat('en-US')).format(value);
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? singular : plural}`;
}

/** The items with the commas and the "and" between them. Past `most`, the rest are counted. */
export function shortened<Item>(
  items: readonly Item[],
  most: number,
  rest: string,
): (Item | string)[] {
  const shown =
    items.length > most + 1
      ? [...items.slice(0, most), `${formatNumber(items.length - most)} ${rest}`]
      : items;
  return shown.flatMap((item, index) =>
    index === 0 ? [item] : [index === shown.length - 1 ? ' and ' : ', ', item],
  );
}

/** "a", "a and b", "a, b and c", or past `most` items "a, b and 3 others". */
export function list(items: readonly string[], most = 3, rest = 'others'): string {
  return shortened(items, most, rest).join('');
}

/** The name itself or, where it is taken, "name 2", "name 3" and so on. */
export function unusedName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** A name as the start of a file's name. */
export function fileStem(name: string): string {
  const stem = name.replace(/[^\p{L}\d.]+/gu, '-').replace(/^[-.]+|[-.]+$/g, '');
  return stem.slice(0, 60).toLowerCase() || 'draft';
}

let timeFormat: Intl.DateTimeFormat | undefined;

export function when(time: number): string {
  timeFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return timeFormat.format(time);
}

/** Control and direction characters from a file must not drive a terminal or reorder a report. */
export function inert(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Whole percentages that add up to 100: those that lose most by rounding down are rounded up. */
export function formatShares(amounts: readonly number[]): string[] {
  const whole = amounts.reduce((sum, amount) => sum + amount, 0);
  const exact = amounts.map((amount) => (amount * 100) / (whole || 1));
  const missing = whole && 100 - exact.reduce((sum, share) => sum + Math.floor(share), 0);
  const raised = exact
    .map((share, index) => ({ index, loss: share % 1 }))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, missing)
    .map(({ index }) => index);
  return exact.map((share, index) => {
    const percent = Math.floor(share) + Number(raised.includes(index));
    if (percent === 100 && share < 100) return '>99%';
    return percent === 0 && share > 0 ? '<1%' : `${percent}%`;
  });
}

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
}
