import { isGap, SITEMAP_PURPOSES, wasRead, type RequestPurpose } from './site-check.ts';
import { readResponse } from './site-response.ts';
import type { SiteCheck, SiteRequest } from './stored-check.ts';

/** Whether a new result leaves standing what an earlier request found. */
function leavesOpen(now: SiteRequest, earlier: SiteRequest): boolean {
  if (now.purpose === 'probe') return now.outcome === 'not-asked';
  if (isGap(now)) return true;
  // A sitemap that is broken today still listed the site's important URLs.
  const isLost =
    now.purpose === 'sitemap' || now.purpose === 'child-sitemap'
      ? !wasRead(now) && !now.urls?.length
      : now.outcome === 'failed';
  return isLost && wasRead(earlier);
}

function keyOf({ url, purpose, agent }: SiteRequest): string {
  return agent ?? `${purpose === 'misplaced'} ${url}`;
}

/** A gap never replaces evidence. What a check could not see again stays, with the date of the check that saw it. */
export function withEarlier(check: SiteCheck, earlier: SiteCheck): SiteCheck {
  const latest = new Map(check.requests.map((request) => [keyOf(request), request]));
  const evidence = earlier.requests.filter((request) =>
    request.purpose === 'probe' ? request.outcome !== 'not-asked' : !isGap(request),
  );
  // Of a failure and the evidence that was kept beside it, the evidence comes last.
  const known = [...new Map(evidence.map((request) => [keyOf(request), request])).values()];
  const open = known.filter((request) => {
    const now = latest.get(keyOf(request));
    return now && leavesOpen(now, request);
  });
  const lacks = (...purposes: readonly RequestPurpose[]): boolean =>
    open.some(({ purpose }) => purposes.includes(purpose));
  const lacksFile = check.robots !== null && readResponse(check.robots).text === null;
  const lacksSitemap = lacksFile || lacks(...SITEMAP_PURPOSES);
  /** Whether what was not requested again stays, because the way to it is missing. */
  const staysUnasked: Record<RequestPurpose, boolean> = {
    robots: false,
    home: false,
    llms: false,
    misplaced: true,
    probe: true,
    sitemap: lacksFile,
    'usual-sitemap': false,
    'child-sitemap': lacksSitemap,
    'listed-page': lacksSitemap,
    'linked-page': lacks('home'),
    'named-page': lacks('home'),
    'other-page': lacks('home'),
  };
  const unasked = known.filter(
    (request) => !latest.has(keyOf(request)) && staysUnasked[request.purpose],
  );
  const kept = [...open, ...unasked].map((request) => ({ at: earlier.at, ...request }));
  return { ...check, requests: [...check.requests, ...kept] };
}
