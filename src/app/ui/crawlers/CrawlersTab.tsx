import { memo, useState, type ReactNode } from 'react';
import { groupBy } from '../../../core/base/memo.ts';
import { formatNumber } from '../../../core/base/text/words.ts';
import type { Standing } from '../../../core/effects/access/roster.ts';
import { crawlersFor } from '../../../core/robots/crawlers/catalogue.ts';
import { PURPOSES, type Purpose } from '../../../core/robots/crawlers/types.ts';
import type { SiteState } from '../../../core/robots/proof/site-state.ts';
import { rosterJob } from '../../state/jobs.ts';
import { Failure } from '../common/alerts.tsx';
import { Chip, LinkButton } from '../common/buttons.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob } from '../hooks.ts';
import { CrawlerRow, STATE_TITLES } from './CrawlerRow.tsx';
import './crawlers.css';

const TITLES = { ...PURPOSES, other: 'Other user-agents' };
/** A file can name thousands of crawlers. */
const PAGE = 150;

function PurposeButtons({
  purpose,
  members,
}: {
  purpose: Purpose;
  members: Standing[];
}): ReactNode {
  const blockable = new Set(crawlersFor(purpose).named.map(({ name }) => name));
  const offers = {
    unblock: members.some(
      ({ agent, isFullyBlocked, basis }) =>
        isFullyBlocked && (basis === 'named' || blockable.has(agent)),
    ),
    block:
      purpose !== 'search' &&
      members.some(({ agent, isFullyBlocked }) => !isFullyBlocked && blockable.has(agent)),
  };
  const kinds = (['unblock', 'block'] as const).filter((kind) => offers[kind]);
  return kinds.map((kind, index) => {
    const words = kind === 'block' ? 'Block all' : 'Unblock all';
    // Keyed from the end, so that the button which was pressed stays and keeps the focus.
    return (
      <EditButton
        key={kinds.length - index}
        className="small"
        title={`${words} ${PURPOSES[purpose]}`}
        request={{ kind, purpose }}
      >
        {words}
      </EditButton>
    );
  });
}

interface RosterFilter {
  query: string;
  state: SiteState | null;
}

function passes(standing: Standing, { query, state }: RosterFilter): boolean {
  return standing.keywords.includes(query) && (state === null || standing.state === state);
}

function Section({
  section,
  members,
  ...filter
}: RosterFilter & { section: Standing['section']; members: Standing[] }): ReactNode {
  const isWhole = filter.query === '' && filter.state === null;
  const [extra, setExtra] = useState(0);
  const found = members.filter((standing) => passes(standing, filter));
  if (found.length === 0) return null;
  const first = isWhole ? found.filter(({ isProminent }) => isProminent).length : PAGE;
  const shown = found.slice(0, first + extra);
  const hidden = found.length - shown.length;
  return (
    <tbody>
      <tr className="section">
        <th scope="rowgroup" colSpan={5}>
          <div className="row">
            {TITLES[section]}
            {(hidden > 0 || extra > 0) && (
              <LinkButton onClick={() => setExtra(hidden > 0 ? extra + PAGE : 0)}>
                {hidden > 0 ? `${formatNumber(hidden)} more` : 'Fewer'}
                <span className="visually-hidden"> in {TITLES[section]}</span>
              </LinkButton>
            )}
            <span className="row push-right">
              {section !== 'other' && isWhole && (
                <PurposeButtons purpose={section} members={members} />
              )}
            </span>
          </div>
        </th>
      </tr>
      {shown.map((standing) => (
        <CrawlerRow key={standing.agent} {...standing} />
      ))}
    </tbody>
  );
}

const Sections = memo(function Sections({
  roster,
  ...filter
}: RosterFilter & { roster: Standing[] }): ReactNode {
  return [...groupBy(roster, ({ section }) => section)].map(([section, members]) => (
    <Section key={section} section={section} members={members} {...filter} />
  ));
});

export default function CrawlersTab(): ReactNode {
  const { result, isStale, error } = useJob(rosterJob);
  const [typed, setTyped] = useState('');
  const [state, setState] = useState<SiteState | null>(null);
  const filter = { query: typed.trim().toLowerCase(), state };
  const states = (Object.keys(STATE_TITLES) as SiteState[]).filter(
    (option) => option === state || result?.some((row) => row.state === option),
  );
  return (
    <>
      <div className="row" role="group" aria-label="Filters">
        {result &&
          [null, ...states].map((option) => (
            <Chip
              key={option}

              isOn={option === state}
              onClick={() => setState(option)}
            >
              {option ? STATE_TITLES[option] : 'All'}{' '}
              <b>{formatNumber(result.filter((row) => !option || row.state === option).length)}</b>
            </Chip>
          ))}
        <input
          type="search"
          className="finder push-right"
          aria-label="Find a crawler"
          placeholder="Find a crawler"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Failure message={error} />
      {result && (
        <table className="ruled-table roster" aria-label="Crawlers" aria-busy={isStale}>
          <thead>
            <tr>
              <th>Crawler</th>
              <th>This URL</th>
              <th>Whole site</th>
              <th className="follows">Group</th>
              <td />
            </tr>
          </thead>
          <Sections roster={result} {...filter} />
        </table>
      )}
      {result?.every((standing) => !passes(standing, filter)) && (
        <p className="muted">No crawler matches. You can test any user-agent in the box above.</p>
      )}
    </>
  );
}
