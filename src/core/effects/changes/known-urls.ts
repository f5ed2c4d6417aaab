import { getOrCreate } from '../../base/memo.ts';
import type { Listing } from '../../robots/crawlers/roles.ts';
import { RuleBlock, RuleSet } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { unsharedRules } from '../../robots/proof/unshared.ts';
import { hasProof } from '../../robots/readings/reading.ts';
import type { NeededKind } from '../url-samples.ts';

/** The URLs that a site is known to have, as parallel arrays: a list can hold millions. */
export interface KnownUrls {
  /** Empty where it is not known. */
  host: string;
  paths: readonly string[];
  /** In `metric`, such as clicks. */
  weights: readonly number[];
  metric: string | null;
  /** They come from a list, and not from checks alone. */
  isListed: boolean;
  /** The owner wants it crawled: it is in a sitemap, has visitors or has a check. */
  isProtected: (index: number) => boolean;
  /** Where it is protected only for the crawlers of some listings, those. */
  onlyListedIn: (index: number) => Listing[];
  /** A page was seen to load it. */
  isRecorded: (index: number) => boolean;
  /** Undefined where its tags were not seen. */
  hasOtherCanonical: (index: number) => boolean | undefined;
  kindOf: (index: number) => NeededKind | undefined;
}

/** Some of the known URLs. */
export interface UrlCount {
  count: number;
  weight: number;
  /** The one with the most weight. */
  example: string;
  exampleWeight: number;
}

export function addCount(sum: UrlCount | null, more: UrlCount): UrlCount {
  if (!sum) return more;
  const { example, exampleWeight } = more.exampleWeight > sum.exampleWeight ? more : sum;
  return {
    count: sum.count + more.count,
    weight: sum.weight + more.weight,
    example,
    exampleWeight,
  };
}

export function sumOf(counts: readonly (UrlCount | null | undefined)[]): UrlCount | null {
  return counts.reduce<UrlCount | null>((sum, urls) => (urls ? addCount(sum, urls) : sum), null);
}

/** The known URLs that pass from one deciding rule to another, and get the other verdict. */
export interface ChangedUrls {
  before: Rule | null;
  after: Rule | null;
  all: UrlCount | null;
  /** By the listing whose crawlers they are protected for, or null for all crawlers. */
  protected: Map<Listing | null, UrlCount>;
  /** The first of each kind. */
  kinds: Map<NeededKind, string>;
}

export function changedUrls(known: KnownUrls, before: RuleSet, after: RuleSet): ChangedUrls[] {
  const byRules = new Map<Rule | null, Map<Rule | null, ChangedUrls>>();
  // Only a rule that came or went can change a verdict, and those are few.
  const edited = [...unsharedRules(after, before), ...unsharedRules(before, after)];
  const screen = hasProof(after.reading)
    ? new RuleSet(after.reading, [new RuleBlock(edited)])
    : null;
  known.paths.forEach((path, index) => {
    const compared = after.reading.comparable(path);
    if (screen && !screen.winner(compared)) return;
    const was = before.winner(compared);
    const is = after.winner(compared);
    if (Boolean(was?.blocks) === Boolean(is?.blocks)) return;
    const changed = getOrCreate(
      getOrCreate(byRules, was, () => new Map<Rule | null, ChangedUrls>()),
      is,
      (): ChangedUrls => ({
        before: was,
        after: is,
        all: null,
        protected: new Map(),
        kinds: new Map(),
      }),
    );
    const weight = known.weights[index] ?? 0;
    const one = { count: 1, weight, example: path, exampleWeight: weight };
    changed.all = addCount(changed.all, one);
    if (known.isProtected(index)) {
      const listings = known.onlyListedIn(index);
      for (const listing of listings.length > 0 ? listings : [null])
        changed.protected.set(listing, addCount(changed.protected.get(listing) ?? null, one));
    }
    const kind = known.kindOf(index);
    if (kind && !changed.kinds.has(kind)) changed.kinds.set(kind, path);
  });
  return [...byRules.values()].flatMap((byAfter) => [...byAfter.values()]);
}
