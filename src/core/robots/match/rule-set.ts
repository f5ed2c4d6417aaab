import { getOrCreate, memoize } from '../../base/memo.ts';
import type { Group } from '../readings/groups.ts';
import { readingOf } from '../readings/index.ts';
import type { AnyReading } from '../readings/reading.ts';
import { selectGroups } from '../readings/select.ts';
import type { Crawler } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import type { Line } from '../syntax/scan.ts';
import { RuleIndex, type Exclusion } from './rule-index.ts';
import { byStrengthOn, implicitRules, rulesOf, type Rule } from './rules.ts';

/** Rules that are compiled together. */
export class RuleBlock {
  private compiled: RuleIndex | undefined;

  constructor(readonly rules: readonly Rule[]) {}

  /** Built on first use: explaining a single URL is quicker without it. */
  get index(): RuleIndex {
    return (this.compiled ??= new RuleIndex(this.rules));
  }
}

/** The rules of the groups that a crawler follows. Most sets are one block. */
export class RuleSet {
  constructor(
    readonly reading: AnyReading,
    readonly blocks: readonly RuleBlock[],
  ) {}

  static of(reading: AnyReading, lines: readonly Line[], shared: RuleBlock[] = []): RuleSet {
    const own = new RuleBlock([...implicitRules(reading), ...rulesOf(lines, reading)]);
    return new RuleSet(reading, [own, ...shared]);
  }

  get rules(): readonly Rule[] {
    const [only, second] = this.blocks;
    return only && !second ? only.rules : this.blocks.flatMap(({ rules }) => rules);
  }

  /** Of a path in its comparable form. */
  winner(path: string, without?: Exclusion): Rule | null {
    if (this.reading.winner === 'longest-match') {
      const matching = this.blocks.flatMap(({ index }) => index.matching(path));
      return matching.sort(byStrengthOn(path, this.reading))[0] ?? null;
    }
    let best: Rule | null = null;
    for (const { index } of this.blocks) best = index.winner(path, without, best);
    return best;
  }
}

/** Past this many names times rules, a group is compiled once and not into each name's set. */
const WORTH_SHARING = 500;

function isWorthSharing({ nameLines, rules }: Group): boolean {
  return nameLines.size > 1 && nameLines.size * rules.length > WORTH_SHARING;
}

const sharedBlocks = memoize<Group, Map<AnyReading, RuleBlock>>(() => new Map());

function compile(groups: Group[], reading: AnyReading): RuleSet {
  // Most crawlers follow one group, and this runs on every keystroke.
  if (groups.length === 1 && groups[0]) return RuleSet.of(reading, groups[0].rules);
  const shared = groups
    .filter(isWorthSharing)
    .map((group) =>
      getOrCreate(sharedBlocks(group), reading, () => new RuleBlock(rulesOf(group.rules, reading))),
    );
  const lines = groups.flatMap((group) => (isWorthSharing(group) ? [] : group.rules));
  return RuleSet.of(reading, lines, shared);
}

function isSameRule(a: Rule, b: Rule | undefined): boolean {
  return (
    a.source === b?.source && a.rank === b.rank && a.pattern === b.pattern && a.field === b.field
  );
}

/** Readings differ on few files, and where they don't they can share an index and every proof. */
function isEquivalent(a: RuleSet, b: RuleSet): boolean {
  return (
    a.reading.comparable === b.reading.comparable &&
    // A shared block is too large to compare once for each name.
    a.blocks.length === 1 &&
    a.blocks.length === b.blocks.length &&
    a.blocks.every(({ rules }, index) => {
      const others = b.blocks[index]?.rules;
      return (
        rules.length === others?.length && rules.every((rule, at) => isSameRule(rule, others[at]))
      );
    })
  );
}

const compiledOf = memoize<
  RobotsFile,
  { byReading: Map<string, RuleSet>; byRules: Map<string, RuleSet[]> }
>(() => ({
  byReading: new Map(),
  byRules: new Map(),
}));

/** Crawlers that come to the same rules in a file get the same object. */
export function ruleSetFor(file: RobotsFile, crawler: Crawler): RuleSet {
  const { groups } = selectGroups(file, crawler);
  const { byReading, byRules } = compiledOf(file);
  const key = groups.map(({ rules }) => rules[0]?.number).join();
  return getOrCreate(byReading, `${crawler.reading} ${key}`, () => {
    const set = compile(groups, readingOf(crawler));
    const earlier = getOrCreate(byRules, key, (): RuleSet[] => []);
    const twin = earlier.find((other) => isEquivalent(set, other));
    if (!twin) earlier.push(set);
    return twin ?? set;
  });
}
