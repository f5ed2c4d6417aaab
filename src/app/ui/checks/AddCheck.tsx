import { useState, type ReactNode } from 'react';
import type { Message } from '../../../core/base/text/message.ts';
import { describeBadCheckUrl, type Check } from '../../../core/effects/checks.ts';
import { describeSlip } from '../../../core/effects/phrases.ts';
import { readNames } from '../../../core/robots/crawlers/mistakes.ts';
import { meantUrl } from '../../../core/robots/match/url.ts';
import { addChecks, agentsIn } from '../../commands/checks.ts';
import { Failure } from '../common/alerts.tsx';
import { CrawlerPicker } from '../common/CrawlerPicker.tsx';
import { TextField } from '../common/fields.tsx';
import { useWorkbench } from '../hooks.ts';

export function AddCheck(): ReactNode {
  const workbench = useWorkbench();
  const [url, setUrl] = useState('');
  const [expect, setExpect] = useState<Check['expect']>('allowed');
  const [names, setNames] = useState('Googlebot, Bingbot');
  const [error, setError] = useState<Message | null>(null);

  function add(): Message | null {
    const fault = describeBadCheckUrl(meantUrl(url));
    if (fault) return fault;
    const agents = agentsIn(names);
    if (agents.length === 0) return 'Enter at least one user-agent.';
    const slip = describeSlip(readNames(names));
    if (slip) return slip;
    addChecks(workbench, [{ url: meantUrl(url), expect, agents }]);
    setUrl('');
    return null;
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setError(add());
      }}
    >
      <div className="add-check">
        <TextField
          label="This address"
          className="mono"
          placeholder="/important-page"
          inputMode="url"
          value={url}
          onChange={setUrl}
        />
        <label className="field">
          <span>must be</span>
          <select
            value={expect}
            onChange={({ target }) => setExpect(target.value as Check['expect'])}
          >
            <option>allowed</option>
            <option>blocked</option>
          </select>
        </label>
        <CrawlerPicker label="for these crawlers" multiple value={names} onChange={setNames} />
        <button>Add check</button>
      </div>
      <Failure message={error} />
    </form>
  );
}
