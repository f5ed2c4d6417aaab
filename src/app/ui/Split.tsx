import { useRef, useState, type CSSProperties, type ReactNode } from 'react';

const MIN_PERCENT = 25;
const MAX_PERCENT = 70;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -2, ArrowRight: 2, Home: -100, End: 100 };

/** Two panes with a divider that moves by pointer or arrow keys. A phone shows one at a time. */
export function Split({ left, right }: { left: ReactNode; right: ReactNode }): ReactNode {
  const [percent, setPercent] = useState(36);
  const container = useRef<HTMLElement>(null);
  const moveTo = (value: number): void =>
    setPercent(Math.min(MAX_PERCENT, Math.max(MIN_PERCENT, value)));
  return (
    <main className="split" ref={container} style={{ '--left': `${percent}%` } as CSSProperties}>
      {left}
      <div
        className="divider"
        role="separator"
        tabIndex={0}
        aria-label="Editor width"
        aria-orientation="vertical"
        aria-valuemin={MIN_PERCENT}
        aria-valuemax={MAX_PERCENT}
        aria-valuenow={Math.round(percent)}
        onKeyDown={({ key }) => moveTo(percent + (KEY_STEPS[key] ?? 0))}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          if (!container.current || !currentTarget.hasPointerCapture(pointerId)) return;
          moveTo((clientX / container.current.clientWidth) * 100);
        }}
      />
      <div className="answers">{right}</div>
    </main>
  );
}
