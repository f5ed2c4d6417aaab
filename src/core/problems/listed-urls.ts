import { groupBy, memoize } from '../base/memo.ts';
import { code, say, type Message } from '../base/text/message.ts';
import { count } from '../base/text/words.ts';
import { scopesOf } from '../edits/scopes.ts';
import { readable } from '../effects/phrases.ts';
import type { Conflict } from '../evidence/lists/conflicts.ts';
import { perSite, rowsOn } from '../evidence/lists/hosts.ts';
import { isNewConflict } from '../evidence/lists/judge.ts';
import { UrlList } from '../evidence/lists/url-list.ts';
import { hostOf } from '../robots/match/url.ts';
import { judgementsIn, siteBlockLineOf, type Evidence } from './evidence.ts';
import {
  allowanceOf,
  isIntended,
  MAX_EXAMPLES,
  removalOf,
  type AuditRule,
  type Problem,
} from './problem.ts';
import type { AuditCode } from './silencers.ts';

/** More Allow lines than this would clutter the file, and the rule itself is then what is wrong. */
export const MAX_EXCEPTIONS = 10;

/** For a problem's words. `example` has the most weight, and is a path where it is on the file's own host. */
type Describe = (urls: {
  count: number;
  weight: number;
  example: Message;
}) => Pick<Problem, 'severity' | 'rank' | 'title' | 'message' | 'advice'> & Partial<Problem>;

/** The few with the most weight, without sorting a million. */
function heaviestOf(rows: readonly number[], { weights }: UrlList): number[] {
  const top: number[] = [];
  for (const row of rows) {
    const weight = weights[row] ?? 0;
    if (top.length === MAX_EXAMPLES && weight <= (weights[top.at(-1) ?? 0] ?? 0)) continue;
    const place = top.findIndex((other) => (weights[other] ?? 0) < weight);
    top.splice(place < 0 ? top.length : place, 0, row);
    top.length = Math.min(top.length, MAX_EXAMPLES);
  }
  return top;
}

/**
 * The problem with some rows of the list. It leaves out those that a comment silences, and those of a host
 * that is blocked as a whole or is for staging, which has one problem of its own.
 */
export function problemWithRows(
  evidence: Evidence,
  problem: AuditCode,
  all: Iterable<number>,
  describe: Describe,
  { list, now, before } = judgementsIn(evidence),
): ReturnType<AuditRule> {
  const openFileOf = perSite((site) => {
    const file = now.fileOf(site);
    const isStaging = evidence.staging.includes(hostOf(site) || evidence.host);
    return file && !isStaging && siteBlockLineOf(file) === null ? file : null;
  });
  const blockerOf = (row: number): number | null => Math.max(0, -(now.lines[row] ?? 0)) || null;
  const rows = [...all].filter((row) => {
    const file = openFileOf(list.sites[row] ?? '');
    return file && !isIntended(file, blockerOf(row), problem);
  });
  const examples = heaviestOf(rows, list);
  const [first] = examples;
  if (first === undefined) return [];

  const isOwn = rowsOn(list, evidence.host);
  const blocked = rows.filter((row) => blockerOf(row) !== null);
  const own = blocked.filter(isOwn);
  const lines = [...new Set(own.flatMap((row) => blockerOf(row) ?? []))].sort((a, b) => a - b);
  const byHost = groupBy(
    blocked.filter((row) => !isOwn(row)),
    (row) => hostOf(list.sites[row] ?? ''),
  );
  const patterns = (): string[] =>
    own.flatMap((row) => scopesOf(list.paths[row] ?? '')[0]?.patterns ?? []);
  const weight = rows.reduce((sum, row) => sum + (list.weights[row] ?? 0), 0);
  const example = code(readable(isOwn(first) ? (list.paths[first] ?? '') : list.urlAt(first)));
  const facts = {
    lines,
    count: rows.length,
    weight,
    examples: examples.map((row) => list.urlAt(row)),
    details: [...byHost].map(
      ([host, { length }]) =>
        say`The robots.txt of ${code(host)} blocks ${count(length, 'of these URLs', 'of these URLs')}.`,
    ),
    isNew:
      evidence.baseline === null ||
      rows.some(
        (row) =>
          isNewConflict(row, now, before) ||
          (blockerOf(row) !== null && (before.lines[row] ?? 0) >= 0),
      ),
    fix:
      own.length > 0 && own.length <= MAX_EXCEPTIONS
        ? allowanceOf(
            own.length === 1 ? 'Allow this URL' : 'Allow these URLs',
            patterns(),
            now.agent,
          )
        : removalOf(evidence.file, lines),
  };
  return [{ ...facts, ...describe({ count: rows.length, weight, example }), code: problem }];
}

export function rowsWith(evidence: Evidence, ...kinds: Conflict[]): number[] {
  const { conflicts } = judgementsIn(evidence).now;
  return [...conflicts].flatMap(([row, conflict]) => (kinds.includes(conflict) ? row : []));
}

/** The rows that are blocked, and were not allowed by a baseline. */
export const longBlockedRows = memoize((evidence: Evidence): number[] => {
  const { now, before } = judgementsIn(evidence);
  const rows: number[] = [];
  now.lines.forEach((line, row) => {
    if (line < 0 && (before.lines[row] ?? 0) < 0) rows.push(row);
  });
  return rows;
});

/** The blocked files that an allowed page is known to load. */
export const blockedResourceRows = memoize((evidence: Evidence): number[] => {
  const { list, now } = judgementsIn(evidence);
  const isBlocked = (row: number): boolean => (now.lines[row] ?? 0) < 0;
  return [...list.facts].flatMap(([row, { resource, loadedBy }]) =>
    resource && isBlocked(row) && !loadedBy?.every(isBlocked) ? row : [],
  );
});
