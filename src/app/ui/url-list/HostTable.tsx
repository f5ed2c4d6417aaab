import { lazy, type ReactNode } from 'react';
import { clip, formatNumber } from '../../../core/base/text/words.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { markStaging, setSite } from '../../commands/baseline.ts';
import { acceptDraft } from '../../commands/drafts.ts';
import { setQuery } from '../../commands/url-list.ts';
import { openDraft, titleOf } from '../../state/drafts.ts';
import type { HostDrafts } from '../../state/hosts.ts';
import type { ListView } from '../../state/list-jobs.ts';
import { LinkButton } from '../common/buttons.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { useDialog } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';

const OtherHostDialog = lazy(() => import('../site/OtherHostDialog.tsx'));

const HOSTS_SHOWN = 5;

function DraftFor({ site, drafts }: { site: string; drafts: HostDrafts }): ReactNode {
  const workbench = useWorkbench();
  const ownSite = useSite();
  const isSiteSure = useSelector(({ draft, list }) =>
    Boolean(draft.site ?? list.loaded?.contents.hosts.includes(hostOf(ownSite?.origin ?? ''))),
  );
  const [open, dialog] = useDialog();
  const other = drafts.others.get(hostOf(site));
  const received = drafts.received.get(hostOf(site));
  return (
    <>
      {hostOf(site) === drafts.host ? (
        <b>This draft{!ownSite && ', assumed'}</b>
      ) : other ? (
        <LinkButton translate="no" onClick={() => openDraft(workbench, other)}>
          {clip(titleOf(other), 40)}
        </LinkButton>
      ) : (
        <span className="row">
          <LinkButton
            aria-label={`Load its file: ${site}`}
            onClick={() => open((props) => <OtherHostDialog {...props} site={site} />)}
          >
            Load its file
          </LinkButton>
          {received && <span className="muted">or</span>}
          {received && (
            <LinkButton onClick={() => acceptDraft(workbench, received.id)}>
              Use “{clip(titleOf(received), 40)}”
            </LinkButton>
          )}
          {!isSiteSure && (
            <LinkButton
              aria-label={`Use this draft: ${site}`}
              onClick={() => setSite(workbench, site)}
            >
              Use this draft
            </LinkButton>
          )}
        </span>
      )}
      {dialog}
    </>
  );
}

/** Each host has a robots.txt of its own, and so a draft of its own. */
export function HostTable({ view: { sites, drafts } }: { view: ListView }): ReactNode {
  const workbench = useWorkbench();
  const chosen = useSelector(({ list }) => list.query.site);
  const staging = useSelector(({ draft }) => draft.staging);
  const [shown, more] = useShowMore(sites, HOSTS_SHOWN);
  if (sites.length < 2) return null;
  return (
    <div>
      <table className="ruled-table hosts" aria-label="Hosts">
        <TableHead headings={['Host', 'robots.txt used', 'Allowed', 'Blocked', 'Staging']} />
        <tbody>
          {shown.map(({ site, count: urls, blocked }) => (
            <tr key={site}>
              <th scope="row">
                <LinkButton
                  translate="no"
                  title="Show only this host"
                  aria-pressed={site === chosen}
                  onClick={() => setQuery(workbench, { site: site === chosen ? '' : site })}
                >
                  {clip(site.replace(/^https:\/\//, ''), 50)}
                </LinkButton>
              </th>
              <td>
                <DraftFor site={site} drafts={drafts} />
              </td>
              {blocked === null ? (
                <td colSpan={2} className="muted">
                  {formatNumber(urls)} not tested
                </td>
              ) : (
                <>
                  <td>{formatNumber(urls - blocked)}</td>
                  <td>{formatNumber(blocked)}</td>
                </>
              )}
              <td>
                <input
                  type="checkbox"
                  aria-label={`Staging host: ${hostOf(site)}`}
                  checked={staging?.includes(hostOf(site)) ?? false}
                  onChange={({ target }) => markStaging(workbench, hostOf(site), target.checked)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
