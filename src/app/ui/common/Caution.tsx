import type { ReactNode } from 'react';
import type { Message } from '../../../core/text/message.ts';
import { Icon } from './Icon.tsx';
import { Prose } from './Prose.tsx';

export function Caution({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="caution">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

/** Their lines are no links, since none could lead out of a dialog. */
export function Cautions({ messages }: { messages: Message[] }): ReactNode {
  return messages.map((message, index) => (
    <Caution key={index}>
      <Prose text={message} links={false} />
    </Caution>
  ));
}

/** What could do a site real harm. */
export function Risks({
  messages,
  links = false,
}: {
  messages: Message[];
  links?: boolean;
}): ReactNode {
  return messages.map((message, index) => (
    <div key={index} className="caution risk">
      <Icon name="error" />
      <div>
        <Prose text={message} links={links} />
      </div>
    </div>
  ));
}
