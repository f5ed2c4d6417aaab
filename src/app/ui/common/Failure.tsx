import { useState, type ReactNode } from 'react';
import { explanationOf, type Message } from '../../../core/base/text/message.ts';
import { Prose } from './Prose.tsx';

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
