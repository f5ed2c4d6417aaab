import { parseArgs } from 'node:util';
import { reportChanges } from '../core/analysis/change-report.ts';
import type { Result } from '../core/analysis/cohorts.ts';
import { compare as compareFiles } from '../core/analysis/compare.ts';
import { knownUrlsIn, MAIN_CRAWLER, type Evidence } from '../core/audit/evidence.ts';
import { nameOf } from '../core/crawlers/catalogue.ts';
import { resolveCrawler } from '../core/crawlers/find.ts';
import { describeImpact, impactOf } from '../core/lists/impact.ts';
import { judgeBoth } from '../core/lists/judge.ts';
import type { Crawler } from '../core/readings/types.ts';
import { bullets, paragraph, section, subsection } from '../core/report/blocks.ts';
import { changeBlocks } from '../core/report/sections/changes.ts';
import {
  checkUpload,
  describeSettingDifferences,
  settingDifferences,
} from '../core/report/upload.ts';
import { findCdnBlock } from '../core/syntax/cdn-block.ts';
import type { RobotsFile } from '../core/syntax/parse.ts';
import { present, type Message } from '../core/text/message.ts';
import { cautionsIn, EVIDENCE_OPTIONS, gatherEvidence } from './evidence.ts';
import { crawlersNamed, isAddress } from './input.ts';
import { chooseFormat, print, printAside, writeAll, type ExitCode } from './output.ts';
import { linesOf } from './plain-text.ts';

/** Null where no listed URL is on the file's host. */
function impactOn(evidence: Evidence, crawler: Crawler): Message | null {
  if (!evidence.list || !knownUrlsIn(evidence).isListed) return null;
  const { list, weightLabel } = evidence.list;
  const impact = impactOf(list, ...judgeBoth(list, evidence, crawler));
  return describeImpact(impact, nameOf(crawler), weightLabel);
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
      urls: EVIDENCE_OPTIONS.urls,
      host: EVIDENCE_OPTIONS.host,
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl', 'markdown']);
  const [oldPath, newPath, ...extra] = positionals;
  if (oldPath === undefined || newPath === undefined || extra.length > 0) {
    throw new Error('compare needs two files, OLD and NEW.');
  }
  const crawlers = values.agent && [...crawlersNamed(values.agent).values()];
  const flags = { ...values, baseline: oldPath };
  const { evidence } = await gatherEvidence(newPath, flags, { acceptsAnyBaseline: true });
  const after = evidence.file;
  const before = evidence.baseline ?? after;
  const cautions = cautionsIn(evidence);
  const impact = impactOn(evidence, crawlers?.[0] ?? resolveCrawler(MAIN_CRAWLER));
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
    present([...cautions, ...notes, impact]).forEach(printAside);
    return exitCode(result);
  }
  const known = evidence.list && knownUrlsIn(evidence);
  const report = reportChanges(before, after, { crawlers, known });
  const blocks = [
    ...notes.map((note) => paragraph(note)),
    ...changeBlocks(report, crawlers !== undefined),
    ...subsection('Your URLs', impact ? [paragraph(impact)] : []),
    ...subsection('Limits of this comparison', bullets(cautions, Infinity)),
  ];
  if (format === 'text') linesOf(blocks).forEach(print);
  else {
    const { blocksToMarkdown } = await import('../core/report/markdown.ts');
    await writeAll([blocksToMarkdown(section('What this changes for crawlers', blocks))]);
  }
  return exitCode(report.result);
}
