import { useState, type ReactNode } from 'react';
import { explanationOf, sentences, type Message } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import { detectPlatform } from '../../../core/evidence/platforms/detect.ts';
import { UnreachableSite } from '../../../core/evidence/site/fetch-robots.ts';
import { robotsUrlOf } from '../../../core/evidence/site/site-response.ts';
import type { LiveFile } from '../../commands/live-file.ts';
import { lookAtSite, type SiteLook } from '../../commands/look-at-site.ts';
import { Failure, useFailure } from '../common/alerts.tsx';
import { TextField } from '../common/fields.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { Prose } from '../common/Prose.tsx';
import { useWorkbench } from '../hooks.ts';
import { FetchFailure } from '../site/LiveFileForm.tsx';
import { OwnText } from '../site/OwnText.tsx';
import { RelayNote } from '../site/RelayNote.tsx';
import { useAttempt } from '../site/use-attempt.ts';

interface Props {
  address: string;
  look: SiteLook | undefined;
  onChange: (address: string) => void;
  onLook: (look: SiteLook) => void;
}

function describeLook({ text, sitemaps }: SiteLook): Message {
  return sentences(
    text.trim() === '' ? 'It has no robots.txt yet.' : 'Its robots.txt was read.',
    sitemaps.length > 0 && `${count(sitemaps.length, 'sitemap was', 'sitemaps were')} found.`,
  );
}

/** Asks for the site's address, and can take the next answers from the site itself. */
export function SiteQuestion({ address, look, onChange, onLook }: Props): ReactNode {
  const workbench = useWorkbench();
  const [error, setError] = useState<unknown>(null);
  const { isWaiting, start, cancel } = useAttempt(setError);
  const { failure, attempt } = useFailure();

  function takeFile(read: () => LiveFile | Promise<LiveFile>): void {
    attempt(async () => {
      const { site, text } = await read();
      setError(null);
      onLook({ origin: site, text, sitemaps: [], detected: detectPlatform(undefined, [text]) });
    });
  }

  function lookNow(): void {
    setError(null);
    start(async (signal) => {
      const found = await lookAtSite(workbench, address, signal);
      if (!signal.aborted) onLook(found);
    });
  }

  return (
    <div className="stack">
      <div className="row site-question">
        <TextField
          label="Your site’s address"
          placeholder="www.example.com"
          inputMode="url"
          data-first-focus
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (address.trim() !== '') lookNow();
          }}
          value={address}
          onChange={(typed) => {
            cancel();
            setError(null);
            onChange(typed);
          }}
        />
        <button type="button" disabled={address.trim() === ''} onClick={lookNow}>
          Read my site
        </button>
      </div>
      <RelayNote />
      {isWaiting && <Waiting words="Reading your site…" onCancel={cancel} />}
      {error instanceof UnreachableSite ? (
        <>
          <FetchFailure error={error} />
          <OwnText url={robotsUrlOf(address)} onFile={takeFile} />
          <Failure message={failure} />
        </>
      ) : (
        error !== null && <Failure message={explanationOf(error)} />
      )}
      <p className="fine-print" aria-live="polite">
        {look ? (
          <Prose text={describeLook(look)} />
        ) : (
          'Reading your site finds its platform, its sitemap and the robots.txt that it has now.'
        )}
      </p>
    </div>
  );
}
