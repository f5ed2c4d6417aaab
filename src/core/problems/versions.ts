import { getOrCreate, groupBy } from '../base/memo.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { ruleSetFor } from '../robots/match/rule-set.ts';
import { linesAt, type RobotsFile } from '../robots/syntax/parse.ts';
import { listIn, versionsOn, type Evidence } from './evidence.ts';
import type { LintFinding } from './lint.ts';
import type { Finding, ProblemRule } from './rule.ts';

// Tells the findings on one version of the files from those on another.

/** A finding, with who found it and where. */
export interface Found extends Finding, Partial<Pick<LintFinding, 'alsoOn' | 'index'>> {
  rule: ProblemRule;
  host: string;
  /** Its rule's, among all rules. Two rules can share a code. */
  place: number;
}

type Placed = Omit<Found, 'host' | 'place'>;

/** A line is known by its value, since an edit moves and respells lines. */
export function valuesOf(file: RobotsFile, { line, alsoOn = [] }: Placed): string[] {
  return line ? [line, ...linesAt(file, alsoOn)].map(({ value }) => value.toLowerCase()) : [''];
}

export function subjectsOf(file: RobotsFile, finding: Placed): string[] {
  return finding.subjects ?? finding.urls ?? valuesOf(file, finding);
}

/**
 * Returns the function that says which share of a finding's subjects some other findings lack. Each of
 * those accounts for one, so a copy of a broken line is a problem of its own.
 */
export function matcherOf(
  others: readonly Placed[],
  otherFile: RobotsFile,
  file: RobotsFile,
  identify = subjectsOf,
): (finding: Placed) => number {
  const unused = groupBy(
    others.flatMap((other) =>
      identify(otherFile, other).map((subject) => ({
        severity: other.severity,
        key: `${other.rule.code} ${subject}`,
      })),
    ),
    ({ key }) => key,
  );
  return (finding) => {
    const subjects = identify(file, finding);
    const missing = subjects.filter((subject) => {
      const was = unused.get(`${finding.rule.code} ${subject}`)?.pop()?.severity;
      return was !== 'error' && was !== finding.severity;
    });
    return missing.length / subjects.length;
  };
}

/** For each rule and crawler, a mark on each row that its findings have. A set of a million would be slow. */
function rowMarksOf(findings: readonly Found[], size: number): Map<string, Uint8Array> {
  const marks = new Map<string, Uint8Array>();
  for (const finding of findings)
    for (const crawler of finding.rows ? (finding.crawlers ?? ['']) : []) {
      const own = getOrCreate(marks, keyOfRows(finding, crawler), () => new Uint8Array(size));
      for (const row of finding.rows ?? []) own[row] = 1;
    }
  return marks;
}

function keyOfRows({ rule, harm }: Found, crawler: string): string {
  return `${rule.code} ${harm} ${crawler}`;
}

/** The findings on one version. */
export interface Run {
  evidence: Evidence;
  findings: Found[];
}

/**
 * Splits a run's findings into what the other run lacks and what it has too. A finding that cannot be
 * split is its own where `part` of it is.
 */
export function compareRuns(
  run: Run,
  other: Run,
  part: 'any' | 'all',
): Record<'own' | 'shared', Found[]> {
  const result = { own: [] as Found[], shared: [] as Found[] };
  const marks = rowMarksOf(other.findings, listIn(run.evidence).size);
  for (const [host, findings] of groupBy(run.findings, (finding) => finding.host)) {
    const otherFile = versionsOn(other.evidence, host).file;
    const others = other.findings.filter((each) => each.host === host && !each.rows);
    const shareMissing = matcherOf(others, otherFile, versionsOn(run.evidence, host).file);
    for (const finding of findings) {
      const { rows, samples, crawlers = [''] } = finding;
      if (rows) {
        const lacks = (crawler: string): ((row: number) => boolean) => {
          const marked = marks.get(keyOfRows(finding, crawler));
          return (row) => !marked?.[row];
        };
        const losers = crawlers.filter((crawler) => rows.some(lacks(crawler)));
        const tests = losers.map(lacks);
        const split = groupBy(rows, (row) => tests.some((test) => test(row)));
        const [own, shared] = [split.get(true), split.get(false)];
        if (own) result.own.push({ ...finding, rows: own, crawlers: finding.crawlers && losers });
        if (shared) result.shared.push({ ...finding, rows: shared });
        continue;
      }
      // The other run has made up other URLs, so these are tested against its file.
      const isAllowed = (path: string): boolean =>
        crawlers.some((name) => !ruleSetFor(otherFile, resolveCrawler(name)).winner(path)?.blocks);
      const share = samples
        ? samples.filter(isAllowed).length / samples.length
        : shareMissing(finding);
      result[share === 1 || (share > 0 && part === 'any') ? 'own' : 'shared'].push(finding);
    }
  }
  return result;
}
