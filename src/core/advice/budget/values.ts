import { groupBy } from '../../base/memo.ts';
import { distinct, MIN_TRAP_URLS, shareWith } from './trait.ts';

// What a parameter or a folder is for, by the shape of its values. Names differ in every shop and language.

function mostly(shape: RegExp, share = 0.9): (values: readonly string[]) => boolean {
  return (values) => shareWith(values, (value) => shape.test(value)) > share;
}

export const areNumbers = mostly(/^\d{1,9}$/);
export const areRanges = mostly(/^[\d.]*(?:-|\.\.|%2C|,|%3A|:)[\d.]*$/);
export const areTokens = mostly(
  /^(?=.*\d)(?=.*\d.*[a-z]|\d+$)(?:[\w.~=%]{12,}|[\da-f-]{32,}|(?!(?:.*-){3})[\w-]{20,})$/i,
  0.8,
);

/** Single words in small letters, or several with spaces. Titles and slugs have capitals and hyphens. */
export const areWords = mostly(/^(?![A-Z][a-z])(?!\d+$)[^-/]+$/, 0.6);

/** What people type has spaces. */
export function areTyped(values: readonly string[]): boolean {
  return areWords(values) && mostly(/^[^A-Z].*(?:\+|%20)[^A-Z]/, 0.2)(values);
}

export const LIST_SEPARATOR = /,|%2C|%7C|\||\+/;

/** Lists of filters. Their items come again in other lists, or are codes. A title or an id has a part of its own. */
export function areStacks(values: readonly string[]): boolean {
  const lists = values.map((value) => value.split(LIST_SEPARATOR));
  const items = groupBy(lists.flat(), String);
  const isFilter = (item: string): boolean =>
    /^[a-z]{1,3}[-_:]?\d+$/.test(item) ||
    ((items.get(item)?.length ?? 0) > 1 && !/^(?:_|%20)?[A-Z][a-z]/.test(item));
  if (lists.length < MIN_TRAP_URLS) return false;
  // A plus is a space too, and the words of titles come again as well, from a larger stock.
  if (values.every((value) => value.includes('+')) && items.size > Math.max(30, lists.length / 20))
    return false;
  return distinct(lists, ({ length }) => length).length > 2
    ? shareWith(lists.flat(), isFilter) > 0.7
    : shareWith(lists, (list) => list.every(isFilter)) > 0.7;
}

/** 1, 2, 3 or 24, 48, 72: a run from the start in even steps, with few gaps. */
export function arePageNumbers(values: readonly string[]): boolean {
  if (!areNumbers(values)) return false;
  const numbers = values
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b)
    .slice(0, 10);
  const gaps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const [first = Infinity] = numbers;
  // A lone 0 or 1 is a switch.
  if (gaps.length === 0) return first === 2;
  const step = Math.min(...gaps);
  return first <= Math.max(3, step + 1) && shareWith(gaps, (gap) => gap > 2 * step) < 0.5;
}

const YEAR = String.raw`((?:1[6-9]|2\d)\d\d)`;
const SEPARATOR = '(?:[-/.]|%2F)';
const DATE = new RegExp(
  String.raw`^(?:${YEAR}(?:${SEPARATOR}\d\d?){0,2}|${YEAR}[01]\d(?:[0-3]\d)?|(?:\d\d?${SEPARATOR}){1,2}${YEAR})$`,
);

/** The year of a date in any usual order, or NaN. */
export function yearOf(value: string): number {
  return Number(DATE.exec(value)?.slice(1).find(Boolean));
}

/** An archive of the past is finite. A calendar that reaches years ahead, or back before the web, is not. */
export function isEndless(years: readonly number[], thisYear: number): boolean {
  const isAhead = (year: number): boolean => year >= thisYear + 2;
  return (
    shareWith(years, Number.isFinite) > 0.9 &&
    years.some(isAhead) &&
    shareWith(years, (year) => isAhead(year) || year < 1995) > 0.1
  );
}

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const languages = new Map<string, boolean>();

export function isLanguage(value: string): boolean {
  if (!/^[a-z]{2}(?:[-_](?:[a-z]{2}|han[st]))?$/i.test(value)) return false;
  const code = value.slice(0, 2);
  if (!languages.has(code)) languages.set(code, LANGUAGES.of(code) !== undefined);
  return languages.get(code) === true;
}

/** A number, a date or a hash, and no word. */
export function isId(segment: string): boolean {
  return /^(?:[\d-]+|(?=.*\d)[\da-f-]{8,})(?:\.\w+)?$/i.test(segment);
}
