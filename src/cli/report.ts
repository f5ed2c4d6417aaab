import { parseArgs } from 'node:util';
import { knownUrlsIn, MAIN_CRAWLER } from '../core/audit/evidence.ts';
import { resolveCrawler } from '../core/crawlers/find.ts';
import { sitemapPathsOf } from '../core/lists/sitemap-paths.ts';
import { activityOf } from '../core/logs/activity.ts';
import { neverCrawled } from '../core/logs/never-crawled.ts';
import { LISTS_DATE } from '../core/logs/published-lists.ts';
import {
  crawlBudgetOf,
  knownPathsOf,
  visitorOf,
  withMediaFrom,
} from '../core/logs/budget/budget.ts';
import { REPORT_FORMATS } from '../core/report/formats.ts';
import { writeReport } from '../core/report/report.ts';
import { cautionsIn, EVIDENCE_OPTIONS, gatherEvidence, shortName } from './evidence.ts';
import { onlyFile } from './input.ts';
import { chooseFormat, printToStderr, writeAll, type ExitCode } from './output.ts';
import { chooseSite, SITE_OPTIONS } from './site-flags.ts';

export async function report(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...EVIDENCE_OPTIONS,
      ...SITE_OPTIONS,
      format: { type: 'string', default: 'html' },
    },
  });
  const format = chooseFormat(values.format, ['html', 'markdown']);
  const path = onlyFile('report', positionals);
  const { evidence, logs } = await gatherEvidence(path, values, { site: chooseSite(values) });
  cautionsIn(evidence).forEach(printToStderr);
  const { file, baseline, list, host } = evidence;
  const listed = list ? sitemapPathsOf(list.list, host) : [];
  const visitor = logs && visitorOf(logs, resolveCrawler(MAIN_CRAWLER));
  const written = writeReport(evidence, {
    name: shortName(path),
    time: Date.now(),
    logs: logs && {
      activity: activityOf(logs, baseline ?? file, file),
      listsDate: LISTS_DATE,
      neverCrawled:
        visitor && listed.length > 0
          ? neverCrawled(visitor, listed, file, baseline ?? file)
          : undefined,
      budget: visitor
        ? crawlBudgetOf(visitor, file, withMediaFrom(logs, knownPathsOf(knownUrlsIn(evidence))))
        : undefined,
    },
  });
  await writeAll([REPORT_FORMATS[format].render(written)]);
  return 0;
}
