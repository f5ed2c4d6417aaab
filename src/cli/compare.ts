import { parseArgs } from 'node:util';
import {
  reportChanges,
  type Areas,
  type ChangeReport,
  type Quote,
} from '../core/analysis/change-report.ts';
import type { Result } from '../core/analysis/cohorts.ts';
import { compare as compareFiles } from '../core/analysis/compare.ts';
import type { KnownUrls } from '../core/analysis/known-urls.ts';
import { MAIN_CRAWLER } from '../core/audit/evidence.ts';
import { nameOf } from '../core/crawlers/catalogue.ts';
import { resolveCrawler } from '../core/crawlers/find.ts';
import type { ListImpact } from '../core/lists/digest.ts';
import { describeImpact } from '../core/lists/impact.ts';
import type { Crawler } from '../core/readings/types.ts';
import { paragraph, section } from '../core/report/blocks.ts';
import { changeBlocks } from '../core/report/sections/changes.ts';
import {
  checkUpload,
  describeSettingDifferences,
  settingDifferences,
} from '../core/report/upload.ts';
import { findCdnBlock } from '../core/syntax/cdn-block.ts';
import type { RobotsFile } from '../core/syntax/parse.ts';
import { present, say, type Message } from '../core/text/message.ts';
import {
  describeDoubt,
  describeNotCovered,
  describeOtherChanges,
  describeRisks,
  summarizeChanges,
} from '../core/wording/changes.ts';
import { describeCrawlers } from '../core/wording/names.ts';
import {
  checkOneStandardInput,
  crawlersNamed,
  isAddress,
  readRobots,
  siteOfInput,
} from './input.ts';
import { chooseFormat, print, printAside, writeAll, type ExitCode } from './output.ts';

function printAreas(title: string, { total, shown }: Areas): void {
  if (total === 0) return;
  const rule = (quote: Quote | null): string =>
    quote ? `line ${quote.line}: ${quote.text}` : 'no rule';
  ['', title].forEach(print);
  for (const { url, crawlers, before, after } of shown) {
    [
      `  ${url}  for ${describeCrawlers(crawlers)}`,
      `    before: ${rule(before)}`,
      `    after:  ${rule(after)}`,
    ].forEach(print);
  }
  if (total > shown.length) print(`  and ${total - shown.length} more`);
}

function printReport(report: ChangeReport, impact: Message[]): void {
  for (const risk of describeRisks(report, 'present')) print(say`Warning: ${risk}`);
  [summarizeChanges(report, 'present'), ...impact].forEach(print);
  printAreas('Newly blocked', report.blocked);
  printAreas('Newly allowed', report.allowed);
  const caveat = describeNotCovered(report);
  const sections = [
    describeOtherChanges(report, 'present'),
    report.doubts.map(describeDoubt),
    caveat ? [caveat] : [],
  ];
  for (const notes of sections) if (notes.length > 0) ['', ...notes].forEach(print);
}

function printRecords(before: RobotsFile, after: RobotsFile, crawlers?: Crawler[]): Result {
  const { result, changes, unproven } = compareFiles(before, after, crawlers);
  for (const { crawler, ...change } of changes)
    print(JSON.stringify({ result: 'different', agent: nameOf(crawler), ...change }));
  for (const { crawler, ...lines } of unproven)
    print(JSON.stringify({ result: 'unproven', agent: nameOf(crawler), ...lines }));
  return result;
}

/** Where just one of the two is live. A saved copy shows that by a CDN's block. */
function uploadNotes(
  paths: string[],
  files: [RobotsFile, RobotsFile],
  isStrict: boolean,
): Message[] {
  const [fetched, marked] = [
    paths.map(isAddress),
    files.map((file) => findCdnBlock(file) !== null),
  ];
  const signs = isStrict ? [fetched, marked] : [fetched.map((is, at) => is && marked[at])];
  const live = signs.find(([first, second]) => first !== second);
  if (!live) return [];
  const [draft, served] = live[0] ? [files[1], files[0]] : files;
  const { headline, details } = checkUpload(draft, served);
  return [headline, ...details];
}

export async function compare(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      agent: { type: 'string', multiple: true },
      strict: { type: 'boolean', default: false },
      urls: { type: 'string', multiple: true, default: [] },
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl', 'markdown']);
  const [oldPath, newPath, ...extra] = positionals;
  if (oldPath === undefined || newPath === undefined || extra.length > 0) {
    throw new Error('compare needs two files, OLD and NEW.');
  }
  checkOneStandardInput([oldPath, newPath, ...values.urls]);
  const crawlers = values.agent && [...crawlersNamed(values.agent).values()];
  const [before, after] = [await readRobots(oldPath), await readRobots(newPath)];

  let list: (ListImpact & { known: KnownUrls }) | null = null;
  if (values.urls.length > 0) {
    const { impactOnLists } = await import('./list-on-host.ts');
    const site = siteOfInput(newPath, after) ?? siteOfInput(oldPath, before);
    const crawler = crawlers?.[0] ?? resolveCrawler(MAIN_CRAWLER);
    list = await impactOnLists(values.urls, site, after, before, crawler);
  }
  const impact = list ? [describeImpact(list.impact, list.agent, list.weightLabel)] : [];
  const settings = values.strict ? settingDifferences(before, after) : [];
  const notes = present([
    ...uploadNotes(positionals, [before, after], values.strict),
    describeSettingDifferences(settings),
  ]);
  const exitCode = (result: Result): ExitCode =>
    result === 'same' && settings.length === 0 ? 0 : 1;

  if (format === 'jsonl') {
    const result = printRecords(before, after, crawlers);
    for (const setting of settings) print(JSON.stringify({ result: 'setting', ...setting }));
    [...notes, ...impact].forEach(printAside);
    return exitCode(result);
  }
  const report = reportChanges(before, after, { crawlers, known: list?.known });
  if (format === 'text') {
    if (notes.length > 0) [...notes, ''].forEach(print);
    printReport(report, impact);
  } else {
    const { blocksToMarkdown } = await import('../core/report/markdown.ts');
    const blocks = [
      ...notes.map((note) => paragraph(note)),
      ...changeBlocks(report, Boolean(crawlers)),
      ...impact.map((text) => paragraph(text)),
    ];
    await writeAll([blocksToMarkdown(section('What this changes for crawlers', blocks))]);
  }
  return exitCode(report.result);
}
