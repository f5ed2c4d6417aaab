import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { explanationOf } from '../../../core/base/text/message.ts';
import { fetchRobotsTxt, UnreachableSite } from '../../../core/evidence/site/fetch-robots.ts';
import { robotsUrlOf, type SiteResponse } from '../../../core/evidence/site/site-response.ts';
import { originOf } from '../../../core/robots/match/site.ts';
import type { LiveFile } from '../../commands/live-file.ts';
import { NOT_READABLE } from '../../fetch/browser-fetch.ts';
import { routeTo } from '../../fetch/route.ts';
import { Failure, useFailure } from '../common/alerts.tsx';
import { TextField } from '../common/fields.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { OwnText } from './OwnText.tsx';
import { RelayNote } from './RelayNote.tsx';
import { useAttempt } from './use-attempt.ts';

/** Throws where it gets no answer, or was cancelled. */
export async function fetchResponse(typed: string, signal: AbortSignal): Promise<SiteResponse> {
  const { fetcher } = await routeTo(originOf(typed), signal);
  const response = await fetchRobotsTxt(fetcher, robotsUrlOf(typed));
  signal.throwIfAborted();
  return response;
}

/** That the page may not read a site is usual, and no fault of the site's, so it is not red. */
export function FetchFailure({ error }: { error: unknown }): ReactNode {
  if (!(error instanceof UnreachableSite)) return <Failure message={explanationOf(error)} />;
  if (error.noAnswer.failure === NOT_READABLE)
    return <h3 role="status">Copy your robots.txt here. It takes two steps.</h3>;
  const message = `The robots.txt could not be fetched. ${error.noAnswer.failure}`;
  return error.noAnswer.cause === 'ours' ? (
    <p role="alert" className="warning-text">
      {message}
    </p>
  ) : (
    <Failure message={message} />
  );
}

/** Null while the text is no address. */
function tryRobotsUrlOf(typed: string): string | null {
  try {
    return robotsUrlOf(typed);
  } catch {
    return null;
  }
}

interface Props {
  address: string;
  verb: string;
  /** Why an attempt at that address has just failed. */
  error?: unknown;
  /** For an address that is sure, it asks the site without another click. */
  startsAtOnce?: boolean;
  /** Offers to paste or open the file before any attempt. */
  takesOwnText?: boolean;
  /** Asks the site, and throws where that fails. */
  ask: (typed: string, signal: AbortSignal) => Promise<unknown>;
  /** Called once `ask` has ended well. */
  onAsked?: () => void;
  /** For a file that the user gave. */
  onFile: (file: LiveFile) => void;
  /** What was shown for the last address no longer holds. */
  onRestart?: () => void;
  /** What else to offer where the site cannot be read. */
  otherWay?: (origin: string) => ReactNode;
}

/** Gets a site's file: from the site where it can be reached, and else from the user. */
export function LiveFileForm(props: Props): ReactNode {
  const { address, verb, startsAtOnce, takesOwnText, ask, onFile, onRestart, otherWay } = props;
  const [typed, setTyped] = useState(address);
  const [error, setError] = useState(props.error);
  const { failure: refusal, attempt, clear } = useFailure();
  const { isWaiting, start, cancel } = useAttempt(setError, props.onAsked);

  function reset(): void {
    cancel();
    setError(undefined);
    clear();
  }

  function submit(): void {
    reset();
    onRestart?.();
    start((signal) => ask(typed, signal));
  }

  function take(read: () => LiveFile | Promise<LiveFile>): void {
    attempt(async () => {
      onFile(await read());
      reset();
    });
  }

  const submitOnce = useEffectEvent(submit);
  useEffect(() => void (startsAtOnce && queueMicrotask(submitOnce)), [startsAtOnce]);

  // Closing the dialog gives up.
  const giveUp = useEffectEvent(cancel);
  useEffect(() => () => giveUp(), []);

  const url = (takesOwnText || error instanceof UnreachableSite) && tryRobotsUrlOf(typed);
  return (
    <>
      <form
        className="field-row"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextField
          label="Site or page URL"
          placeholder="yoursite.com"
          inputMode="url"
          data-first-focus
          value={typed}
          onChange={(value) => {
            setTyped(value);
            reset();
            onRestart?.();
          }}
        />
        <button className="primary">{verb}</button>
      </form>
      <RelayNote />
      {isWaiting && <Waiting onCancel={cancel} />}
      {refusal ? (
        <Failure message={refusal} />
      ) : (
        error !== undefined && <FetchFailure error={error} />
      )}
      {url && <OwnText url={url} onFile={take} />}
      {url && otherWay?.(new URL(url).origin)}
    </>
  );
}
