import { useMemo, useState, type ReactNode } from 'react';
import {
  describeOffender,
  offendersAmong,
  type Offender,
} from '../../../core/advice/server-rules/offenders.ts';
import {
  SERVER_RULES,
  SERVERS,
  type Server,
} from '../../../core/advice/server-rules/server-rules.ts';
import { inert } from '../../../core/base/text/words.ts';
import type { BotActivity } from '../../../core/evidence/logs/activity.ts';
import { Checkbox, Choices } from '../common/fields.tsx';

const OPTIONS = SERVERS.map((value) => ({ value, label: value }));

/** For the crawlers that a robots.txt does not stop. */
export function ServerRule({ evidence }: { evidence: BotActivity[] }): ReactNode {
  const [server, setServer] = useState<Server>('nginx');
  const [choices, setChoices] = useState(new Map<string, boolean>());
  const offenders = useMemo(() => offendersAmong(evidence), [evidence]);
  if (offenders.length === 0) return null;
  const isChosen = ({ name, caution }: Offender): boolean => choices.get(name) ?? !caution;
  const matches = offenders.filter(isChosen).map(({ match }) => match);
  return (
    <details>
      <summary>Refuse bots that ignore robots.txt, at your server</summary>
      <div className="stack server-rule">
        <fieldset className="choices">
          <legend>Return 403 to these bots, for every URL except robots.txt</legend>
          {offenders.map((offender) => (
            <Checkbox
              key={offender.name}
              checked={isChosen(offender)}
              onChange={(checked) => setChoices(new Map(choices).set(offender.name, checked))}
            >
              <b translate="no">{inert(offender.name)}</b>
              <br />
              <span className="muted">{describeOffender(offender)}</span>
            </Checkbox>
          ))}
        </fieldset>
        <Choices
          legend="Your server"
          inline
          options={OPTIONS}
          value={server}
          onChange={setServer}
        />
        {server === 'Cloudflare' && (
          <p>Paste this expression into a custom rule, and choose the action Block.</p>
        )}
        {matches.length > 0 ? (
          <pre translate="no" role="group" aria-label="Server rule" tabIndex={0}>
            {SERVER_RULES[server](matches).join('\n')}
          </pre>
        ) : (
          <p className="muted">Select a bot to see the rule.</p>
        )}
      </div>
    </details>
  );
}
