import { hostOf } from '../robots/match/url.ts';
import { isFullUrl } from '../robots/syntax/field-values.ts';
import { checkFailed } from './audit/check-failed.ts';
import { crawlerRefused } from './audit/crawler-refused.ts';
import { hostClosed } from './audit/host-closed.ts';
import { leadsToBlocked } from './audit/leads-to-blocked.ts';
import { listingBlocked } from './audit/listing-blocked.ts';
import { liveSiteClosed } from './audit/live-site-closed.ts';
import { newlyBlocked } from './audit/newly-blocked.ts';
import { noindexBlocked } from './audit/noindex-blocked.ts';
import { previewBlocked } from './audit/preview-blocked.ts';
import { protectedUrlBlocked } from './audit/protected-url-blocked.ts';
import { redirectBlocked } from './audit/redirect-blocked.ts';
import { resourceBlocked } from './audit/resource-blocked.ts';
import { robotsCached } from './audit/robots-cached.ts';
import { robotsContentType } from './audit/robots-content-type.ts';
import { robotsNotAtRoot } from './audit/robots-not-at-root.ts';
import { robotsStatus } from './audit/robots-status.ts';
import { siteNoindex } from './audit/site-noindex.ts';
import { sitemapBroken } from './audit/sitemap-broken.ts';
import { sitemapOtherHost } from './audit/sitemap-other-host.ts';
import { sitemapPages } from './audit/sitemap-pages.ts';
import { stagingOpen } from './audit/staging-open.ts';
import { isHomePageDown, isLiveText, type Evidence } from './evidence.ts';
import { groupFindings } from './finding-groups.ts';
import type { AuditRule } from './problem.ts';
import { withFindings, type Audit, type EvidenceAudit, type Overruled } from './result.ts';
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
