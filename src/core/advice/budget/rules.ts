import { getOrCreate, groupBy } from '../../base/memo.ts';
import { pad } from '../../edits/aim.ts';
import { blockerIn } from '../../evidence/logs/statuses.ts';
import type { Visited } from '../../evidence/logs/totals.ts';
import { matches, toGlob } from '../../robots/match/glob.ts';
import { RuleSet } from '../../robots/match/rule-set.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { differences } from '../../robots/proof/differences.ts';
import { directive } from '../../robots/readings/fields.ts';
import { scanLines } from '../../robots/syntax/scan.ts';
import { hitsOf, type Group } from './patterns.ts';
import { fileTypeOf, sampleOf } from './sample.ts';
import { scopeOf } from './templates.ts';
import type { Trait } from './trait.ts';

/** Whole lines that close one crawl trap. */
export interface TrapRules extends Pick<Trait, 'kind' | 'subject'> {
  rules: string[];

  /** They name no parameter. */
  isBroad?: boolean;
}

type Name = Pick<TrapRules, 'kind' | 'subject' | 'isBroad'>;

/** One Disallow pattern, and the sampled URLs of traps that it matches. */
interface Candidate extends Name {
  pattern: string;
  stopped: Visited[];
}

const MAX_LINES = 25;
/** A pattern that needs more exceptions than this is the wrong pattern. */
const MAX_ALLOWS = 6;
const MAX_TRAPS = 60;
const SAMPLED_URLS = 5000;
/** Of all the crawler's requests, for each line. */
const LEAST_GAIN = 0.002;
/** A rule that names no parameter has to replace this many that do. */
const MIN_TRAITS_FOR_BROAD = 3;

function joined(scope: string, ending: string): string {
  return (scope + ending)
    .replace(/\*\?\*&/, '*&')
    .replace(/\*+/g, '*')
    .replace(/\*$/, '');
}

/** Where a group's URLs start. */
function scopesOf({ template, languages }: Group, scope = scopeOf(template)): string[] {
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

/** The group's own place, its section, and the whole site. */
function wideningScopes(group: Group): string[] {
  const section = /^[^{…]*(?=[{…])/.exec(group.template)?.[0];
  return [...scopesOf(group), ...(section ? scopesOf(group, `${section}*`) : []), '/*'];
}

/** The fewest plain patterns that match a group's URLs. Empty where only the whole site would. */
function patternsFor(group: Group): string[] {
  const { trait, pages } = group;
  const own = scopesOf(group).flatMap((scope) =>
    trait.endings.length > 0
      ? trait.endings.map((ending) => joined(scope, ending))
      : `${scope}$`.replace(/\*\$$/, ''),
  );
  let left = sampleOf(pages, 500);
  return own.filter((pattern) => {
    const glob = toGlob(pattern, String);
    const before = left.length;
    if (!/[^/*]/.test(pattern) || trait.kind === 'crawler-file') return false;
    left = left.filter(({ path }) => !matches(glob, path));
    return left.length < before;
  });
}

function candidatesFor(
  traps: readonly Group[],
  sample: readonly Visited[],
  mayBeBroad: boolean,
): Candidate[] {
  const found = new Map<string, Name>();
  for (const level of [scopesOf, wideningScopes])
    for (const group of traps) {
      const { kind, subject, endings, isLocal } = group.trait;
      for (const scope of (isLocal ? scopesOf : level)(group))
        for (const ending of endings)
          getOrCreate(found, joined(scope, ending), () => ({ kind, subject }));
    }
  const byScope = groupBy(
    traps
      .filter(({ trait }) => trait.label.startsWith('?'))
      .flatMap((group) => wideningScopes(group).map((scope) => ({ scope, group }))),
    ({ scope }) => scope,
  );
  for (const [scope, members] of mayBeBroad ? byScope : []) {
    const kind = members[0]?.group.trait.kind;
    if (
      !kind ||
      !/[^/*]/.test(scope) ||
      new Set(members.map(({ group }) => group.trait.subject)).size < MIN_TRAITS_FOR_BROAD
    )
      continue;
    for (const ending of ['?*&', '?'])
      getOrCreate(found, joined(scope, ending), () => ({
        kind,
        subject: `${scope}?`,
        isBroad: true,
      }));
  }
  return [...found]
    .filter(([pattern]) => /[^/*]/.test(pattern))
    .map(([pattern, name]) => {
      const glob = toGlob(pattern, String);
      return { ...name, pattern, stopped: sample.filter(({ path }) => matches(glob, path)) };
    })
    .filter(({ stopped }) => stopped.length > 0);
}

/** Finds rules that close traps and block none of some paths. */
export class RuleFinder {
  private readonly openers = new Map<string, boolean>();
  private readonly exceptions = new Map<string, string[] | null>();

  constructor(
    private readonly set: RuleSet,
    /** Allowed now, and to stay so. */
    private readonly untouchable: readonly string[],
    private readonly currentYears: readonly number[],
  ) {}

  /** By the one matcher, with the crawler's present rules still in force. */
  blockerWith(rules: readonly string[]): (path: string) => number {
    return blockerIn(this.setWith(rules));
  }

  /** Takes whatever stops the most further requests for its lines, while lines are left. */
  rulesFor(
    traps: readonly Group[],
    wasted: readonly Visited[],
    allHits: number,
    mayBeBroad: boolean,
  ): TrapRules[] {
    const sample = sampleOf(wasted, SAMPLED_URLS);
    const least = (allHits * LEAST_GAIN * hitsOf(sample)) / Math.max(1, hitsOf(wasted));
    const left = new Set(sample);
    let candidates = candidatesFor(traps.slice(0, MAX_TRAPS), sample, mayBeBroad);
    let chosen: Candidate[] = [];
    for (;;) {
      const gains = candidates
        .map((candidate) => ({
          candidate,
          gain: hitsOf(candidate.stopped.filter((page) => left.has(page))),
        }))
        .filter(({ gain }) => gain > Math.max(least, 2))
        .sort((a, b) => b.gain - a.gain);
      const lines = this.linesOf(chosen).length;
      let best: { candidate: Candidate; score: number } | null = null;
      for (const { candidate, gain } of gains) {
        if (best && gain <= best.score) break;
        const added = this.exceptionsTo(candidate)
          ? this.linesOf([...chosen, candidate]).length - lines
          : Infinity;
        // An exception is worth having, but costs the reader something.
        const score = gain / (1 + (added - 1) / 4);
        if (lines + added <= MAX_LINES && gain > least * added && score > (best?.score ?? 0))
          best = { candidate, score };
      }
      if (!best) break;
      for (const page of best.candidate.stopped) left.delete(page);
      chosen = withoutNeedless([...chosen, best.candidate]);
      candidates = gains.map(({ candidate }) => candidate);
    }
    return [...groupBy(chosen, ({ subject }) => subject).values()].flatMap((same) =>
      same.slice(0, 1).map(({ kind, subject, pattern, isBroad }) => ({
        kind,
        isBroad,
        // A part of a path is best named by the rule for it.
        subject: /^[/?]/.test(subject) ? pattern : subject,
        rules: this.linesOf(same),
      })),
    );
  }

  /** Blocks one group. They are safe for a trap, if exceptions can spare all else that they match. */
  rulesAround(group: Group): { rules: string[]; areSafe: boolean } {
    const { trait, pages } = group;
    const stopped = sampleOf(pages, 100);
    const own = patternsFor(group).map((pattern) => ({ ...trait, pattern, stopped }));
    if (!trait.isTrap)
      return { rules: own.map(({ pattern }) => directive('disallow', pattern)), areSafe: false };
    return { rules: this.linesOf(own), areSafe: own.every((each) => this.exceptionsTo(each)) };
  }

  private linesOf(candidates: readonly Candidate[]): string[] {
    const allowed = new Set(candidates.flatMap((each) => this.exceptionsTo(each) ?? []));
    return [
      ...[...allowed].map((pattern) => directive('allow', pattern)),
      ...candidates.map(({ pattern }) => directive('disallow', pattern)),
    ];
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

  /** A calendar's current months stay open, whether or not the log has them. */
  private yearsWithin({ kind, pattern, stopped }: Candidate): string[] {
    if (kind !== 'calendar') return [];
    const [, start = pattern, digits = ''] = /^(.*\/)(\d+)$/.exec(pattern) ?? [];
    const isYearFirst = digits !== '' || stopped.some(({ path }) => /=[12]\d{3}/.test(path));
    return this.currentYears
      .filter((year) => String(year).startsWith(digits))
      .map((year) => `${start}${isYearFirst ? '' : '*'}${year}`);
  }

  /** Null where they would be too many, or where one would open what the file blocks. */
  private exceptionsTo(candidate: Candidate): string[] | null {
    const { pattern } = candidate;
    return getOrCreate(this.exceptions, pattern, () => {
      const glob = toGlob(pattern, String);
      const patterns = this.yearsWithin(candidate);
      if (patterns.some((each) => this.opensAnything(each))) return null;
      const spared: string[] = [];
      for (const path of this.untouchable) {
        if (!matches(glob, path)) continue;
        spared.push(path);
        if (patterns.some((each) => matches(toGlob(each, String), path))) continue;
        const exception = exceptionsFor(path, pattern).find((each) => !this.opensAnything(each));
        if (exception === undefined || patterns.push(exception) > MAX_ALLOWS) return null;
      }
      const blocker = this.blockerWith([
        ...patterns.map((each) => directive('allow', each)),
        directive('disallow', pattern),
      ]);
      const works = !spared.some(blocker) && candidate.stopped.some(({ path }) => blocker(path));
      return works ? patterns : null;
    });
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

/** A later, broader pattern can make an earlier one needless. */
function withoutNeedless(chosen: Candidate[]): Candidate[] {
  const last = new Set(chosen.at(-1)?.stopped);
  return chosen.filter(
    (each, index) => index === chosen.length - 1 || !each.stopped.every((page) => last.has(page)),
  );
}
