import { InputError } from '../core/base/input-error.ts';
import { getOrCreate } from '../core/base/memo.ts';
import { clip } from '../core/base/text/words.ts';
import { describeElsewhere } from '../core/effects/verdict/cautions.ts';
import { describeConflict, type Conflict } from '../core/evidence/lists/conflicts.ts';
import { describeWithoutFile } from '../core/evidence/lists/describe.ts';
import {
  hostOfFile,
  hostsAmong,
  isOnHost,
  perSite,
  sitesOf,
} from '../core/evidence/lists/hosts.ts';
import { createJudge, fetchersOf, MAIN_CRAWLER } from '../core/evidence/lists/judge.ts';
import type { PageFacts } from '../core/evidence/lists/page-facts.ts';
import type { UrlList } from '../core/evidence/lists/url-list.ts';
import { nameOf } from '../core/robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../core/robots/crawlers/find.ts';
import { verdictOf } from '../core/robots/match/matcher.ts';
import { isElsewhere, siteOf, type Site } from '../core/robots/match/site.ts';
import {
  hostOf,
  InvalidUrlError,
  tryParseAddress,
  type Address,
} from '../core/robots/match/url.ts';
import type { Crawler, Verdict } from '../core/robots/readings/types.ts';
import type { RobotsFile } from '../core/robots/syntax/parse.ts';
import { checkOneStandardInput, crawlersNamed, originOfInput, readRobots } from './input.ts';
import {
  csvText,
  describeRule,
  lineText,
  printToStderr,
  warn,
  writeAll,
  type ExitCode,
} from './output.ts';

/** A URL as it was given, with what a crawl saw there. */
interface UrlRow extends Address {
  url: string;
  facts?: PageFacts;
  /** Where it is listed for particular crawlers. */
  fetchers?: string[];
}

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

function render(answers: Answer[], format: Flags['format'], file: RobotsFile): string {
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
  const name = nameOf(crawler);
  // The one file stands for that of each URL's own host.
  const judgeOn = perSite((own) =>
    createJudge({ file, host: hostOf(own || (site?.origin ?? '')) }, crawler),
  );
  return ({ url, site: own, path, facts }) => {
    const { winnerAt, conflictAt } = judgeOn(own);
    const { allowed, line } = verdictOf(winnerAt(own, path), path);
    // `conflict` has no value for a blocked URL's redirect, which `audit` reports.
    const conflict =
      facts && conflictAt(own, allowed ? facts : { ...facts, redirect: undefined }, !allowed);
    return { url, agent, name, allowed, line, path, facts, conflict };
  };
}

/** A HAR file, a sitemap's images and an llms.txt lead to other sites too, and those are left out. */
function rowsToTest(
  list: UrlList,
  origin: string | undefined,
  file: RobotsFile,
): (index: number) => boolean {
  if (!list.pageSite && list.notForSearch.size === 0) return () => true;
  const host = hostOfFile(origin, file, hostsAmong(sitesOf(list)));
  const pageSites = new Set(list.sites.filter((_, index) => !list.notForSearch.has(index)));
  const isTested = (site: string): boolean =>
    isOnHost(site, host) || (!list.pageSite && pageSites.has(site));
  const others = sitesOf(list).filter(({ site }) => !isTested(site));
  if (others.length > 0) printToStderr(describeWithoutFile(others));
  if (others.length === sitesOf(list).length && !list.sites.includes(''))
    throw new InputError('No listed URL is on the host that the file is for.');
  const isSiteTested = perSite(isTested);
  return (index) => isSiteTested(list.sites[index] ?? '');
}

function* rowsOf(list: UrlList, isTested: (index: number) => boolean): Generator<UrlRow> {
  const hasListings = Object.values(list.listings).some(({ size }) => size > 0);
  for (let index = 0; index < list.size; index++) {
    const { site, path } = list.addressAt(index);
    const fetchers = hasListings ? fetchersOf(list, index) : undefined;
    if (isTested(index))
      yield { url: list.urlAt(index), site, path, facts: list.facts.get(index), fetchers };
  }
}

function typedRow(url: string): UrlRow {
  const address = tryParseAddress(url);
  if (address instanceof InvalidUrlError) throw new Error(`"${clip(url)}": ${address.message}`);
  return { url, ...address };
}

interface Flags {
  agent?: string[];
  urls?: string[];
  column?: string;
  format: 'text' | 'jsonl' | 'csv';
}

export async function check(path: string, given: string[], flags: Flags): Promise<ExitCode> {
  const { agent: agents = [MAIN_CRAWLER], urls = [], column, format } = flags;
  if (given.length + urls.length === 0)
    throw new Error(
      'check needs a robots.txt and at least one URL. See robots-workbench check --help.',
    );
  if (column !== undefined && urls.length === 0)
    throw new Error('--column can only be used with --urls.');
  checkOneStandardInput([path, ...urls]);
  const crawlers = crawlersNamed(agents);
  const typed = new Map(given.map((url) => [url, typedRow(url)]));

  const file = await readRobots(path);
  const origin = originOfInput(path);
  const site = siteOf({ site: origin }, file);
  const offSite = [...typed.values()].find((row) => isElsewhere(row.site, site));
  if (offSite && site?.line === null) warn(describeElsewhere('A URL', offSite.site, site));
  let listed: Iterable<UrlRow> = [];
  if (urls.length > 0) {
    const { readUrlLists } = await import('./url-lists.ts');
    const choice = { url: column, weight: null };
    const { list } = await readUrlLists(urls, { choice });
    listed = rowsOf(list, rowsToTest(list, origin, file));
  }
  const answerers = [...crawlers].map(([agent, crawler]) => answerer(file, agent, crawler, site));

  const byFetcher = new Map<string, (row: UrlRow) => Answer>();

  /** With no crawler named, one answer: for the first of the URL's own that is blocked, if any is. */
  function answersFor(row: UrlRow): Answer[] {
    if (flags.agent || !row.fetchers) return answerers.map((answerFor) => answerFor(row));
    const answers = row.fetchers.map((name) =>
      getOrCreate(byFetcher, name, () => answerer(file, name, resolveCrawler(name), site))(row),
    );
    return answers.sort((a, b) => Number(a.allowed) - Number(b.allowed)).slice(0, 1);
  }
  function* rows(): Generator<UrlRow> {
    yield* typed.values();
    for (const row of listed) if (!typed.has(row.url)) yield row;
  }
  let isAllAllowed = true;
  function* output(): Generator<string> {
    if (format === 'csv') yield csvText([[...COLUMNS]]);
    const batch: Answer[] = [];
    for (const row of rows()) {
      for (const answer of answersFor(row)) {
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
