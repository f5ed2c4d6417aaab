import { parseArgs } from 'node:util';
import { nameOf } from '../core/crawlers/catalogue.ts';
import { isElsewhere, type Site } from '../core/formats/site.ts';
import { conflictFinder, describeConflict, type Conflict } from '../core/lists/conflicts.ts';
import { isOnHost } from '../core/lists/hosts.ts';
import type { PageFacts } from '../core/lists/page-facts.ts';
import { createMatcher } from '../core/match/matcher.ts';
import { hostOf, InvalidUrlError, tryParseAddress, type Address } from '../core/match/url.ts';
import type { Crawler, Verdict } from '../core/readings/types.ts';
import type { RobotsFile } from '../core/syntax/parse.ts';
import { clip } from '../core/text/words.ts';
import { describeElsewhere } from '../core/wording/cautions.ts';
import { checkOneStandardInput, crawlersNamed, readRobots, siteOfInput } from './input.ts';
import type { UrlRow } from './list-on-host.ts';
import {
  chooseFormat,
  csvText,
  describeRule,
  lineText,
  warn,
  writeAll,
  type ExitCode,
} from './output.ts';

interface Answer extends Verdict {
  url: string;
  agent: string;
  /** The crawler that the agent means. */
  name: string;
  conflict?: Conflict;
  facts?: PageFacts;
}

const COLUMNS = ['url', 'path', 'agent', 'allowed', 'line'] as const;
const RECORD_FIELDS = [...COLUMNS, 'conflict'];
const ANSWERS_PER_BATCH = 2000;

function render(answers: Answer[], format: 'text' | 'jsonl' | 'csv', file: RobotsFile): string {
  if (format === 'csv')
    return csvText(answers.map((answer) => COLUMNS.map((column) => answer[column])));
  const describe = ({ url, name, allowed, line, conflict, facts }: Answer): string =>
    `${allowed ? 'Allowed' : 'Blocked'}  ${url}  for ${name}  (${describeRule(file, line)})${conflict ? `  Conflict: ${describeConflict(conflict, facts)}` : ''}`;
  return answers
    .map((answer) =>
      lineText(format === 'jsonl' ? JSON.stringify(answer, RECORD_FIELDS) : describe(answer)),
    )
    .join('');
}

function answerer(
  file: RobotsFile,
  agent: string,
  crawler: Crawler,
  site: Site | null,
): (row: UrlRow) => Answer {
  const [name, judge, conflictOf] = [
    nameOf(crawler),
    createMatcher(file, crawler),
    conflictFinder(crawler),
  ];
  return (row) => {
    const { url, facts } = row;
    const { allowed, line, path } = judge(url);
    // A target on another host has a file of its own.
    const isBlocked = (target: Address): boolean =>
      isOnHost(target.site, hostOf(row.site || (site?.origin ?? ''))) &&
      !judge(target.path).allowed;
    return {
      url,
      agent,
      name,
      allowed,
      line,
      path,
      facts,
      conflict: facts && conflictOf(facts, !allowed, isBlocked),
    };
  };
}

function typedRow(url: string): UrlRow {
  const address = tryParseAddress(url);
  if (address instanceof InvalidUrlError) throw new Error(`"${clip(url)}": ${address.message}`);
  return { url, ...address };
}

export async function check(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      agent: { type: 'string', multiple: true, default: ['Googlebot'] },
      urls: { type: 'string', multiple: true, default: [] },
      column: { type: 'string' },
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl', 'csv']);
  const [path, ...given] = positionals;
  if (path === undefined || given.length + values.urls.length === 0) {
    throw new Error('check needs a robots.txt and at least one URL. See robots-workbench --help.');
  }
  if (values.column !== undefined && values.urls.length === 0)
    throw new Error('--column goes with --urls.');
  checkOneStandardInput([path, ...values.urls]);
  const crawlers = crawlersNamed(values.agent);
  const typed = new Map(given.map((url) => [url, typedRow(url)]));

  const file = await readRobots(path);
  const site = siteOfInput(path, file);
  const stray = [...typed.values()].find((row) => isElsewhere(row.site, site));
  if (stray && site?.line === null) warn(describeElsewhere('A URL', stray.site, site));
  const listed =
    values.urls.length > 0
      ? await (await import('./list-on-host.ts')).listedRows(values.urls, values.column, site, file)
      : [];
  const answerers = [...crawlers].map(([agent, crawler]) => answerer(file, agent, crawler, site));

  function* rows(): Generator<UrlRow> {
    yield* typed.values();
    for (const row of listed) if (!typed.has(row.url)) yield row;
  }
  let isAllAllowed = true;
  function* output(): Generator<string> {
    if (format === 'csv') yield csvText([[...COLUMNS]]);
    const batch: Answer[] = [];
    for (const row of rows()) {
      for (const answer of answerers.map((answerFor) => answerFor(row))) {
        isAllAllowed &&= answer.allowed;
        batch.push(answer);
      }
      if (batch.length >= ANSWERS_PER_BATCH) yield render(batch.splice(0), format, file);
    }
    yield render(batch, format, file);
  }
  await writeAll(output());
  return isAllAllowed ? 0 : 1;
}
