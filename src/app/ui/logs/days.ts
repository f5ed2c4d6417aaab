import { dateOf, DAY_MS } from '../../../core/evidence/logs/statuses.ts';

const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** Such as "7–20 Dec 2026". */
export function formatDays(first: number, last = first): string {
  return format.formatRange(Date.parse(dateOf(first)), Date.parse(dateOf(last)));
}

const shortFormat = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

export function formatShortDay(day: number): string {
  return shortFormat.format(day * DAY_MS);
}
