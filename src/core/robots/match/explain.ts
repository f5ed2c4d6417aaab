import { readingOf } from '../readings/index.ts';
import { hasProof, isFirstMatch, type AnyReading } from '../readings/reading.ts';
import { selectGroups, type Selection } from '../readings/select.ts';
import type { Crawler, Verdict } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import type { Line } from '../syntax/scan.ts';
import { matchedLength, matchedSpans, matches, type Span } from './glob.ts';
import { verdictOf } from './matcher.ts';
import { RuleSet } from './rule-set.ts';
import { byStrengthOn, type Rule } from './rules.ts';

export type MatchOutcome = 'wins' | 'shorter' | 'allow-wins-tie' | 'earlier-wins-tie' | 'later';

export interface Match {
  rule: Rule;
  line: Line;
  outcome: MatchOutcome;
}

export interface Explanation {
  verdict: Verdict;
  selection: Selection;
  winner: Rule | null;
  /** Each line that matches, strongest first. */
  matches: Match[];
  /** The parts of `verdict.path` that the winner's literal text covers. */
  spans: Span[];
}

const SLASH = 47;

/** Compiling every rule of a long file would slow each key, and most differ from the path in their first plain letters. */
function mayMatch(pattern: string, path: string): boolean {
  // An Allow for an index page also allows its folder, so only what the path has is compared.
  for (let at = 0; at < Math.min(pattern.length, path.length); at++) {
    const code = pattern.charCodeAt(at);
    // From `/` to `z` there is no wildcard, escape or space.
    if (code < SLASH || code > 122) return true;
    if (code !== path.charCodeAt(at)) return path[at] === '%';
  }
  return true;
}

/** Judges a request path and keeps the working. It tries every rule, since the losers count too. */
export function explain(file: RobotsFile, crawler: Crawler, path: string): Explanation {
  const reading = readingOf(crawler);
  const compared = reading.comparable(path);
  const selection = selectGroups(file, crawler);
  const lines: Line[] = [];
  for (const group of selection.groups)
    for (const line of group.rules)
      if (isFirstMatch(reading) || mayMatch(line.value, compared)) lines.push(line);
  const { rules } = RuleSet.of(reading, lines);
  const matching = rules
    .filter((rule) => matches(rule, compared))
    .sort(byStrengthOn(compared, reading));
  const winner = matching[0] ?? null;
  return {
    verdict: verdictOf(winner, path),
    selection,
    winner,
    matches: winner?.source
      ? listMatches(matching, (rule) => outcomeOf(rule, winner, reading, compared))
      : [],
    spans:
      winner && hasProof(reading) ? spansInPath(matchedSpans(winner, compared), path, reading) : [],
  };
}

function listMatches(matching: Rule[], outcomeFor: (rule: Rule) => MatchOutcome): Match[] {
  const seen = new Set<Line>();
  return matching.flatMap((rule) => {
    if (!rule.source || seen.has(rule.source)) return [];
    seen.add(rule.source);
    return { rule, line: rule.source, outcome: outcomeFor(rule) };
  });
}

function outcomeOf(rule: Rule, winner: Rule, reading: AnyReading, path: string): MatchOutcome {
  if (rule === winner) return 'wins';
  if (isFirstMatch(reading)) return 'later';
  const lengthOf = (each: Rule): number =>
    hasProof(reading) ? each.length : matchedLength(each, each.pattern, path);
  if (lengthOf(rule) < lengthOf(winner)) return 'shorter';
  return rule.field === winner.field ? 'earlier-wins-tie' : 'allow-wins-tie';
}

/** Moves spans from the compared form of a path, where escapes may be decoded, to the path. */
function spansInPath(spans: Span[], path: string, reading: AnyReading): Span[] {
  const offsets: number[] = [];
  for (const { 0: unit, index } of path.matchAll(/%[\dA-F]{2}|./gs)) {
    const { length } = reading.comparable(unit);
    for (let step = 0; step < length; step++) offsets.push(index + Math.min(step, unit.length - 1));
  }
  return spans.map(([from, to]) => [offsets[from] ?? path.length, offsets[to] ?? path.length]);
}
