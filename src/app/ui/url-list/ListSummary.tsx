import type { ReactNode } from 'react';
import { clip, formatNumber, inert } from '../../../core/base/text/words.ts';
import { describeWeighted } from '../../../core/evidence/lists/describe.ts';
import { FILTERS, type Filter } from '../../../core/evidence/lists/query.ts';
import { nameOf } from '../../../core/robots/crawlers/catalogue.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { setQuery } from '../../commands/url-list.ts';
import type { ListView } from '../../state/list-jobs.ts';
import { Chip } from '../common/buttons.tsx';
import { LineLink } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';

const LABELS: Record<Filter, string> = {
  all: 'All',
  allowed: 'Allowed',
  blocked: 'Blocked',
  pasted: 'Last pasted',
  differ: 'Crawlers differ',
  noFile: 'Not tested',
  newlyBlocked: 'Newly blocked',
  newlyAllowed: 'Newly allowed',
  protected: 'Blocked important URLs',
  assets: 'Blocked CSS and JS',
  images: 'Blocked images',
  noindex: 'Blocked and noindex',
  hiddenRedirect: 'Blocked redirects',
  deadEnd: 'Leads to a blocked URL',
  newConflict: 'New conflicts',
};

function RuleGroups({ view }: { view: ListView }): ReactNode {
  const workbench = useWorkbench();
  const [shown, more] = useShowMore(view.rules, 4);
  if (shown.length === 0) return null;
  return (
    <div>
      <ul className="ruled" aria-label="By rule">
        {shown.map((group) => (
          <li key={group.rule} className="row">
            <span>
              {group.rule > 0 ? (
                <LineLink line={group.rule} />
              ) : (
                <span className="muted">Removed:</span>
              )}{' '}
              <code translate="no">{inert(group.text)}</code>
            </span>
            <Chip
              className="push-right"
              isOn={view.query.rule === group.text}
              onClick={() =>
                setQuery(workbench, { rule: view.query.rule === group.text ? null : group.text })
              }
            >
              {describeWeighted(group, view.loaded.contents.weightLabel)}
            </Chip>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function ListHeadline({
  view,
  children,
}: {
  view: ListView;
  children: ReactNode;
}): ReactNode {
  const site = useSelector((state) => state.list.query.site);
  const { allowed, blocked, noFile } = view.tallies;
  return (
    <div>
      <div className="row">
        <p className="headline" aria-live="polite">
          {formatNumber(allowed.count)} allowed and {formatNumber(blocked.count)} blocked for{' '}
          {view.forOthers > 0 ? 'the crawlers that fetch them' : clip(nameOf(view.crawler), 40)}
          {site && (
            <>
              {' '}
              on <span translate="no">{clip(hostOf(site), 50)}</span>
            </>
          )}
          {noFile.count > 0 && `, and ${formatNumber(noFile.count)} not tested`}
        </p>
        {children}
      </div>
      <div className="share-bar">
        {allowed.count > 0 && <span className="allowed" style={{ flexGrow: allowed.count }} />}
        {blocked.count > 0 && <span className="blocked" style={{ flexGrow: blocked.count }} />}
        {noFile.count > 0 && <span className="no-file" style={{ flexGrow: noFile.count }} />}
      </div>
    </div>
  );
}

export function ListSummary({ view }: { view: ListView }): ReactNode {
  const workbench = useWorkbench();
  const { filter, search } = useSelector((state) => state.list.query);
  const { tallies } = view;
  const { blocked } = tallies;
  return (
    <>
      {tallies.newlyBlocked.count > 0 && (
        <p>
          Newly blocked: {describeWeighted(tallies.newlyBlocked, view.loaded.contents.weightLabel)}.
        </p>
      )}
      {view.loaded.contents.hasHits && (
        <p className="fine-print">
          Hits count requests with {clip(nameOf(view.crawler), 40)}’s user-agent:{' '}
          {formatNumber(tallies.all.hits)} in all, and {formatNumber(blocked.hits)} on blocked URLs.
        </p>
      )}
      <div className="row" role="group" aria-label="Filters">
        {FILTERS.filter((key, index) => index < 3 || key === filter || tallies[key].count > 0).map(
          (key) => (
            <Chip
              key={key}

              data-filter={key}
              isOn={key === filter}
              onClick={() => setQuery(workbench, { filter: key, rule: null, sort: null })}
            >
              {LABELS[key]} <b>{formatNumber(tallies[key].count)}</b>
            </Chip>
          ),
        )}
        <input
          type="search"
          className="finder"
          aria-label="Search the list"
          placeholder="Search the list"
          value={search}
          onChange={({ target }) => setQuery(workbench, { search: target.value })}
        />
      </div>
      <RuleGroups view={view} />
    </>
  );
}
