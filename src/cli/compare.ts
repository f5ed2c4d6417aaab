import { present, say, type Message } from '../core/base/text/message.ts';
import { bullets, paragraph, section, subsection } from '../core/documents/report/blocks.ts';
import { linesOf } from '../core/documents/report/plain-text.ts';
import { changeBlocks } from '../core/documents/report/sections/changes.ts';
import {
  checkUpload,
  describeSettingDifferences,
  settingDifferences,
  type UploadCheck,
} from '../core/documents/upload.ts';
import {
  reportChanges,
  type Areas,
  type ChangeReport,
} from '../core/effects/changes/change-report.ts';
import { describeOwnUrls, describeRisks } from '../core/effects/changes/change-words.ts';
import { compare as compareFiles } from '../core/effects/changes/compare.ts';
import type { Result } from '../core/effects/changes/outcomes.ts';
import { describeCrawlers, describeTerm, describeUrlCount } from '../core/effects/phrases.ts';
import { knownUrlsIn } from '../core/problems/evidence.ts';
import { cautionsIn } from '../core/problems/gaps.ts';
import { nameOf } from '../core/robots/crawlers/catalogue.ts';
import type { Crawler } from '../core/robots/readings/types.ts';
import { findCdnBlock } from '../core/robots/syntax/cdn-block.ts';
import type { RobotsFile } from '../core/robots/syntax/parse.ts';
import { gatherEvidence, type EvidenceFlags } from './evidence.ts';
import { crawlersNamed } from './input.ts';
import type { LiveFile } from './live/live-file.ts';
import { print, printToStderr, writeAll, type ExitCode } from './output.ts';

/** The records have no counts, so this gives the risks and the listed URLs that change. */
function describeListedChanges(report: ChangeReport): Message[] {
  const counts = (label: string, { shown }: Areas): Message[] =>
    shown.flatMap(({ term, share, crawlers, urls }) =>
      urls
        ? [
            say`${label} for ${describeCrawlers(crawlers, 2)}: ${describeTerm(term, share)} (${describeUrlCount(urls, report.metric)} in your list).`,
          ]
        : [],
    );
  return [
    ...present([describeOwnUrls(report)]),
    ...describeRisks(report, 'present'),
    ...counts('Newly blocked', report.blocked),
    ...counts('Newly allowed', report.allowed),
  ];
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
function uploadIn(
  fetched: (LiveFile | undefined)[],
  files: [RobotsFile, RobotsFile],
  isStrict: boolean,
): UploadCheck | null {
  const isFetched = fetched.map(Boolean);
  const marked = files.map((file) => findCdnBlock(file) !== null);
  const signs = isStrict ? [isFetched, marked] : [isFetched.map((is, at) => is && marked[at])];
  const live = signs.find(([first, second]) => first !== second);
  if (!live) return null;
  const [draft, served] = live[0] ? [files[1], files[0]] : files;
  const { response, misplacement } = fetched[live[0] ? 0 : 1] ?? {};
  if (!misplacement) return checkUpload(draft, served, undefined, response);
  return {
    isConfirmed: false,
    headline: 'That robots.txt is where no crawler looks.',
    details: [misplacement, 'Upload your file to the root of the host.'],
  };
}

interface Flags extends Pick<EvidenceFlags, 'urls' | 'host'> {
  agent?: string[];
  strict?: boolean;
  format: 'text' | 'jsonl' | 'markdown';
}

export async function compare(
  oldPath: string,
  newPath: string,
  { agent, strict = false, urls, host, format }: Flags,
): Promise<ExitCode> {
  const crawlers = agent && [...crawlersNamed(agent).values()];
  const flags = { urls, host, baseline: oldPath };
  const { evidence, fetched } = await gatherEvidence(newPath, flags, { acceptsAnyBaseline: true });
  const after = evidence.file;
  const before = evidence.baseline ?? after;
  const cautions = cautionsIn(evidence);
  const known = evidence.list && knownUrlsIn(evidence);
  const settings = strict ? settingDifferences(before, after) : [];
  const upload = uploadIn(
    [oldPath, newPath].map((path) => fetched.get(path)),
    [before, after],
    strict,
  );
  const isUnconfirmed = strict && fetched.size === 1 && upload?.isConfirmed === false;
  const notes = present([
    ...(upload ? [upload.headline, ...upload.details] : []),
    describeSettingDifferences(settings),
  ]);
  const exitCode = (result: Result): ExitCode =>
    result === 'same' && settings.length === 0 && !isUnconfirmed ? 0 : 1;

  if (format === 'jsonl') {
    const result = printRecords(before, after, crawlers);
    for (const setting of settings) print(JSON.stringify({ result: 'setting', ...setting }));
    const listed = known
      ? describeListedChanges(reportChanges(before, after, { crawlers, known }))
      : [];
    [...cautions, ...notes, ...listed].forEach(printToStderr);
    return exitCode(result);
  }
  const report = reportChanges(before, after, { crawlers, known });
  const blocks = [
    ...present([describeOwnUrls(report), ...notes]).map((note) => paragraph(note)),
    ...changeBlocks(report, crawlers !== undefined),
    ...subsection('Limits of this comparison', bullets(cautions, Infinity)),
  ];
  if (format === 'text') linesOf(blocks).forEach(print);
  else {
    const { blocksToMarkdown } = await import('../core/documents/report/markdown.ts');
    await writeAll([blocksToMarkdown(section('What this changes for crawlers', blocks))]);
  }
  return exitCode(report.result);
}
