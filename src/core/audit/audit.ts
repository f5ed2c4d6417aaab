import { groupFindings } from '../lint/finding-groups.ts';
import { hostOf } from '../match/url.ts';
import { isFullUrl } from '../syntax/field-values.ts';
import { isHomePageDown, isLiveText, type Evidence } from './evidence.ts';
import type { AuditRule } from './problem.ts';
import { withFindings, type Audit, type EvidenceAudit, type Overruled } from './result.ts';
import { checkFailed } from './rules/check-failed.ts';
import { crawlerRefused } from './rules/crawler-refused.ts';
import { hostClosed } from './rules/host-closed.ts';
import { leadsToBlocked } from './rules/leads-to-blocked.ts';
import { listingBlocked } from './rules/listing-blocked.ts';
import { liveSiteClosed } from './rules/live-site-closed.ts';
import { newlyBlocked } from './rules/newly-blocked.ts';
import { noindexBlocked } from './rules/noindex-blocked.ts';
import { previewBlocked } from './rules/preview-blocked.ts';
import { protectedUrlBlocked } from './rules/protected-url-blocked.ts';
import { redirectBlocked } from './rules/redirect-blocked.ts';
import { resourceBlocked } from './rules/resource-blocked.ts';
import { robotsCached } from './rules/robots-cached.ts';
import { robotsContentType } from './rules/robots-content-type.ts';
import { robotsNotAtRoot } from './rules/robots-not-at-root.ts';
import { robotsStatus } from './rules/robots-status.ts';
import { siteNoindex } from './rules/site-noindex.ts';
import { sitemapBroken } from './rules/sitemap-broken.ts';
import { sitemapOtherHost } from './rules/sitemap-other-host.ts';
import { sitemapPages } from './rules/sitemap-pages.ts';
import { stagingOpen } from './rules/staging-open.ts';
import { sourcesOf } from './sources.ts';

const RULES: AuditRule[] = [
  robotsStatus,
  robotsNotAtRoot,
  siteNoindex,
  crawlerRefused,
  liveSiteClosed,
  newlyBlocked,
  hostClosed,
  checkFailed,
  resourceBlocked,
  protectedUrlBlocked,
  redirectBlocked,
  leadsToBlocked,
  noindexBlocked,
  previewBlocked,
  listingBlocked,
  sitemapBroken,
  sitemapPages,
  robotsContentType,
  robotsCached,
  stagingOpen,
  sitemapOtherHost,
];

/** Guesses of lint's that the evidence shows to be wrong. */
function overruledBy({ file, host, isHostStated, staging }: Evidence): Overruled[] {
  const ownSitemaps = file.lines.filter(
    ({ key, value }) =>
      key === 'sitemap' && isFullUrl(value) && hostOf(new URL(value).origin) === host,
  );
  return [
    ...(isHostStated ? ownSitemaps : []).map(({ number }) => ({
      code: 'sitemap-unreachable',
      line: number,
    })),
    ...(staging.includes(host) ? [{ code: 'site-closed', line: null }] : []),
  ];
}

/** All but lint's findings. The page gets those apart, so that they never wait for a list. */
export function auditEvidence(evidence: Evidence): EvidenceAudit {
  const { host, ignored = [] } = evidence;
  const problems = RULES.flatMap((rule) => rule(evidence)).filter(
    ({ code }) => !ignored.includes(code),
  );
  const replaced = problems.flatMap(({ replaces = [], lines }) =>
    replaces.flatMap((code) => lines.map((line) => ({ code, line }))),
  );
  return {
    host,
    placeholder: evidence.placeholder,
    isLive: isLiveText(evidence),
    isHomePageDown: isHomePageDown(evidence),
    problems,
    sources: sourcesOf(evidence),
    overruled: [
      ...overruledBy(evidence),
      ...replaced,
      ...ignored.map((code) => ({ code, line: null })),
    ],
  };
}

/** The one audit: what is wrong, the most harmful first, and what was and was not checked. */
export function audit(evidence: Evidence): Audit {
  return withFindings(auditEvidence(evidence), groupFindings(evidence.file));
}
