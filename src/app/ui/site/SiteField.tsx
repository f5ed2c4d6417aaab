import { useState, type ReactNode } from 'react';
import { hostOf } from '../../../core/robots/match/url.ts';
import { setSite } from '../../commands/baseline.ts';
import { acceptDraft } from '../../commands/drafts.ts';
import { Failure, useFailure } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { TextField } from '../common/fields.tsx';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';

/** Keeps what is typed until it is an address. */
export function SiteField(): ReactNode {
  const workbench = useWorkbench();
  const site = useSite();
  const receivedId = useSelector(({ draft }) => (draft.isReceived ? draft.id : null));
  const [typed, setTyped] = useState(() => workbench.getState().draft.site ?? '');
  const { failure, attempt } = useFailure();
  const take = (): void => attempt(() => setSite(workbench, typed));
  return (
    <>
      <TextField
        label="Site"
        inputMode="url"
        placeholder={site?.origin ?? 'www.example.com'}
        value={typed}
        onChange={setTyped}
        onBlur={take}
        onKeyDown={({ key }) => ['Enter', 'Escape'].includes(key) && take()}
      />
      <Failure message={failure} />
      {site && receivedId && (
        <p className="fine-print">
          This draft came from a link or a case file, so your other drafts’ URL lists do not use it.{' '}
          <LinkButton onClick={() => acceptDraft(workbench, receivedId)}>
            Use it for {hostOf(site.origin)}
          </LinkButton>
        </p>
      )}
    </>
  );
}
