import { useRef, useState } from 'react';

/** Work that waits for a site. Its signal is aborted if the user gives up first. */
type Work = (signal: AbortSignal) => Promise<unknown>;

interface Attempt {
  isWaiting: boolean;
  start: (work: Work) => void;
  cancel: () => void;
}

/** One attempt at a time. It outlives the component, which its result may well replace. A cancelled one reports nothing. */
export function useAttempt(onError: (error: unknown) => void, onDone?: () => void): Attempt {
  const current = useRef<AbortController>(null);
  const [isWaiting, setWaiting] = useState(false);

  function cancel(): void {
    current.current?.abort();
    current.current = null;
    setWaiting(false);
  }

  async function start(work: Work): Promise<void> {
    cancel();
    const run = new AbortController();
    current.current = run;
    setWaiting(true);
    const report = await work(run.signal).then(
      () => onDone,
      (error: unknown) => () => onError(error),
    );
    if (current.current !== run) return;
    current.current = null;
    setWaiting(false);
    report?.();
  }

  return { isWaiting, cancel, start: (work) => void start(work) };
}
