import type { ReactNode } from 'react';
import type { BotActivity, DaySpan } from '../../../core/logs/activity.ts';
import { dateOf } from '../../../core/logs/layouts/layout.ts';
import { formatNumber } from '../../../core/text/words.ts';

const MAX_BARS = 30;

/** A bar for each day or, over a long span, for several. Its name gives the figures. */
export function DayChart({
  byDay,
  span: [first, last],
}: Pick<BotActivity, 'byDay'> & { span: DaySpan }): ReactNode {
  const daysPerBar = Math.ceil((last - first + 1) / MAX_BARS);
  const bars = Array.from({ length: Math.floor((last - first) / daysPerBar) + 1 }, () => 0);
  for (const [day, { hits }] of byDay) {
    const bar = Math.floor((day - first) / daysPerBar);
    bars[bar] = (bars[bar] ?? 0) + hits;
  }
  const most = Math.max(1, ...bars);
  const figures = bars
    .map((hits, bar) => `${dateOf(first + bar * daysPerBar)}: ${formatNumber(hits)}`)
    .join('\n');
  return (
    <svg
      className="day-chart"
      role="img"
      viewBox={`0 0 ${Math.max(7, bars.length)} 1`}
      preserveAspectRatio="none"
    >
      <title>{figures}</title>
      {bars.map((hits, bar) => {
        const height = hits === 0 ? 0 : Math.max(0.08, hits / most);
        return <rect key={bar} x={bar} y={1 - height} width={0.8} height={height} />;
      })}
    </svg>
  );
}
