import { getOrCreate, memoize } from '../../base/memo.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { LISTING_CRAWLERS, LISTINGS } from '../../robots/crawlers/roles.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { hostOf, type Address } from '../../robots/match/url.ts';
import { isProvable, readingOf } from '../../robots/readings/index.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { conflictFinder, type Conflict } from './conflicts.ts';
import { isOnHost, perSite } from './hosts.ts';
import type { PageFacts } from './page-facts.ts';
import { UrlList } from './url-list.ts';

/** The crawler that a list is tested for, unless the user or the list names another. */
export const MAIN_CRAWLER = 'Googlebot';

/** The robots.txt of each host that has one. */
export interface HostFiles {
  file: RobotsFile;
  /** The host that `file` is for. */
  host: string;
  others?: ReadonlyMap<string, RobotsFile>;
  /** The hosts that no public page should lead to. */
  staging?: readonly string[];
}

/** The verdicts on a list. Each is a deciding line: negative where blocked, 0 for no rule or no file. */
export interface Judgement extends HostFiles {
  crawler: Crawler;
  /** Its name. */
  agent: string;
  /** By a URL's index, the crawler that it was tested for in that one's place. */
  agents?: Map<number, string>;
  /** Its rules in `file`. */
  set: RuleSet;
  lines: Int32Array;
  /** By a URL's index. */
  conflicts: Map<number, Conflict>;
  fileOf: (site: string) => RobotsFile | null;
}

/** Tests one URL at a time, each by the file of its host. */
export interface Judge extends Pick<Judgement, 'fileOf'> {
  winnerAt: (site: string, path: string) => Rule | null;
  conflictAt: (site: string, facts: PageFacts, isBlocked: boolean) => Conflict | undefined;
}

export function createJudge(files: HostFiles, crawler: Crawler): Judge {
  const { file, host, others, staging = [] } = files;
  const fileOf = perSite((site) =>
    isOnHost(site, host) ? file : (others?.get(hostOf(site)) ?? null),
  );
  const setOf = perSite((site) => {
    const governing = fileOf(site);
    return governing && ruleSetFor(governing, crawler);
  });
  function winnerAt(site: string, path: string): Rule | null {
    const set = setOf(site);
    return set && set.winner(set.reading.comparable(path));
  }
  const conflictOf = conflictFinder(crawler);
  const isStaging = (site: string): boolean => staging.includes(hostOf(site) || host);
  function conflictAt(own: string, facts: PageFacts, isBlocked: boolean): Conflict | undefined {
    const isOffLimits = ({ site, path }: Address): boolean =>
      Boolean(winnerAt(site, path)?.blocks) || (isStaging(site) && !isStaging(own));
    return fileOf(own) ? conflictOf(facts, isBlocked, isOffLimits) : undefined;
  }
  return { fileOf, winnerAt, conflictAt };
}

function lineOf(winner: Rule | null): number {
  return (winner?.source?.number ?? 0) * (winner?.blocks ? -1 : 1);
}

/** Gives the deciding line of single URLs of a list, for any crawler. */
export function lineFinder(
  list: UrlList,
  files: HostFiles,
): (agent: string, index: number) => number {
  const judges = new Map<string, Judge>();
  return (agent, index) => {
    const judge = getOrCreate(judges, agent, () => createJudge(files, resolveCrawler(agent)));
    return lineOf(judge.winnerAt(list.sites[index] ?? '', list.paths[index] ?? ''));
  };
}

/** Who is meant to fetch a URL, going by the files that list it. */
export function fetchersOf(list: UrlList, index: number): string[] {
  const own = list.listingsOf(index).flatMap((listing) => LISTING_CRAWLERS[listing]);
  return list.notForSearch.has(index) ? own : [MAIN_CRAWLER, ...own];
}

/**
 * Turns the main crawler's verdicts into those of each URL's own crawlers. Of several it takes the one
 * with the worst news: newly blocked, then blocked, then newly allowed.
 */
export function forOwnCrawlers(
  list: UrlList,
  main: [now: Judgement, before: Judgement],
): [now: Judgement, before: Judgement] {
  const rows = new Set(LISTINGS.flatMap((listing) => [...list.listings[listing]]));
  if (rows.size === 0 || main[0].agent !== MAIN_CRAWLER) return main;
  const agents = new Map<number, string>();
  const now = { ...main[0], agents, lines: main[0].lines.slice() };
  const before = { ...main[1], agents, lines: main[1].lines.slice() };
  const lineNow = lineFinder(list, now);
  const lineBefore = lineFinder(list, before);
  for (const row of rows) {
    const verdicts = fetchersOf(list, row).map((agent) => ({
      agent,
      is: lineNow(agent, row),
      was: lineBefore(agent, row),
    }));
    const worst =
      verdicts.find(({ is, was }) => is < 0 && was >= 0) ??
      verdicts.find(({ is }) => is < 0) ??
      verdicts.find(({ was }) => was < 0) ??
      verdicts[0];
    if (!worst || worst.agent === MAIN_CRAWLER) continue;
    agents.set(row, worst.agent);
    now.lines[row] = worst.is;
    before.lines[row] = worst.was;
  }
  return [now, before];
}

/** Whether two crawlers weigh the same rules in the same way, in every host's file. */
function haveSameRules({ file, others }: HostFiles, a: Crawler, b: Crawler): boolean {
  const rulesOf = (own: RobotsFile, crawler: Crawler): string =>
    ruleSetFor(own, crawler)
      .rules.flatMap(({ source, pattern, blocks }) =>
        source ? [source.number, pattern, blocks] : [],
      )
      .join();
  return (
    [a, b].every((crawler) => isProvable(crawler) && !('lengthOf' in readingOf(crawler))) &&
    [file, ...(others?.values() ?? [])].every((own) => rulesOf(own, a) === rulesOf(own, b))
  );
}

/** Where readings differ even under the same rules. */
const oddRowsOf = memoize(({ paths }: UrlList): number[] => {
  const rows: number[] = [];
  paths.forEach(
    (path, row) => (path.includes('%') || path.startsWith('/robots.txt')) && rows.push(row),
  );
  return rows;
});

const linesBeside = memoize<Judgement, Map<string, Int32Array>>(() => new Map());

/** Another crawler's verdicts on the same files. Most follow the same group, and then need no second pass. */
export function linesFor(list: UrlList, known: Judgement, crawler: Crawler): Int32Array {
  return getOrCreate(linesBeside(known), JSON.stringify(crawler), () => {
    const { winnerAt } = createJudge(known, crawler);
    const lineAt = (row: number): number =>
      lineOf(winnerAt(list.sites[row] ?? '', list.paths[row] ?? ''));
    if (!haveSameRules(known, known.crawler, crawler))
      return known.lines.map((_, row) => lineAt(row));
    const differing = oddRowsOf(list).filter((row) => lineAt(row) !== known.lines[row]);
    const lines = differing.length > 0 ? known.lines.slice() : known.lines;
    for (const row of differing) lines[row] = lineAt(row);
    return lines;
  });
}

function judgeAfresh(list: UrlList, files: HostFiles, crawler: Crawler): Judgement {
  const { fileOf, winnerAt, conflictAt } = createJudge(files, crawler);
  const lines = new Int32Array(list.size);
  for (let at = 0; at < list.size; at++)
    lines[at] = lineOf(winnerAt(list.sites[at] ?? '', list.paths[at] ?? ''));

  const conflicts = new Map<number, Conflict>();
  for (const [index, facts] of list.facts) {
    const conflict = conflictAt(list.sites[index] ?? '', facts, (lines[index] ?? 0) < 0);
    if (conflict) conflicts.set(index, conflict);
  }
  return {
    ...files,
    crawler,
    agent: nameOf(crawler),
    set: ruleSetFor(files.file, crawler),
    lines,
    conflicts,
    fileOf,
  };
}

/** The draft's and the baseline's, for two search engines and the tested crawler. */
const KEPT_JUDGEMENTS = 6;

/** The last used first. */
const recentOf = memoize<UrlList, { key: unknown[]; judgement: Judgement }[]>(() => []);

/** The table, the map and the audit all ask for the same verdicts, and an edit leaves the baseline's as they were. */
export function judgeAll(list: UrlList, files: HostFiles, crawler: Crawler): Judgement {
  const { file, host, others = [], staging = [] } = files;
  const texts = [...others].flatMap(([other, { text }]) => [other, text]);
  const key = [
    JSON.stringify([crawler, host, staging, list.size, texts.length]),
    file.text,
    ...texts,
  ];
  const recent = recentOf(list);
  const at = recent.findIndex((each) => key.every((part, index) => part === each.key[index]));
  const [entry = { key, judgement: judgeAfresh(list, files, crawler) }] =
    at < 0 ? [] : recent.splice(at, 1);
  recent.unshift(entry);
  recent.splice(KEPT_JUDGEMENTS);
  return entry.judgement;
}

/** A robots.txt, with what it is compared with. */
export interface Versions {
  file: RobotsFile;
  baseline: RobotsFile | null;
}

/** The files of all of a site's hosts. */
export interface SiteFiles extends Versions {
  host: string;
  others: ReadonlyMap<string, Versions>;
  staging: readonly string[];
}

/** Every host's file as it is now, or every host's baseline. */
export function filesAt(time: 'now' | 'before', site: SiteFiles): HostFiles {
  const pick = ({ file, baseline }: Versions): RobotsFile =>
    time === 'before' ? (baseline ?? file) : file;
  return {
    file: pick(site),
    host: site.host,
    others: new Map([...site.others].map(([host, versions]) => [host, pick(versions)])),
    staging: site.staging,
  };
}

export function judgeBoth(
  list: UrlList,
  site: SiteFiles,
  crawler: Crawler,
): [now: Judgement, before: Judgement] {
  return [
    judgeAll(list, filesAt('now', site), crawler),
    judgeAll(list, filesAt('before', site), crawler),
  ];
}

/** Whether any host's file differs from its baseline. */
export function isEdited(site: SiteFiles): boolean {
  return [site, ...site.others.values()].some(
    ({ file, baseline }) => baseline && baseline.text !== file.text,
  );
}

export function isNewConflict(index: number, now: Judgement, before: Judgement): boolean {
  const conflict = now.conflicts.get(index);
  return conflict !== undefined && conflict !== before.conflicts.get(index);
}
