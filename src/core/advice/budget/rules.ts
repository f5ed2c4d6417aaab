import { getOrCreate } from '../../base/memo.ts';
import { pad } from '../../edits/aim.ts';
import { blockerIn } from '../../evidence/logs/statuses.ts';
import type { Visited } from '../../evidence/logs/totals.ts';
import { matches, toGlob } from '../../robots/match/glob.ts';
import { RuleSet } from '../../robots/match/rule-set.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { differences } from '../../robots/proof/differences.ts';
import { directive } from '../../robots/readings/fields.ts';
import { scanLines } from '../../robots/syntax/scan.ts';
import { hitsOf, type UrlGroup } from './patterns.ts';
import { scopeOf } from './templates.ts';
import { isTrap } from './traits.ts';
import { fileTypeOf, sampleOf } from './url-parts.ts';

/** A pattern that needs more exceptions than this is the wrong pattern. */
const MAX_ALLOWS = 6;
const MAX_LINES = 20;
const MAX_CANDIDATES = 200;
const SAMPLED_URLS = 2000;
/** Of a trap's requests. A rule that stops fewer is not worth its lines. */
const LEAST_GAIN = 0.01;

function joined(scope: string, ending: string): string {
  return (scope + ending)
    .replace(/\*\?\*&/, '*&')
    .replace(/\*+/g, '*')
    .replace(/\*$/, '');
}

/** Where a group's URLs start. */
function scopesOf({ template, languages }: UrlGroup, scope = scopeOf(template)): string[] {
  const prefixes =
    [...languages].filter(Boolean).length > 1
      ? ['/*', ...(languages.has('') ? [''] : [])]
      : [...languages];
  return [
    ...new Set(
      prefixes.map((prefix) => (prefix && scope.startsWith('/*') ? scope : prefix + scope)),
    ),
  ];
}

/** The ways to place some groups' rules, the narrowest first: each on its own template, in its section, and anywhere. */
function placementsOf(groups: readonly UrlGroup[]): ((group: UrlGroup) => string[])[] {
  const inSection = (group: UrlGroup): string[] => {
    const section = /^[^{…]*(?=[{…])/.exec(group.template)?.[0];
    return section ? scopesOf(group, `${section}*`) : scopesOf(group);
  };
  // A part of a path that shows under several templates is one of the whole site.
  const isLocal = groups.some(
    ({ isLocal, kind, subject }) =>
      !isTrap(kind) || (isLocal === true && !(subject.startsWith('/') && groups.length > 1)),
  );
  return isLocal ? [scopesOf] : [scopesOf, inSection, () => ['/*']];
}

/** Patterns that are taken together, such as a parameter in first and in any later place. */
function candidatesFor(group: UrlGroup, scopes: string[]): string[][] {
  return [...group.endings.values()]
    .flatMap((endings) =>
      scopes.map((scope) =>
        endings.length > 0
          ? endings.map((ending) => joined(scope, ending))
          : [`${scope}$`.replace(/\*\$$/, '')],
      ),
    )
    .filter((patterns) => patterns.every((pattern) => /[^/*$]/.test(pattern)));
}

/** Finds rules that block some groups, and none of some paths. */
export class RuleFinder {
  private readonly openers = new Map<string, boolean>();

  constructor(private readonly set: RuleSet) {}

  /** By the one matcher, with the crawler's present rules still in force. */
  blockerWith(rules: readonly string[]): (path: string) => number {
    return blockerIn(this.setWith(rules));
  }

  /** Whole lines for the groups of one subject: those that stop the most, and of those the fewest. `kept` are allowed now, and stay so. */
  rulesFor(
    groups: readonly UrlGroup[],
    open: readonly Visited[],
    kept: readonly string[],
  ): string[] {
    const sample = sampleOf(open, SAMPLED_URLS);
    const options = placementsOf(groups).map((placement) => {
      const candidates = groups.flatMap((group) => candidatesFor(group, placement(group)));
      return this.cover(
        [...new Map(candidates.map((each) => [each.join(), each])).values()],
        sample,
        kept,
      );
    });
    const most = Math.max(...options.map(({ hits }) => hits));
    const good = options.filter(({ hits }) => hits >= most * (1 - LEAST_GAIN));
    return good.sort((a, b) => a.rules.length - b.rules.length)[0]?.rules ?? [];
  }

  /** Takes whatever stops the most further requests, while that is worth its lines. */
  private cover(
    candidates: string[][],
    sample: readonly Visited[],
    kept: readonly string[],
  ): { rules: string[]; hits: number } {
    const left = new Set(sample);
    const rules = new Set<string>();
    const gainOf = (stopped: Visited[]): number => hitsOf(stopped.filter((page) => left.has(page)));
    const waiting = candidates.slice(0, MAX_CANDIDATES).map((patterns) => {
      const globs = patterns.map((pattern) => toGlob(pattern, String));
      return {
        patterns,
        stopped: sample.filter(({ path }) => globs.some((glob) => matches(glob, path))),
      };
    });
    while (rules.size < MAX_LINES) {
      const gains = new Map(waiting.map((each) => [each, gainOf(each.stopped)]));
      const best = waiting.sort((a, b) => (gains.get(b) ?? 0) - (gains.get(a) ?? 0)).shift();
      if (!best || gainOf(best.stopped) <= hitsOf(sample) * LEAST_GAIN) break;
      const lines = this.withExceptions(best.patterns, kept);
      const blocker = this.blockerWith(lines);
      const stopped = best.stopped.filter(({ path }) => blocker(path) > 0);
      for (const page of stopped) left.delete(page);
      if (stopped.length > 0) for (const line of lines) rules.add(line);
    }
    return { rules: [...rules].sort(), hits: hitsOf(sample) - hitsOf([...left]) };
  }

  private setWith(rules: readonly string[]): RuleSet {
    return RuleSet.of(this.set.reading, scanLines(rules.join('\n')), [...this.set.blocks]);
  }

  /** An Allow can outrank a rule that is there, as `/*.css?` does `/admin/`. */
  private opensAnything(pattern: string): boolean {
    return getOrCreate(this.openers, pattern, () => {
      const widened = this.setWith([directive('allow', pattern)]);
      return !differences(this.set, widened, new Budget()).next().done;
    });
  }

  /** None where the exceptions would be too many, or where one would open what the file blocks. */
  private withExceptions(patterns: string[], kept: readonly string[]): string[] {
    const exceptions: string[] = [];
    const spared: string[] = [];
    for (const pattern of patterns) {
      const glob = toGlob(pattern, String);
      for (const path of kept) {
        if (!matches(glob, path)) continue;
        spared.push(path);
        if (exceptions.some((each) => matches(toGlob(each, String), path))) continue;
        const exception = exceptionsFor(path, pattern).find((each) => !this.opensAnything(each));
        if (exception === undefined || exceptions.push(exception) > MAX_ALLOWS) return [];
      }
    }
    const lines = [
      ...exceptions.map((pattern) => directive('allow', pattern)),
      ...patterns.map((pattern) => directive('disallow', pattern)),
    ];
    return spared.some(this.blockerWith(lines)) ? [] : lines;
  }
}

/** Allow patterns that would spare a path, the widest first. One for a type also covers the files that the log lacks. */
function exceptionsFor(path: string, pattern: string): string[] {
  const [base = '', query] = path.split('?', 2);
  const type = query !== undefined && /[?&]/.test(pattern) ? fileTypeOf(base) : null;
  const folders = type ? ['/', /^\/[^/*$]+\//.exec(base)?.[0], /^[^*$]*\//.exec(base)?.[0]] : [];
  return [
    ...folders.flatMap((folder) => (folder ? pad(`${folder}*${type}?`, pattern.length) : [])),
    `${path}$`,
  ];
}
