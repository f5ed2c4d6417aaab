import { groupBy } from '../../base/memo.ts';
import { matchesAfterPrefix } from './glob.ts';
import { byStrength, outranks, type Rule } from './rules.ts';
import { childAt, createTrie, nodeFor, type TrieNode } from './trie.ts';

/** From this many wildcard rules with one prefix, it pays to search a path for all their literals at once. */
const WORTH_SCREENING = 3;
/** Up to this many wildcard rules with one prefix are quicker to try than to look up. */
const FEW_WILDCARDS = 12;

/** Says which rules to judge a path without. */
export type Exclusion = (rule: Rule) => boolean;

/** The rules that share a prefix. */
interface Bucket {
  /** Tried one by one, strongest first. */
  listed: Rule[];
  /** A few wildcard rules, none of which can match a path in which `screen` finds nothing. */
  screened: { rules: Rule[]; screen: RegExp } | null;
  /** The rest, each under a literal that a path must contain for it to match. */
  byLiteral: Literals | null;
}

interface Literals {
  trie: TrieNode<LiteralEntry>;
  /** By character code, whether any literal starts so. Most of a path needs no look in the trie. */
  canStart: Uint8Array;
}

interface LiteralEntry {
  rules: Rule[];
  /** The search that last tried these rules, since a literal can recur in one path. */
  lastSearch: number;
}

/** Finds the winning rule for a path without trying the rules that cannot match it. */
export class RuleIndex {
  private readonly root = createTrie<Bucket>();
  private searches = 0;

  constructor(rules: readonly Rule[]) {
    const buckets: Bucket[] = [];
    for (const rule of rules) {
      const node = nodeFor(this.root, rule.prefix);
      if (!node.value) node.value = { listed: [rule], screened: null, byLiteral: null };
      else if (node.value.listed.push(rule) === 2) buckets.push(node.value);
    }
    buckets.forEach(organize);
  }

  /** `best` is a rule from elsewhere that matches, and wins unless one here outranks it. */
  winner(path: string, without: Exclusion | undefined, best: Rule | null): Rule | null {
    let position = 0;
    for (let node: TrieNode<Bucket> | undefined = this.root; node;) {
      position += node.label.length;
      const bucket: Bucket | null = node.value;
      if (bucket) {
        best = strongestMatch(bucket.listed, path, best, without);
        if (bucket.screened?.screen.test(path))
          best = strongestMatch(bucket.screened.rules, path, best, without);
        if (bucket.byLiteral)
          best = this.searchLiterals(bucket.byLiteral, path, position, best, without);
      }
      node = childAt(node, path, position);
    }
    return best;
  }

  /** Every rule that matches, in no order. */
  matching(path: string): Rule[] {
    const candidates: Rule[] = [];
    // With every rule left out, none can end the search early.
    this.winner(path, (rule) => candidates.push(rule) > 0, null);
    return candidates.filter((rule) => matchesAfterPrefix(rule, path));
  }

  private searchLiterals(
    { trie, canStart }: Literals,
    path: string,
    from: number,
    best: Rule | null,
    without?: Exclusion,
  ): Rule | null {
    const search = ++this.searches;
    for (let start = from; start < path.length; start++) {
      if (canStart[path.charCodeAt(start)] === 0) continue;
      let position = start;
      for (let node = childAt(trie, path, start); node; node = childAt(node, path, position)) {
        position += node.label.length;
        if (node.value && node.value.lastSearch !== search) {
          node.value.lastSearch = search;
          best = strongestMatch(node.value.rules, path, best, without);
        }
      }
    }
    return best;
  }
}

function strongestMatch(
  sorted: readonly Rule[],
  path: string,
  best: Rule | null,
  without?: Exclusion,
): Rule | null {
  for (const rule of sorted) {
    if (best && !outranks(rule, best)) break;
    if (!without?.(rule) && matchesAfterPrefix(rule, path)) return rule;
  }
  return best;
}

/** Plain alternatives cannot backtrack, and one search costs less than one for each. Their starts will do. */
function searchForAny(literals: string[]): RegExp {
  const starts = literals.map((literal) => literal.slice(0, 16).replace(/\W/g, '\\$&'));
  return new RegExp(starts.join('|'));
}

function organize(bucket: Bucket): void {
  const wildcards = bucket.listed.sort(byStrength).filter((rule) => rule.parts.length > 0);
  if (wildcards.length < WORTH_SCREENING) return;

  const uses = groupBy(
    wildcards.flatMap((rule) => rule.parts),
    (part) => part,
  );
  const commonness = (part: string): number => (uses.get(part)?.length ?? 0) + 1 / part.length;
  const rarestOf = ({ parts }: Rule): string =>
    parts.reduce((a, b) => (commonness(b) < commonness(a) ? b : a));
  bucket.listed = bucket.listed.filter((rule) => rule.parts.length === 0);
  if (wildcards.length <= FEW_WILDCARDS) {
    bucket.screened = { rules: wildcards, screen: searchForAny(wildcards.map(rarestOf)) };
    return;
  }
  const { trie, canStart } = (bucket.byLiteral = {
    trie: createTrie<LiteralEntry>(),
    canStart: new Uint8Array(128),
  });
  for (const rule of wildcards) {
    const rarest = rarestOf(rule);
    canStart[rarest.charCodeAt(0)] = 1;
    (nodeFor(trie, rarest).value ??= { rules: [], lastSearch: 0 }).rules.push(rule);
  }
}
