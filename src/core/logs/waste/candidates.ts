import { pad } from '../../edits/aim.ts';
import { matches, toGlob } from '../../match/glob.ts';
import { RuleSet } from '../../match/rule-set.ts';
import { getOrCreate } from '../../memo.ts';
import { Budget } from '../../proof/budget.ts';
import { differences } from '../../proof/differences.ts';
import { directive } from '../../readings/fields.ts';
import { scanLines } from '../../syntax/scan.ts';
import { blockerIn } from '../activity.ts';
import { assetTypeOf, type Fetched, type Trap } from './trap.ts';

/** Lines for a crawler's group, and the requests that they stop. */
export interface Candidate {
  rules: string[];
  stopped: Fetched[];
  hits: number;
  /** The URLs that its Allow lines are for. */
  spared: string[];
}

/** A pattern that needs more exceptions than this is the wrong pattern. */
const MAX_ALLOWS = 6;
const MAX_PATTERNS = 8;
/** A pattern that stops less than this share of a trap is not worth its line. */
const LEAST_SHARE = 0.02;

export function hitsOf(pages: readonly Fetched[]): number {
  return pages.reduce((sum, { hits }) => sum + hits, 0);
}

/**
 * Allow patterns that would spare a path, the widest first. One line for a type also covers the
 * assets that the log lacks.
 */
function exceptionsFor(path: string, pattern: string): string[] {
  const type = assetTypeOf(path);
  const folders =
    type && path.includes('?') && pattern.includes('=')
      ? ['/', /^\/[^/?*$]+\//.exec(path)?.[0], /^[^?*$]*\//.exec(path)?.[0]]
      : [];
  return [
    ...folders.flatMap((folder) => (folder ? pad(`${folder}*.${type}?`, pattern.length) : [])),
    `${path}$`,
  ];
}

/** Finds rules that close traps and block none of some paths. */
export class CandidateFinder {
  private readonly openers = new Map<string, boolean>();

  constructor(
    private readonly set: RuleSet,
    private readonly untouchable: readonly string[],
  ) {}

  /** One for each of the trap's ways that works at all. */
  candidatesOf({ pages, ways }: Trap): Candidate[] {
    return ways.flatMap((patterns) => this.candidateBy(patterns, pages) ?? []);
  }

  /** By the one matcher, with the crawler's present rules still in force. */
  blockerWith(rules: readonly string[]): (path: string) => number {
    return blockerIn(this.setWith(rules));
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

  /** Null where they would be too many, or where one would open what the file blocks. */
  private exceptionsTo(pattern: string, spared: readonly string[]): Set<string> | null {
    const exceptions = new Set<string>();
    for (const path of spared) {
      const exception = exceptionsFor(path, pattern).find((each) => !this.opensAnything(each));
      if (exception === undefined || exceptions.add(exception).size > MAX_ALLOWS) return null;
    }
    return exceptions;
  }

  private candidateBy(patterns: string[], pages: Fetched[]): Candidate | null {
    const least = hitsOf(pages) * LEAST_SHARE;
    const usable = patterns
      .map((pattern) => ({ pattern, glob: toGlob(pattern, String) }))
      .map((each) => ({
        ...each,
        hits: hitsOf(pages.filter(({ path }) => matches(each.glob, path))),
      }))
      .filter(({ hits }) => hits > least)
      .flatMap(({ pattern, glob, hits }) => {
        const spared = this.untouchable.filter((path) => matches(glob, path));
        const exceptions = this.exceptionsTo(pattern, spared);
        return exceptions ? { pattern, hits, spared, exceptions } : [];
      });
    const taken = new Set(usable.toSorted((a, b) => b.hits - a.hits).slice(0, MAX_PATTERNS));
    const chosen = usable.filter((each) => taken.has(each));
    const rules = [
      ...new Set(
        chosen.flatMap(({ exceptions }) =>
          [...exceptions].map((pattern) => directive('allow', pattern)),
        ),
      ),
      ...chosen.map(({ pattern }) => directive('disallow', pattern)),
    ];
    const blocker = this.blockerWith(rules);
    const spared = [...new Set(chosen.flatMap((each) => each.spared))];
    const stopped = pages.filter(({ path }) => blocker(path) > 0);
    return stopped.length === 0 || spared.some(blocker)
      ? null
      : { rules, stopped, spared, hits: hitsOf(stopped) };
  }
}
