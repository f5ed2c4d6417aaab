import { nameOf } from '../crawlers/catalogue.ts';
import { RuleSet, ruleSetFor } from '../match/rule-set.ts';
import { hostOf, type Address } from '../match/url.ts';
import type { Crawler } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { conflictFinder, type Conflict } from './conflicts.ts';
import { isOnHost, perSite } from './hosts.ts';
import { UrlList } from './url-list.ts';

/** The robots.txt of each host that has one. */
export interface HostFiles {
  file: RobotsFile;
  /** The host that `file` is for. */
  host: string;
  others?: ReadonlyMap<string, RobotsFile>;
}

/** The verdicts on a list. Each is a deciding line: negative where blocked, 0 for no rule or no file. */
export interface Judgement extends HostFiles {
  /** The crawler's name. */
  agent: string;
  /** Its rules in `file`. */
  set: RuleSet;
  lines: Int32Array;
  /** By a URL's index. */
  conflicts: Map<number, Conflict>;
  fileOf: (site: string) => RobotsFile | null;
}

export function judgeAll(list: UrlList, files: HostFiles, crawler: Crawler): Judgement {
  const { file, host, others } = files;
  const fileOf = perSite((site) =>
    isOnHost(site, host) ? file : (others?.get(hostOf(site)) ?? null),
  );
  const setOf = perSite((site) => {
    const governing = fileOf(site);
    return governing && ruleSetFor(governing, crawler);
  });
  function lineFor(site: string, path: string): number {
    const set = setOf(site);
    const winner = set?.winner(set.reading.comparable(path));
    return (winner?.source?.number ?? 0) * (winner?.blocks ? -1 : 1);
  }

  const lines = new Int32Array(list.size);
  for (let at = 0; at < list.size; at++)
    lines[at] = lineFor(list.sites[at] ?? '', list.paths[at] ?? '');

  const conflicts = new Map<number, Conflict>();
  const conflictOf = conflictFinder(crawler);
  const isBlocked = ({ site, path }: Address): boolean => lineFor(site, path) < 0;
  for (const [index, facts] of list.facts) {
    const conflict =
      fileOf(list.sites[index] ?? '') && conflictOf(facts, (lines[index] ?? 0) < 0, isBlocked);
    if (conflict) conflicts.set(index, conflict);
  }
  return {
    ...files,
    agent: nameOf(crawler),
    set: ruleSetFor(file, crawler),
    lines,
    conflicts,
    fileOf,
  };
}

export function isNewConflict(index: number, now: Judgement, before: Judgement): boolean {
  const conflict = now.conflicts.get(index);
  return conflict !== undefined && conflict !== before.conflicts.get(index);
}
