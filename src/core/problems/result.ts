import { lineList, present, say, sentences, type Message } from '../base/text/message.ts';
import { count, list } from '../base/text/words.ts';
import { RANKS } from '../effects/ranks.ts';
import type { Evidence } from './evidence.ts';
import type { FindingGroup } from './finding-groups.ts';
import type { Problem } from './problem.ts';
import { SEVERITIES, type Severity } from './rule.ts';
import type { Checked } from './sources.ts';

export interface Audit {
  /** The host that the file is for. Empty where nothing tells. */
  host: string;
  placeholder?: Evidence['placeholder'];
  /** The text is what the site serves now, so there is nothing to upload. */
  isLive: boolean;
  /** It has no code of its own, but it fails the audit as an error does. */
  isHomePageDown?: boolean;
  /** The most harmful first. */
  problems: Problem[];
  sources: Checked[];
}

/** A lint finding that is not to be shown. With no line, none of its rule's is. */
export interface Overruled {
  code: string;
  line: number | null;
}

export interface EvidenceAudit extends Audit {
  overruled: Overruled[];
}

function problemOf(group: FindingGroup, overruled: readonly Overruled[]): Problem[] {
  const { code, severity, rank, title, advice, total } = group;
  const lines = new Set(overruled.flatMap((each) => (each.code === code ? each.line : [])));
  const findings = lines.has(null) ? [] : group.findings.filter(({ line }) => !lines.has(line));
  const [first] = findings;
  if (!first) return [];
  return [
    {
      code,
      severity,
      rank,
      title,
      advice,
      findings,
      message: first.message,
      lines: findings.flatMap(({ line, alsoOn }) => [line, ...alsoOn]),
      count: total - (group.findings.length - findings.length),
      examples: [],
    },
  ];
}

/** A blocked site leads, whatever its severity. */
function byHarm(a: Problem, b: Problem): number {
  const tierOf = ({ rank, severity }: Problem): number =>
    rank === RANKS.site ? -1 : SEVERITIES.indexOf(severity);
  const isFixedSite = ({ severity }: Problem): number => Number(severity === 'info');
  return (
    tierOf(a) - tierOf(b) ||
    isFixedSite(b) - isFixedSite(a) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    a.rank - b.rank ||
    (b.weight ?? 0) - (a.weight ?? 0)
  );
}

export function withFindings(
  { overruled, problems, ...rest }: EvidenceAudit,
  groups: readonly FindingGroup[],
): Audit {
  const found = groups.flatMap((group) => problemOf(group, overruled));
  return { ...rest, problems: [...problems, ...found].sort(byHarm) };
}

/** A note can wait behind a click. That the live site is blocked cannot, even where this file fixes it. */
export function isNote({ severity, rank }: Problem): boolean {
  return severity === 'info' && rank !== RANKS.site;
}

export function wasChecked({ state }: Checked): boolean {
  return state === 'read' || state === 'partial';
}

/** Something that the user gave is missing from the result, so it is no all-clear. */
export function gapsIn({ sources }: Audit): Checked[] {
  return sources.filter(({ state }) => state === 'reading' || state === 'failed');
}

/** What the owner has to see before the file is downloaded or copied. Empty where all is well. */
export function concernsOf(result: Audit): Message[] {
  const grave = result.problems.filter(
    ({ severity, rank, isNew }) =>
      severity === 'error' || (severity === 'warning' && (rank === RANKS.site || isNew)),
  );
  const isFileTold = grave.some(({ code }) => code === 'not-robots-txt' || code === 'invalid-utf8');
  // A log has no bearing on whether a file is safe to upload.
  const doubts = result.sources.filter((source) =>
    source.kind === 'file'
      ? !isFileTold
      : source.kind !== 'logs' && gapsIn(result).includes(source),
  );
  return [
    ...grave.map((problem) =>
      sentences(
        describeProblem(problem),
        problem.lines.length > 0 && say`See ${lineList(problem.lines)}.`,
      ),
    ),
    ...doubts.flatMap(({ cautions }) => cautions),
  ];
}

export function describeProblem({ title, message }: Problem): Message {
  return say`${title}. ${message}`;
}

/** One line. It never gives an all-clear for what was not checked. */
export function headlineOf(result: Audit): string {
  const { problems, sources } = result;
  const amountOf = (wanted: Severity): number =>
    problems.filter(({ severity }) => severity === wanted).length;
  const errors = amountOf('error');
  const warnings = amountOf('warning');
  const isFixed = problems.some(
    ({ code, severity }) => code === 'live-site-closed' && severity === 'info',
  );
  if (result.placeholder === 'example') return 'No errors or warnings in the example';
  const [gap] = gapsIn(result);
  if (isFixed && gap)
    return `Your live site is blocked. This file fixes that, but check ${gap.label} first`;
  if (isFixed)
    return `Your live site is blocked: ${errors > 0 ? `fix ${count(errors, 'error')} and ` : ''}upload this file now`;
  const where = result.isLive || result.placeholder ? 'on your live site' : 'before you upload';
  if (errors > 0) return `Fix ${count(errors, 'error')} ${where}`;
  if (result.isHomePageDown) return 'Your home page is down';
  if (warnings > 0) return `Look at ${count(warnings, 'warning')} ${where}`;
  if (gap)
    return gap.state === 'reading' ? `Still reading ${gap.label}` : `Not checked: ${gap.label}`;
  return sources.some(({ state }) => state === 'partial')
    ? 'No errors or warnings in the part that could be checked'
    : 'No errors or warnings in what was checked';
}

/** What was and was not checked, and every caution about it. */
export function describeSources({ sources }: Audit): Message[] {
  const labels = (isChecked: boolean): string =>
    list(
      sources.filter((source) => wasChecked(source) === isChecked).map(({ label }) => label),
      Infinity,
    );
  return present([
    labels(true) && `Checked: ${labels(true)}.`,
    labels(false) && `Not checked: ${labels(false)}.`,
    ...sources.flatMap(({ cautions }) => cautions),
    ...sources.map(({ method }) => method),
  ]);
}
