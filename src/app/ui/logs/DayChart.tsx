import type { ReactNode } from 'react';
import { count, formatNumber } from '../../../core/base/text/words.ts';
import type { DaySpan } from '../../../core/evidence/logs/statuses.ts';
import type { DayTotals } from '../../../core/evidence/logs/totals.ts';
import { TableHead } from '../common/TableHead.tsx';
import { formatDays, formatShortDay } from './days.ts';

const MAX_BARS = 45;
const MAX_LABELS = 7;

interface Props {
  byDay: [day: number, totals: DayTotals][];
  span: DaySpan;
  /** The days that the logs cover. */
  logged: number[];
}

interface Bar {
  start: number;
  days: string;
  isLogged: boolean;
  hits: number;
  /** In the order of `STATUS_CLASSES`. */
  parts: number[];
}

/** A bar for each day or, over a long span, for several. */
function barsOf({ byDay, logged, span: [first, last] }: Props): Bar[] {
  const length = Math.ceil((last - first + 1) / MAX_BARS);
  return Array.from({ length: Math.floor((last - first) / length) + 1 }, (_, index) => {
    const start = first + index * length;
    const isWithin = (day: number): boolean => day >= start && day < start + length;
    const own = byDay.filter(([day]) => isWithin(day));
    const sum = (key: keyof DayTotals): number => own.reduce((all, [, day]) => all + day[key], 0);
    const others = [sum('redirects'), sum('clientErrors'), sum('serverErrors')];
    return {
      start,
      days: formatDays(start, Math.min(last, start + length - 1)),
      isLogged: logged.some(isWithin),
      hits: sum('hits'),
      parts: [others.reduce((rest, hits) => rest - hits, sum('hits')), ...others],
    };
  });
}

export const STATUS_CLASSES = ['2xx', '3xx', '4xx', '5xx'];

/** A round, even number that is at least this much. */
function axisTop(most: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most / 2)));
  return Math.ceil(most / step) * step;
}

export function DayChart(props: Props): ReactNode {
  const bars = barsOf(props);
  const top = axisTop(Math.max(1, ...bars.map(({ hits }) => hits)));
  const every = Math.ceil(bars.length / MAX_LABELS);
  return (
    <div
      className="day-chart fine-print"
      role="img"
      aria-label="Requests by day. The details have them as a table."
    >
      <div className="day-scale">
        {[top, top / 2, 0].map((amount) => (
          <span key={amount}>{formatNumber(amount)}</span>
        ))}
      </div>
      <div className="day-bars">
        {bars.map(({ start, days, isLogged, hits, parts }, index) => (
          <div
            key={start}
            title={`${days}: ${isLogged ? count(hits, 'request') : 'not in the logs'}`}
          >
            {parts.map(
              (amount, part) =>
                amount > 0 && (
                  <i key={part} data-class={part} style={{ height: `${(amount / top) * 100}%` }} />
                ),
            )}
            {index % every === 0 && <span>{formatShortDay(start)}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}

export function DayTable({ hasStatuses, ...props }: Props & { hasStatuses: boolean }): ReactNode {
  const classes = hasStatuses ? STATUS_CLASSES : [];
  return (
    <table className="ruled-table numbers" aria-label="Requests by day">
      <TableHead headings={['Day', 'Requests', ...classes]} />
      <tbody>
        {barsOf(props)
          .filter(({ isLogged }) => isLogged)
          .map(({ days, hits, parts }) => (
            <tr key={days}>
              <th scope="row">{days}</th>
              {[hits, ...parts.slice(0, classes.length)].map((amount, index) => (
                <td key={index}>{formatNumber(amount)}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
