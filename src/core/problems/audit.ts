import { cdnRules } from './audit/cdn-rules.ts';
import { checkFailed } from './audit/check-failed.ts';
import { consoleBlocked } from './audit/console-blocked.ts';
import { consoleIndexedBlocked } from './audit/console-indexed-blocked.ts';
import { crawlerRefused } from './audit/crawler-refused.ts';
import { leadsToBlocked } from './audit/leads-to-blocked.ts';
import { likelyResources } from './audit/likely-resources.ts';
import { listingBlocked } from './audit/listing-blocked.ts';
import { newlyAllowed } from './audit/newly-allowed.ts';
import { noindexBlocked } from './audit/noindex-blocked.ts';
import { pageBroken } from './audit/page-broken.ts';
import { previewBlocked } from './audit/preview-blocked.ts';
import { protectedUrlBlocked } from './audit/protected-url-blocked.ts';
import { redirectBlocked } from './audit/redirect-blocked.ts';
import { resourceBlocked } from './audit/resource-blocked.ts';
import { robotsCached } from './audit/robots-cached.ts';
import { robotsContentType } from './audit/robots-content-type.ts';
import { robotsDown } from './audit/robots-down.ts';
import { robotsIgnored } from './audit/robots-ignored.ts';
import { robotsInLogs } from './audit/robots-in-logs.ts';
import { robotsNotAtRoot } from './audit/robots-not-at-root.ts';
import { scriptsNotRun } from './audit/scripts-not-run.ts';
import { siteNoindex } from './audit/site-noindex.ts';
import { sitemapBroken } from './audit/sitemap-broken.ts';
import { sitemapPages } from './audit/sitemap-pages.ts';
import { consoleTriageOf } from './console-triage.ts';
import type { Evidence } from './evidence.ts';
import type { Audit } from './result.ts';
import type { AuditRule, ProblemRule } from './rule.ts';
import { BASIC_RULES, LINT_RULES } from './rules.ts';
import { runRules } from './runner.ts';

export const AUDIT_RULES: AuditRule[] = [
  ...BASIC_RULES,
  scriptsNotRun,
  robotsDown,
  robotsIgnored,
  robotsInLogs,
  robotsNotAtRoot,
  pageBroken,
  siteNoindex,
  crawlerRefused,
  checkFailed,
  resourceBlocked,
  likelyResources,
  protectedUrlBlocked,
  consoleBlocked,
  consoleIndexedBlocked,
  newlyAllowed,
  redirectBlocked,
  leadsToBlocked,
  noindexBlocked,
  previewBlocked,
  listingBlocked,
  sitemapBroken,
  sitemapPages,
  cdnRules,
  robotsContentType,
  robotsCached,
];

export const RULES: ProblemRule[] = [...LINT_RULES, ...AUDIT_RULES];

/** The one audit. */
export function audit(evidence: Evidence): Audit {
  return { ...runRules(evidence, AUDIT_RULES), console: consoleTriageOf(evidence) };
}
