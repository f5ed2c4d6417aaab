import type { ReactNode } from 'react';
import type { Message } from '../../../core/base/text/message.ts';
import { Icon } from './Icon.tsx';
import { Prose } from './Prose.tsx';

interface Props {
  /** It could do a site real harm. */
  isRisk?: boolean;
}

export function Caution({ isRisk, children }: Props & { children: ReactNode }): ReactNode {
  return (
    <div className={isRisk ? 'caution risk' : 'caution'}>
      <Icon name={isRisk ? 'error' : 'warning'} />
      <div>{children}</div>
    </div>
  );
}

interface ListProps extends Props {
  messages: Message[];
  /** Off unless asked for, since no link to a line could lead out of a dialog. */
  links?: boolean;
}

export function Cautions({ messages, isRisk, links = false }: ListProps): ReactNode {
  return messages.map((message, index) => (
    <Caution key={index} isRisk={isRisk}>
      <Prose text={message} links={links} />
    </Caution>
  ));
}
