import { Fragment, type ReactNode } from 'react';
import type { Message } from '../../../core/base/text/message.ts';
import { Prose } from './Prose.tsx';

export function Definitions({
  entries,
}: {
  entries: [term: Message, meaning: Message][];
}): ReactNode {
  return (
    <dl className="definitions">
      {entries.map(([term, meaning], index) => (
        <Fragment key={index}>
          <dt>
            <Prose text={term} />
          </dt>
          <dd>
            <Prose text={meaning} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
