import type { Message } from '../base/text/message.ts';
import type { Rank } from '../effects/ranks.ts';
import type { Filter } from '../evidence/lists/query.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import { MAIN_CRAWLER, type Evidence } from './evidence.ts';
import type { Finding } from './finding-groups.ts';
import type { Severity } from './rule.ts';
import { silencerFor, silencersOf, type AuditCode } from './silencers.ts';

/** An edit that takes a problem away. Advice works it out and checks it. */
export type FixRequest =
  | { kind: 'allow'; patterns: string[]; agent: string; audience: 'group' }
  | { kind: 'remove-rules'; lines: number[]; rules: string[] }
  | { kind: 'replace'; text: string };

/** One thing that is wrong, as plain data. Every surface renders these, and decides nothing. */
export interface Problem {
  code: string;
  severity: Severity;
  rank: Rank;
  /** What happens to the site. */
  title: Message;
  /** Why it matters. */
  message: Message;
  /** What to do, for a reader who has no fix to click. */
  advice: string;
  /** In the audited file. Another host's lines are told in `details`. */
  lines: number[];
  /** How many URLs, checks or lines it is about. */
  count: number;
  /** In the list's metric. */
  weight?: number;
  examples: string[];
  details?: Message[];
  /** The baseline did not have it. */
  isNew?: boolean;
  /** Where lint found it. Each has fixes of its own. */
  findings?: Finding[];
  fix?: { title: string; request: FixRequest };
  /** Another host, whose own file it is in. */
  host?: string;
  /** The filter of the URL list that shows its URLs. */
  filter?: Filter;
  /** The lint rules that say the same of its lines, or that the evidence overrules there. */
  replaces?: string[];
}

/** One kind of problem, found from the evidence alone. */
export type AuditRule = (evidence: Evidence) => (Problem & { code: AuditCode })[];

export const MAX_EXAMPLES = 5;

/** A comment on the line says that this is intended. With no line, a comment anywhere does. */
export function isIntended(file: RobotsFile, line: number | null, ...codes: string[]): boolean {
  return line === null
    ? silencersOf(file).all.some((silencer) => codes.includes(silencer.code))
    : codes.some((code) => silencerFor(file, line, code));
}

export function removalOf(file: RobotsFile, lines: readonly number[]): Problem['fix'] {
  const rules = lines.flatMap((number) => file.lines[number - 1] ?? []).map(contentOf);
  if (rules.length === 0) return undefined;
  return {
    title: rules.length === 1 ? 'Remove the rule' : 'Remove the rules',
    request: { kind: 'remove-rules', lines: [...lines], rules },
  };
}

export function allowanceOf(
  title: string,
  patterns: string[],
  agent = MAIN_CRAWLER,
): Problem['fix'] {
  return { title, request: { kind: 'allow', patterns, agent, audience: 'group' } };
}
