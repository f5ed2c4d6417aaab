import { useState, type ReactNode } from 'react';
import { count, formatNumber } from '../../../core/base/text/words.ts';
import type { DaySpan } from '../../../core/evidence/logs/statuses.ts';
import type { DayTotals } from '../../../core/evidence/logs/totals.ts';
import { formatDays } from './days.ts';

const MAX_BARS = 45;
const MAX_BAR_PX = 180;
const CLASSES = ['2xx, 3xx', '4xx', '5xx'];

interface Props {
  byDay: [day: number, totals: DayTotals][];
  span: DaySpan;
  /** The days that the logs cover. */
  logged: number[];
  hasStatuses: boolean;
}

interface Bar {
  days: string;
  isLogged: boolean;
  hits: number;
  /** In the order of `CLASSES`. */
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
    const errors = [sum('clientErrors'), sum('serverErrors')];
    return {
      days: formatDays(start, Math.min(last, start + length - 1)),
      isLogged: logged.some(isWithin),
      hits: sum('hits'),
      parts: [errors.reduce((rest, hits) => rest - hits, sum('hits')), ...errors],
    };
  });
}

export function DayChart(props: Props): ReactNode {
  const [isTable, setIsTable] = useState(false);
  const bars = barsOf(props);
  const classes = props.hasStatuses ? CLASSES : [];
  const most = Math.max(1, ...bars.map(({ hits }) => hits));
  const [first, last] = props.span;
  return (
    <div className="days">
      {isTable ? (
        <table className="ruled-table numbers" aria-label="Requests by day">
          <thead>
            <tr>
              {['Day', 'Requests', ...classes].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bars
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
      ) : (
        <div style={{ maxWidth: bars.length * MAX_BAR_PX }}>
          <div
            className="day-bars"
            role="img"
            aria-label="Requests by day. The table has them too."
          >
            {bars.map(({ days, isLogged, hits, parts }) => (
              <div
                key={days}
                title={`${days}: ${isLogged ? count(hits, 'request') : 'not in the logs'}`}
              >
                {parts.map(
                  (amount, index) =>
                    amount > 0 && (
                      <i
                        key={index}
                        data-class={index}
                        style={{ height: `${(amount / most) * 100}%` }}
                      />
                    ),
                )}
              </div>
            ))}
          </div>
          <div className="day-axis fine-print">
            <span>{formatDays(first)}</span>
            {last > first && <span>{formatDays(last)}</span>}
          </div>
        </div>
      )}
      <div className="row fine-print day-key">
        {!isTable &&
          classes.map((name, index) => (
            <span key={name}>
              <i data-class={index} /> {name}
            </span>
          ))}
        <button type="button" className="link" onClick={() => setIsTable(!isTable)}>
          {isTable ? 'Show as a chart' : 'Show as a table'}
        </button>
      </div>
    </div>
  );
}
