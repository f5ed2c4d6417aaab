import {
  crawlBudgetOf,
  knownPathsOf,
  visitorOf,
  withMediaFrom,
} from '../core/advice/budget/budget.ts';
import { REPORT_FORMATS } from '../core/documents/report/formats.ts';
import { writeReport } from '../core/documents/report/report.ts';
import { MAIN_CRAWLER } from '../core/evidence/lists/judge.ts';
import { sitemapPathsOf } from '../core/evidence/lists/known-urls.ts';
import { activityOf, neverCrawled } from '../core/evidence/logs/activity.ts';
import { knownUrlsIn } from '../core/problems/evidence.ts';
import { cautionsIn } from '../core/problems/gaps.ts';
import { resolveCrawler } from '../core/robots/crawlers/find.ts';
import { gatherEvidence, shortName, type EvidenceFlags } from './evidence.ts';
import { printToStderr, writeAll, type ExitCode } from './output.ts';
import { chooseSite, type SiteFlags } from './site-flags.ts';

interface Flags extends EvidenceFlags, SiteFlags {
  withOriginal?: boolean;
  format: keyof typeof REPORT_FORMATS;
}

export async function report(path: string, flags: Flags): Promise<ExitCode> {
  const { evidence, logs } = await gatherEvidence(path, flags, { site: chooseSite(flags) });
  cautionsIn(evidence).forEach(printToStderr);
  const { file, baseline, list, host } = evidence;
  const listed = list ? sitemapPathsOf(list.list, host) : [];
  const visitor = logs && visitorOf(logs, resolveCrawler(MAIN_CRAWLER));
  const written = writeReport(evidence, {
    name: shortName(path),
    time: Date.now(),
    details: { withOriginal: flags.withOriginal },
    logs: logs && {
      activity: activityOf(logs, baseline ?? file, file),
      neverCrawled:
        visitor && listed.length > 0
          ? neverCrawled(visitor, listed, file, baseline ?? file)
          : undefined,
      budget: visitor
        ? crawlBudgetOf(visitor, file, withMediaFrom(logs, knownPathsOf(knownUrlsIn(evidence))))
        : undefined,
    },
  });
  await writeAll([REPORT_FORMATS[flags.format].render(written)]);
  return 0;
}
