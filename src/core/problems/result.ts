import { groupBy } from '../base/memo.ts';
import { lineList, plainText, say, sentences, type Message } from '../base/text/message.ts';
import { count, list } from '../base/text/words.ts';
import { RANKS, type Rank } from '../effects/ranks.ts';
import type { Filter } from '../evidence/lists/query.ts';
import type { ConsoleTriage } from './console-triage.ts';
import type { Evidence } from './evidence.ts';
import { SEVERITIES, type Area, type Remedy, type Severity } from './rule.ts';

// The audit as plain data, with its words. Every surface renders these, and decides nothing.

/** `original` is of a baseline that is not known to be live. `fixed` is live now, and gone from the file. */
export type Origin = 'live' | 'edit' | 'original' | 'fixed';

/** One of lint's findings, as an editor marks it. */
export interface Mark {
  /** Its place among the file's findings, by which its fixes are asked for. */
  index: number;
  severity: Severity;
  message: Message;
  line: number;
  /** Offsets in the file. */
  from: number;
  to: number;
  fixLabels: string[];
  /** Its fix has questions of its own, and so is not made together with others. */
  isFixedAlone: boolean;
  /** Some fix guesses at no intent, and so may prove safe. */
  hasMechanicalFix: boolean;
  canSilence: boolean;
  /** Other lines with the same cause. */
  alsoOn: number[];
}

export interface Problem {
  code: string;
  severity: Severity;
  rank: Rank;
  /** Those that it keeps from passing. */
  areas: Area[];
  /** Unknown where there is no baseline. */
  origin: Origin | undefined;
  /** What happens to the site. */
  title: Message;
  /** Why it matters. */
  message: Message;
  /** What to do, for a reader who has no fix to click. */
  advice: string;
  details: Message[];
  /** In the audited file. Another host's lines are told in `details`. */
  lines: number[];
  /** How many URLs, checks or lines it is about. */
  count: number;
  /** In the list's metric. */
  weight: number;
  examples: string[];
  /** Where lint found it. Each has fixes of its own. */
  findings?: Mark[];
  fix?: Remedy;
  /** Another host, which is blocked as a whole. */
  host?: string;
  /** The filter of the URL list that shows its URLs. */
  filter?: Filter;
}

export interface AreaResult {
  area: Area;
  title: string;
  state: 'passed' | 'error' | 'warning' | 'partial' | 'unchecked' | 'inapplicable';
  /** A few words that say on what. */
  summary: string;
  /** The one step that checks it. */
  step?: 'site' | 'list' | 'firewall';
}

/** Evidence that was given, and is missing from the result in whole or in part. */
export interface Gap {
  source: 'file' | 'site' | 'list' | 'hosts' | 'checks' | 'logs';
  state: 'reading' | 'partial' | 'failed';
  cautions: Message[];
  /** Those that it keeps from passing, where that is not all that depend on its source. */
  areas?: Area[];
}

export interface Audit {
  placeholder?: Evidence['placeholder'];
  isEdited: boolean;
  isBaselineLive: boolean;
  /** The most harmful first. */
  problems: Problem[];
  /** Those of the live file that the edit takes away. */
  fixed: Problem[];
  /** Those that a comment or `--ignore` silences. */
  intended: Problem[];
  /** Always all eight. */
  areas: AreaResult[];
  gaps: Gap[];
  /** For each reason that Search Console's exports give. */
  console: ConsoleTriage[];
  /** How the evidence was read, and what else a reader needs to weigh it. */
  notes: Message[];
}

export const AREA_STATES: Record<AreaResult['state'], string> = {
  passed: 'Passed',
  error: 'Has problems',
  warning: 'Has problems',
  partial: 'Partly checked',
  unchecked: 'Not checked',
  inapplicable: 'Does not apply',
};

/** Its state and its summary in sentences. `steps` say how the reader can take each. */
export function describeArea(
  { state, summary, step }: AreaResult,
  steps: Record<NonNullable<AreaResult['step']>, string>,
): Message {
  return sentences(`${AREA_STATES[state]}.`, summary && `${summary}.`, step && steps[step]);
}

/** All that a reader needs to weigh the result. */
export function limitsOf({ gaps, notes }: Audit): Message[] {
  return [...gaps.flatMap(({ cautions }) => cautions), ...notes];
}

/** A blocked site leads, whatever its severity. */
export function byHarm(a: Problem, b: Problem): number {
  const tierOf = ({ rank, severity }: Problem): number =>
    rank === RANKS.site ? -1 : SEVERITIES.indexOf(severity);
  return (
    tierOf(a) - tierOf(b) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    a.rank - b.rank ||
    b.weight - a.weight
  );
}

/** A note can wait behind a click. That the live site is blocked cannot, even where this file fixes it. */
export function isNote({ severity, rank }: Problem): boolean {
  return severity === 'info' && rank !== RANKS.site;
}

/** Those that keep an area from passing. */
export function problemsIn(area: Area, problems: readonly Problem[]): Problem[] {
  return problems.filter((problem) => problem.areas.includes(area) && !isNote(problem));
}

export function failureOf(
  problems: readonly Problem[],
  summary?: string,
): Pick<AreaResult, 'state' | 'summary'> {
  const bySeverity = groupBy(problems, ({ severity }) => severity);
  const counts = SEVERITIES.flatMap((each) =>
    bySeverity.has(each) ? count(bySeverity.get(each)?.length ?? 0, each) : [],
  );
  return { state: bySeverity.has('error') ? 'error' : 'warning', summary: summary ?? list(counts) };
}

export function describeProblem({ title, message }: Problem): Message {
  return say`${title}. ${message}`;
}

/** Null where there is nothing to tell it from. */
export function describeOrigin(
  { origin }: Problem,
  { isEdited, isBaselineLive }: Audit,
): string | null {
  return {
    live: 'Live now',
    fixed: 'Fixed by your edit',
    edit: isBaselineLive ? 'Not live yet' : 'From your edit',
    original: isEdited ? 'In the original too' : null,
    unknown: null,
  }[origin ?? 'unknown'];
}

export function describeFixed({ fixed }: Audit): Message[] {
  return fixed.map(({ title }) => say`Fixed by your edit, once it is live: ${title}.`);
}

/** What the owner has to see before the file is downloaded or copied. Empty where all is well. */
export function concernsOf({ problems, gaps }: Audit): Message[] {
  const grave = problems.filter(
    ({ severity, rank, origin }) =>
      severity === 'error' ||
      (severity === 'warning' && (rank === RANKS.site || origin === 'edit')),
  );
  const isTold = grave.some(({ code }) =>
    ['not-robots-txt', 'invalid-utf8', 'not-checked'].includes(code),
  );
  // A log has no bearing on whether a file is safe to upload.
  const doubts = gaps.filter(({ source, state }) =>
    source === 'file' ? !isTold : source !== 'logs' && state !== 'partial',
  );
  const told = grave.map((problem) =>
    sentences(
      describeProblem(problem),
      problem.lines.length > 0 && say`See ${lineList(problem.lines)}.`,
    ),
  );
  const isNew = (caution: Message): boolean =>
    !told.some((each) => plainText(each).includes(plainText(caution)));
  return [...told, ...doubts.flatMap(({ cautions }) => cautions).filter(isNew)];
}

/** Green is earned: every area that applies was checked and passed, and no evidence is missing. */
export function isAllClear({ problems, areas, gaps }: Audit): boolean {
  return (
    problems.every(isNote) &&
    gaps.length === 0 &&
    areas.every(({ state }) => state === 'passed' || state === 'inapplicable')
  );
}

export const SOURCE_NAMES: Record<Gap['source'], string> = {
  file: 'your robots.txt',
  site: 'your site',
  list: 'your URL list',
  hosts: 'your other hosts',
  checks: 'your checks',
  logs: 'your logs',
};

function placeOf(problems: readonly Problem[]): string {
  const live = problems.filter(({ origin }) => origin === 'live').length;
  if (live === problems.length) return ' on your live site';
  return live === 0 && problems.every(({ areas }) => areas.length > 0) ? ' before you upload' : '';
}

/** One line. Only one of two sentences ends in a full stop. */
export function headlineOf(result: Audit): string {
  const { problems, areas, gaps, placeholder } = result;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  const gap = gaps.find(({ state }) => state !== 'partial');
  if (placeholder === 'example') return 'No problems in the example';
  if (problems.some(({ origin }) => origin === 'fixed'))
    return gap
      ? `Your live site is blocked. This file fixes that, but check ${SOURCE_NAMES[gap.source]} first.`
      : `Your live site is blocked: ${errors.length > 0 ? `fix ${count(errors.length, 'error')} and ` : ''}upload this file now`;
  if (errors.length > 0 && errors.every(({ code }) => code === 'not-checked'))
    return `Not checked: ${SOURCE_NAMES[gap?.source ?? 'site']}`;
  if (errors.length > 0) return `Fix ${count(errors.length, 'error')}${placeOf(errors)}`;
  if (warnings.length > 0)
    return `Look at ${count(warnings.length, 'warning')}${placeOf(warnings)}`;
  if (gap)
    return `${gap.state === 'reading' ? 'Still reading' : 'Not checked:'} ${SOURCE_NAMES[gap.source]}`;
  if (isAllClear(result)) return 'No problems were found, and every area was checked';
  const open = areas.filter(({ state }) => state === 'partial' || state === 'unchecked');
  if (open.some(({ area }) => area === 'rules')) return 'Only part of the file could be checked';
  if (open.some(({ area, state }) => area === 'live' && state === 'unchecked'))
    return 'No problems in the file. The live site was not checked.';
  return open.length > 0
    ? `No problems so far. ${count(open.length, 'area was', 'areas were')} not fully checked.`
    : 'No problems so far. Some of your data could not be read.';
}

export function headlineSentenceOf(result: Audit): string {
  return headlineOf(result).replace(/\.?$/, '.');
}

/** Spares the line that is being typed: it is not wrong, only unfinished. */
export function withoutLine(result: Audit, line: number | null): Audit {
  const problems = result.problems.flatMap((problem): Problem[] => {
    if (line === null || !problem.lines.includes(line)) return [problem];
    const findings = problem.findings?.filter((mark) => mark.line !== line);
    // Every Disallow rule passes through `/` as it is typed. Any lesser harm shows at once.
    if (!findings)
      return problem.rank === RANKS.site && problem.lines.length === 1 ? [] : [problem];
    const [first] = findings;
    const lines = findings.flatMap((mark) => [mark.line, ...mark.alsoOn]);
    return first
      ? [{ ...problem, findings, lines, message: first.message, count: findings.length }]
      : [];
  });
  const areas = result.areas.map((each): AreaResult => {
    const left = problemsIn(each.area, problems);
    if (left.length === problemsIn(each.area, result.problems).length) return each;
    return left.length > 0
      ? { ...each, ...failureOf(left) }
      : { ...each, state: 'unchecked', summary: `Waiting for line ${line}` };
  });
  return { ...result, problems, areas };
}

/** Pages were read, and nothing that they load is blocked, not even on purpose. */
export function isCodeSeenAllowed({ areas, problems, intended }: Audit): boolean {
  const isPassed = areas.some(({ area, state }) => area === 'resources' && state === 'passed');
  return (
    isPassed &&
    ![...problems, ...intended].some(
      ({ areas: its }) => its.includes('resources') || its.includes('search'),
    )
  );
}
