import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { robotsUrlOf } from '../../../core/formats/site-response.ts';
import { explanationOf, type Message } from '../../../core/text/message.ts';
import {
  liveFileIn,
  missingLiveFile,
  pastedLiveFile,
  type LiveFile,
} from '../../commands/live-file.ts';
import { fetchRobots, UnreadableSite } from '../../fetch/fetch-robots.ts';
import { Failure } from '../common/Failure.tsx';
import { TextField } from '../common/TextField.tsx';
interface PasteProps {
  url: string;
  onText: (text: string) => void;
  onNoFile: () => void;
}

function PasteInstead({ url, onText, onNoFile }: PasteProps): ReactNode {
  const [text, setText] = useState('');
  return (
    <>
      <p>
        Instead, go to{' '}
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
        , copy all of it and paste it here.
      </p>
      <textarea
        className="mono"
        aria-label="The file’s text"
        rows={5}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="row">
        <button type="button" disabled={text === ''} onClick={() => onText(text)}>
          Use this text
        </button>
        <button type="button" onClick={onNoFile}>
          This site has no file
        </button>
      </div>
    </>
  );
}

interface Props {
  address: string;
  verb: string;
  /** For an address that is sure, it asks the site without a click. */
  startsAtOnce?: boolean;
  /** The command that does the same where the browser may not, and the words that lead to it. */
  commandFor: (origin: string) => [words: string, command: string];
  /** Null when a new attempt begins. */
  onFile: (file: LiveFile | null) => void;
  /** Between the address and the outcome. */
  children?: ReactNode;
}

/** Gets a site's file: from the site where it allows that, and else from the user. */
export function LiveFileForm({
  address,
  verb,
  startsAtOnce,
  commandFor,
  onFile,
  children,
}: Props): ReactNode {
  const [typed, setTyped] = useState(address);
  const [attempt, setAttempt] = useState(startsAtOnce ? { address } : null);
  const [failure, setFailure] = useState<{ error: Message; url?: string } | null>(null);
  // The answer comes later, and goes by the choices as they are then.
  const hand = useEffectEvent(onFile);

  useEffect(() => {
    if (!attempt) return;
    const request = new AbortController();
    async function load(site: string): Promise<void> {
      let url: string | undefined;
      try {
        url = robotsUrlOf(site);
        const file = liveFileIn(await fetchRobots(url, request.signal));
        hand(file);
      } catch (error) {
        if (request.signal.aborted) return;
        // After any other failure, a visit to the address would show no file either.
        setFailure({
          error: explanationOf(error),
          url: error instanceof UnreadableSite ? url : undefined,
        });
      }
      setAttempt(null);
    }
    void load(attempt.address);
    return () => request.abort();
  }, [attempt]);

  function restart(next: typeof attempt): void {
    setAttempt(next);
    setFailure(null);
    onFile(null);
  }

  function take(read: () => LiveFile): void {
    try {
      onFile(read());
      setFailure(null);
    } catch (error) {
      setFailure({ ...failure, error: explanationOf(error) });
    }
  }

  const url = failure?.url;
  const [words, command] = url ? commandFor(new URL(url).origin) : [];
  return (
    <>
      <form
        className="field-row"
        onSubmit={(event) => {
          event.preventDefault();
          restart({ address: typed });
        }}
      >
        <TextField
          label="Any address on the site"
          placeholder="example.com"
          inputMode="url"
          data-first-focus
          value={typed}
          onChange={(value) => {
            setTyped(value);
            restart(null);
          }}
        />
        <button className="primary">{attempt ? 'Loading…' : verb}</button>
      </form>
      {children}
      <Failure message={failure?.error} />
      {url && (
        <>
          <PasteInstead
            url={url}
            onText={(text) => take(() => pastedLiveFile(url, text))}
            onNoFile={() => take(() => missingLiveFile(url))}
          />
          <p>{words}</p>
          <pre translate="no" className="command">
            {command}
          </pre>
        </>
      )}
    </>
  );
}
