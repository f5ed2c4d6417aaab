import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { knownUrlsIn, MAIN_CRAWLER, type Evidence } from '../core/audit/evidence.ts';
import { resolveCrawler } from '../core/crawlers/find.ts';
import { originOf } from '../core/formats/site.ts';
import { hostOfFile, hostsAmong, sitesOf } from '../core/lists/hosts.ts';
import { protectedPaths } from '../core/lists/known-urls.ts';
import { activityOf } from '../core/logs/activity.ts';
import { cautionsOnLogs } from '../core/logs/log-words.ts';
import { LISTS_DATE } from '../core/logs/published-lists.ts';
import { suggestRules, visitorOf } from '../core/logs/waste/suggest.ts';
import { REPORT_FORMATS } from '../core/report/formats.ts';
import { writeReport } from '../core/report/report.ts';
import { count } from '../core/text/words.ts';
import {
  checkOneStandardInput,
  displayName,
  isAddress,
  onlyFile,
  readRobots,
  siteOfInput,
} from './input.ts';
import { readHostTotals } from './log-input.ts';
import { chooseFormat, writeAll, type ExitCode } from './output.ts';
import { readUrlLists } from './url-lists.ts';

/** A client has no use for the folders on this machine. */
function shortName(path: string): string {
  return isAddress(path) ? path : basename(displayName(path));
}

export async function report(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      baseline: { type: 'string' },
      urls: { type: 'string', multiple: true, default: [] },
      logs: { type: 'string', multiple: true, default: [] },
      host: { type: 'string' },
      format: { type: 'string', default: 'html' },
    },
  });
  const format = chooseFormat(values.format, ['html', 'markdown']);
  const path = onlyFile('report', positionals);
  checkOneStandardInput([path, values.baseline, ...values.urls, ...values.logs]);

  const file = await readRobots(path);
  const before = values.baseline === undefined ? file : await readRobots(values.baseline);
  const site =
    values.host === undefined
      ? siteOfInput(path, file)
      : { origin: originOf(values.host), line: null };
  const read = values.urls.length > 0 ? await readUrlLists(values.urls) : null;
  const logs =
    values.logs.length > 0 ? await readHostTotals(file, values.logs, [], values.host) : null;
  const stated = site?.line === null ? site.origin : undefined;
  const evidence: Evidence = {
    file,
    baseline: values.baseline === undefined ? null : before,
    baselineLabel: shortName(values.baseline ?? ''),
    isBaselineLive: isAddress(values.baseline ?? ''),
    host: hostOfFile(stated, file, read ? hostsAmong(sitesOf(read.list)) : []),
    isHostStated: stated !== undefined,
    others: new Map(),
    staging: [],
    checks: [],
    list: read,
    logs: logs && {
      extent: count(
        logs.accounts.reduce((sum, { lines }) => sum + lines, 0),
        'line',
      ),
      cautions: cautionsOnLogs(logs.accounts, new Map(), logs.totals),
    },
  };
  const visitor = logs && visitorOf(logs.totals, resolveCrawler(MAIN_CRAWLER));
  const keep = new Set(protectedPaths(knownUrlsIn(evidence)));
  const written = writeReport(evidence, {
    name: shortName(path),
    time: Date.now(),
    logs: logs && {
      activity: activityOf(logs.totals, before, file),
      listsDate: LISTS_DATE,
      suggestions: visitor ? suggestRules(visitor, file, keep) : [],
    },
  });
  await writeAll([REPORT_FORMATS[format].render(written)]);
  return 0;
}
