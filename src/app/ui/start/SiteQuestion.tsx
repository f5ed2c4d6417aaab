import { useState, type ReactNode } from 'react';
import { explanationOf, sentences, type Message } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import type { SiteLook } from '../../commands/look-at-site.ts';
import { Failure } from '../common/alerts.tsx';
import { TextField } from '../common/fields.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { Prose } from '../common/Prose.tsx';
import { useWorkbench } from '../hooks.ts';
import { useAttempt } from '../site/use-attempt.ts';

interface Props {
  address: string;
  look: SiteLook | undefined;
  onChange: (address: string) => void;
  onLook: (look: SiteLook) => void;
}

function describeLook({ platform, text, sitemaps }: SiteLook): Message {
  return sentences(
    platform ? `Your site runs on ${platform.name}.` : 'The platform was not recognised.',
    text.trim() === '' ? 'It has no robots.txt yet.' : 'Its robots.txt was read.',
    sitemaps.length > 0
      ? `${count(sitemaps.length, 'sitemap was', 'sitemaps were')} found.`
      : 'No sitemap was found.',
  );
}

/** Asks for the site's address, and can take the next answers from the site itself. */
export function SiteQuestion({ address, look, onChange, onLook }: Props): ReactNode {
  const workbench = useWorkbench();
  const [error, setError] = useState<Message | null>(null);
  const { isWaiting, start, cancel } = useAttempt((cause) =>
    setError(sentences(explanationOf(cause), 'You can choose your platform below.')),
  );

  function lookNow(): void {
    setError(null);
    start(async (signal) => {
      const { lookAtSite } = await import('../../commands/look-at-site.ts');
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
      {isWaiting && <Waiting words="Reading your site…" onCancel={cancel} />}
      <Failure message={error} />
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
