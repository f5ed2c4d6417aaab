import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { resolveCrawler } from '../core/crawlers/find.ts';
import { originOf } from '../core/formats/site.ts';
import { digestOf } from '../core/lists/digest.ts';
import { knownUrlsOf, protectedPaths } from '../core/lists/known-urls.ts';
import { activityOf } from '../core/logs/activity.ts';
import { LISTS_DATE } from '../core/logs/published-lists.ts';
import { suggestRules, visitorOf } from '../core/logs/waste/suggest.ts';
import { hostOf } from '../core/match/url.ts';
import { REPORT_FORMATS } from '../core/report/formats.ts';
import { writeReport } from '../core/report/report.ts';
import { REPORT_CRAWLER, type LogDigest } from '../core/report/subject.ts';
import {
  checkOneStandardInput,
  displayName,
  isAddress,
  onlyFile,
  readRobots,
  siteOfInput,
} from './input.ts';
import { judgeOnHost } from './list-on-host.ts';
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
  const crawler = resolveCrawler(REPORT_CRAWLER);
  const read = values.urls.length > 0 ? await readUrlLists(values.urls) : null;
  const list = read && digestOf(read, ...judgeOnHost(read.list, site, file, before, crawler));

  async function readLogDigest(): Promise<LogDigest> {
    const { totals, accounts } = await readHostTotals(file, values.logs, [], values.host);
    const visitor = visitorOf(totals, crawler);
    const keep = new Set(read ? protectedPaths(knownUrlsOf(read, list?.host ?? '')) : []);
    return {
      evidence: activityOf(totals, before, file),
      accounts: accounts.map((account) => ({ ...account, name: shortName(account.name) })),
      listsDate: LISTS_DATE,
      suggestions: visitor ? suggestRules(visitor, file, keep) : [],
    };
  }

  const written = writeReport({
    name: hostOf(site?.origin ?? '') || list?.host || shortName(path),
    time: Date.now(),
    file,
    baseline:
      before.text === file.text ? null : { file: before, label: shortName(values.baseline ?? '') },
    checks: [],
    known: read && list && knownUrlsOf(read, list.host),
    list: list && { ...list, sources: list.sources.map(shortName) },
    logs: values.logs.length > 0 ? await readLogDigest() : null,
  });
  await writeAll([REPORT_FORMATS[format].render(written)]);
  return 0;
}
