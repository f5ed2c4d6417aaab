import {
  isFirstMatch,
  type AnyReading,
  type FirstMatchReading,
  type Reading,
} from '../readings/reading.ts';
import type { Line } from '../syntax/scan.ts';
import { matchedLength, NO_PARTS, toGlob, type Glob } from './glob.ts';

export interface Rule extends Glob {
  /** Null for a rule that a reading supplies by itself. */
  source: Line | null;
  field: 'allow' | 'disallow';
  /** False for an empty Disallow, as for every Allow. */
  blocks: boolean;
  /** Normalised. */
  pattern: string;
  /** As its reading measures it. */
  length: number;
  /** Of two rules that match, the higher rank wins. */
  rank: number;
  /** It stands for the folder of an `Allow: …/index.htm` line. */
  forIndexPage: boolean;
}

export function outranks(rule: Rule, other: Rule): boolean {
  if (rule.rank !== other.rank) return rule.rank > other.rank;
  return (rule.source?.number ?? 0) < (other.source?.number ?? 0);
}

/** For `sort`: the strongest rule first. */
export function byStrength(a: Rule, b: Rule): number {
  return outranks(a, b) ? -1 : Number(outranks(b, a));
}

/** For `sort`, of rules that match a path. */
export function byStrengthOn(path: string, reading: AnyReading): (a: Rule, b: Rule) => number {
  if (reading.winner !== 'longest-match') return byStrength;
  return (a, b) =>
    rankOn(b, path) - rankOn(a, path) || (a.source?.number ?? 0) - (b.source?.number ?? 0);
}

export function createRule(
  field: Rule['field'],
  pattern: string,
  source: Line | null,
  reading: Reading,
): Rule {
  const { prefix, parts, anchored } = toGlob(pattern, reading.comparablePart ?? reading.comparable);
  const length = reading.lengthOf?.(pattern) ?? pattern.length;
  const blocks = field === 'disallow' && pattern !== '';
  // Length first; the odd half lets Allow win a tie.
  const rank = length * 2 + (field === 'allow' ? 1 : 0);
  return {
    prefix,
    parts,
    anchored,
    source,
    field,
    blocks,
    pattern,
    length,
    rank,
    forIndexPage: false,
  };
}

/** Adds the rules that an Allow or Disallow line stands for: none, one or two. */
function addRulesOf(line: Line, reading: Reading, rules: Rule[]): void {
  const field = reading.fieldOf(line) === 'allow' ? 'allow' : 'disallow';
  if (line.value === '' && reading.emptyRule) {
    const meant = reading.emptyRule(field);
    if (meant) rules.push(createRule(meant.field, meant.pattern, line, reading));
    return;
  }
  const pattern = reading.normalizePattern(line.value);
  if (pattern === null || (pattern !== '' && pattern[0] !== '/' && pattern[0] !== '*')) return;
  rules.push(createRule(field, pattern, line, reading));

  if (field !== 'allow' || !reading.indexPage) return;
  const slash = pattern.lastIndexOf('/');
  if (slash >= 0 && reading.indexPage.test(pattern.slice(slash))) {
    const folder = createRule(field, `${pattern.slice(0, slash)}/$`, line, reading);
    rules.push({ ...folder, forIndexPage: true });
  }
}

/** Under a longest match, a rule ranks by how far into this one path it reaches. */
function rankOn(rule: Rule, path: string): number {
  if (!rule.source) return rule.rank;
  return matchedLength(rule, rule.pattern, path) * 2 + Number(!rule.blocks);
}

/** The rules that hold under a reading whatever the file says. */
export function implicitRules(reading: AnyReading): Rule[] {
  if (isFirstMatch(reading) || !reading.alwaysAllowsRobotsTxt) return [];
  return [{ ...createRule('allow', '/robots.txt$', null, reading), rank: Infinity }];
}

function firstMatchRule(source: Line, fraction: number, reading: FirstMatchReading): Rule {
  const field = source.key === 'allow' ? 'allow' : 'disallow';
  const pattern = source.value;
  const blocks = field === 'disallow' && pattern !== '';
  const prefix = reading.prefixOf(pattern);
  // Python can find several rules on one line.
  const rank = -(source.number + fraction);
  return {
    prefix,
    parts: NO_PARTS,
    anchored: false,
    source,
    field,
    blocks,
    pattern,
    length: pattern.length,
    rank,
    forIndexPage: false,
  };
}

export function rulesOf(lines: readonly Line[], reading: AnyReading): Rule[] {
  if (isFirstMatch(reading))
    return lines.map((line, index) => firstMatchRule(line, index / lines.length, reading));
  const rules: Rule[] = [];
  for (const line of lines) addRulesOf(line, reading, rules);
  return rules;
}
