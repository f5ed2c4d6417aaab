import { useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { explanationOf, type Message } from '../../../core/base/text/message.ts';
import { SmallButton } from './buttons.tsx';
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

export function Failure({ message }: { message: Message | null | undefined }): ReactNode {
  return (
    message && (
      <p className="failure-box" role="alert">
        <Prose text={message} links={false} />
      </p>
    )
  );
}

interface FailureState {
  /** Why the last attempt threw, if it did. */
  failure: Message | null;
  attempt: (work: () => void | Promise<void>) => void;
  clear: () => void;
}

export function useFailure(): FailureState {
  const [failure, setFailure] = useState<Message | null>(null);
  async function attempt(work: () => void | Promise<void>): Promise<void> {
    setFailure(null);
    try {
      await work();
    } catch (error) {
      setFailure(explanationOf(error));
    }
  }
  return { failure, attempt: (work) => void attempt(work), clear: () => setFailure(null) };
}

/** Keeps a crash, or code that fails to load, from taking the rest of the page with it. */
export function Guard({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary
      fallbackRender={({ resetErrorBoundary }) => (
        <p className="failure-box" role="alert">
          This part of the page stopped working. You can still edit and download your file.{' '}
          <SmallButton onClick={() => resetErrorBoundary()}>Try again</SmallButton>{' '}
          <SmallButton onClick={() => location.reload()}>Reload</SmallButton>
        </p>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
