import type { RobotsFile } from '../syntax/parse.ts';
import type { Line } from '../syntax/scan.ts';
import type { Group, Naming, Outline } from './groups.ts';

export type CoreField = 'user-agent' | 'allow' | 'disallow' | 'sitemap';

interface Common {
  /** Completes "Under the rules of …". */
  label: string;
  /** What a verdict should say of its evidence, where that is less than the operator's docs or source. */
  caveat?: string;
  /** It knows no size limit. */
  readsWholeFile?: boolean;
  /** It follows a group whose name is only part of its own. */
  takesPartOfName?: boolean;
  /** The form in which a path and the literal parts of a pattern are compared. */
  comparable: (text: string) => string;
}

/** The choices on which readers of robots.txt differ. docs/verdicts.md has them as tables. */
export interface Reading extends Common {
  /** The longest pattern, which a proof can cover, or the longest stretch of the URL that one matches. */
  winner: 'longest-pattern' | 'longest-match';
  /** The lines as it takes them apart, where the scanner's will not do. */
  linesOf?: (file: RobotsFile) => readonly Line[];
  maxLineBytes: number;
  fieldOf(line: Line): CoreField | null;
  /** Whether a line that is no rule ends a run of User-agent lines. */
  endsNames?: (line: Line) => boolean;
  /** Whom a User-agent value names: a token in lower case, `*`, or no one. */
  nameIn(value: string): string | null;
  /** The file's name that a crawler takes for its token, where none is exactly that. */
  nearestName?: (outline: Outline, token: string) => string | undefined;
  /** The form of a pattern that is measured and matched. Null drops the rule. */
  normalizePattern(value: string): string | null;
  /** For a pattern's literal parts, where `normalizePattern` has done that already. */
  comparablePart?: (text: string) => string;
  lengthOf?: (pattern: string) => number;
  /** What an empty Disallow or Allow stands for. By default it matches at length 0 and never blocks. */
  emptyRule?: (field: 'allow' | 'disallow') => { field: 'allow'; pattern: string } | null;
  /** An Allow whose last segment this matches also allows its folder. */
  indexPage?: RegExp;
  alwaysAllowsRobotsTxt: boolean;
}

/** A reading by the rules of 1994: the first rule that matches wins, and there are no wildcards. */
export interface FirstMatchReading extends Common {
  winner: 'first-match';
  groupsOf: (file: RobotsFile) => Group[];
  /** Which of the groups apply to a token in lower case, or to `*`. */
  namings: (groups: Group[], token: string) => Naming[];
  /** What a comparable path must start with to match a rule's value. */
  prefixOf: (value: string) => string;
}

export type AnyReading = Reading | FirstMatchReading;

export function isFirstMatch(reading: AnyReading): reading is FirstMatchReading {
  return reading.winner === 'first-match';
}

export function hasProof(reading: AnyReading): boolean {
  return reading.winner === 'longest-pattern';
}

export function exactField(key: string): CoreField | null {
  const isCore = key === 'disallow' || key === 'allow' || key === 'user-agent' || key === 'sitemap';
  return isCore ? key : null;
}
