import { Fragment, type ReactNode } from 'react';
import type { Explanation } from '../../../core/match/explain.ts';

/** The path that a crawler would request, with the parts that the deciding rule matches marked. */
export function TestedPath({ explanation }: { explanation: Explanation }): ReactNode {
  const { verdict, spans } = explanation;
  const { path, allowed } = verdict;
  return (
    <p
      className={`tested-path ${allowed ? 'allowed' : 'blocked'}`}
      tabIndex={path.length > 80 ? 0 : undefined}
    >
      <span className="muted">Tested path:</span>{' '}
      <code translate="no">
        {spans.map(([from, to], index) => (
          <Fragment key={from}>
            {path.slice(spans[index - 1]?.[1] ?? 0, from)}
            <mark>{path.slice(from, to)}</mark>
          </Fragment>
        ))}
        {path.slice(spans.at(-1)?.[1] ?? 0)}
      </code>
    </p>
  );
}
