import { groupBy } from '../base/memo.ts';
import { isEdited, MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import { areasOf } from './areas.ts';
import { gradeOf, HOST_CLOSED, LIVE_SITE_CLOSED } from './codes.ts';
import {
  filesIn,
  has,
  judgementIn,
  listIn,
  responsesIn,
  versionsOn,
  withoutEdits,
  type Evidence,
} from './evidence.ts';
import { describesSite, gapsIn, notesOn } from './gaps.ts';
import { allFindingsOf } from './lint.ts';
import { areaOf, problemOf, rankOf, type Graded } from './problem.ts';
import { byHarm, isNote, type Audit, type Origin, type Problem } from './result.ts';
import { CERTAINTIES, SEVERITIES, type Area, type AuditRule } from './rule.ts';
import { LINT_RULES } from './rules.ts';
import { isMarkedAnywhere, silencerFor } from './silencers.ts';
import { compareRuns, type Found, type Run } from './versions.ts';

// The one runner. Rules only report. All that one finding does to another happens here, once.

/** A staging host is meant to be out of search, so these areas do not apply to it. */
export const PUBLIC_AREAS: Area[] = ['search', 'pages', 'resources', 'tags', 'firewall'];

/** What the server does holds today, whatever the file says. So does a noindex that it sends. */
const SERVER_AREAS: Area[] = ['live', 'firewall'];

function holdsOnHost(finding: Found, { staging }: Evidence): boolean {
  const isPublic = PUBLIC_AREAS.some((area) => area === areaOf(finding));
  const { onStaging = isPublic ? 'never' : 'too' } = finding.rule;
  return onStaging !== (staging.includes(finding.host) ? 'never' : 'only');
}

function run(evidence: Evidence, all: readonly AuditRule[]): Run {
  const { host } = evidence;
  const rules = all.filter(({ needs }) => needs.some((need) => has(evidence, need)));
  const findings: Found[] = [
    // Another host's mistakes are for its own audit, unless the table of codes takes them up.
    ...filesIn(evidence).flatMap(([own, { file }]) =>
      allFindingsOf(file).map((each) => ({
        ...each,
        host: own,
        place: LINT_RULES.indexOf(each.rule),
        severity: own === host ? each.severity : null,
      })),
    ),
    ...rules.flatMap((rule) =>
      [...rule.check(evidence)].map((each) => ({
        rule,
        host,
        place: LINT_RULES.length + all.indexOf(rule),
        ...each,
      })),
    ),
  ];
  const absent = rules.flatMap(({ rulesOut }) => rulesOut?.(evidence) ?? []);
  const isRuledOut = (finding: Found): boolean =>
    finding.certainty === 'guessed' &&
    finding.host === host &&
    absent.some(({ harm, line = finding.line }) => harm === finding.harm && line === finding.line);
  return {
    evidence,
    findings: findings.filter((each) => !isRuledOut(each) && holdsOnHost(each, evidence)),
  };
}

/** The origin of a finding that the baseline has too. */
function originOfShared(finding: Found, evidence: Evidence): Origin | undefined {
  if (finding.host !== evidence.host)
    return responsesIn(evidence).has(finding.host) ? 'live' : undefined;
  if (!evidence.baseline) return undefined;
  return evidence.isBaselineLive ? 'live' : 'original';
}

/** Gives each finding its origin, its code and its severity. */
function grade(
  findings: Found[],
  origin: Origin | 'shared',
  { evidence, findings: all }: Run,
): Graded[] {
  const { weights } = listIn(evidence);
  // A built site in a folder is not live.
  const isServed =
    has(evidence, 'response') || has(evidence, 'logs') || evidence.siteCheck?.robots !== null;
  const hostsLosingClicks = all
    .filter(({ harm, crawlers }) => harm === 'pages' && crawlers?.includes(MAIN_CRAWLER))
    .filter(({ rows }) => rows?.some((row) => weights[row]))
    .map(({ host }) => host);
  return findings.map((finding) => {
    const { rule, host, harm, certainty = 'certain', crawlers = [] } = finding;
    const area = areaOf(finding);
    const own =
      isServed &&
      (SERVER_AREAS.some((each) => each === area) ||
        (harm === 'noindex' && has(evidence, 'response')))
        ? 'live'
        : origin === 'shared'
          ? originOfShared(finding, evidence)
          : origin;
    const graded = gradeOf(harm, {
      origin: own,
      certainty,
      crawlers,
      isOtherHost: host !== evidence.host,
      losesClicks: hostsLosingClicks.includes(host),
    });
    const { severity, code: context } = graded ?? { ...finding, code: undefined };
    const { code } = context ?? rule;
    const isLint = !rule.needs && !graded;
    return {
      ...finding,
      severity,
      certainty,
      origin: area ? own : undefined,
      code,
      context,
      isLint,
      merged: [],
    };
  });
}

function byStrength(a: Graded, b: Graded): number {
  const gravityOf = ({ severity }: Graded): number =>
    severity ? SEVERITIES.indexOf(severity) : SEVERITIES.length;
  return (
    gravityOf(a) - gravityOf(b) ||
    CERTAINTIES.indexOf(a.certainty) - CERTAINTIES.indexOf(b.certainty) ||
    Number(b.origin === 'edit') - Number(a.origin === 'edit') ||
    rankOf(a) - rankOf(b)
  );
}

/** Findings with one key are told as one problem. */
function problemKeyOf(finding: Graded): string {
  const { context, severity, origin, host, harm, rows, certainty, crawlers } = finding;
  const kind = context ? [context.code, harm] : [finding.place, rows && harm];
  return [kind, severity, origin, host, rows && [certainty, crawlers?.[0]]].join();
}

/** Returns the strongest findings of each harm on each line. The weaker ones go into their `merged`. */
function merge(findings: Graded[]): Graded[] {
  const places = groupBy(findings.toSorted(byStrength), (finding) =>
    finding.harm ? [finding.host, finding.harm, finding.line?.number].join() : finding,
  );
  const leads = [...places.values()].flatMap(([lead, ...rest]) => {
    if (!lead) return [];
    const peers = rest.filter(
      (other) =>
        !other.samples && problemKeyOf(other) === problemKeyOf(lead) && lead.harm !== 'site',
    );
    lead.merged = rest.filter((other) => !peers.includes(other));
    return [lead, ...peers];
  });
  // Whatever else a crawler loses with the whole site is the same problem, unless only that is new.
  const siteBlocks = leads.filter(({ harm, severity }) => harm === 'site' && severity);
  return leads.filter((finding) => {
    const { harm, host, origin, crawlers: [crawler] = [] } = finding;
    const block = siteBlocks.find(
      (each) =>
        harm !== 'site' &&
        each.host === host &&
        (origin !== 'edit' || each.origin === 'edit') &&
        [each, ...each.merged].some(
          (it) => it.harm === 'site' && it.crawlers?.includes(crawler ?? ''),
        ),
    );
    block?.merged.push(finding, ...finding.merged);
    return !block && finding.severity !== null;
  });
}

/** It comes after merging, so silencing a problem brings up no other. */
function isSilenced({ code, rule, harm, host, line }: Graded, evidence: Evidence): boolean {
  const { file } = versionsOn(evidence, host);
  if (evidence.ignored?.includes(code)) return true;
  if ((!line || code === HOST_CLOSED.code) && isMarkedAnywhere(evidence.file, code)) return true;
  if (!line) return isMarkedAnywhere(file, code);
  // A site that is blocked on purpose stays so through an edit and its upload.
  const codes = harm === 'site' || harm === 'home-page' ? [code, rule.code] : [code];
  return codes.some((each) => silencerFor(file, line.number, each));
}

function byRule(a: Graded, b: Graded): number {
  return a.place - b.place;
}

function problemsOf(
  findings: Graded[],
  evidence: Evidence,
): Record<'shown' | 'silenced', Problem[]> {
  const bySilence = groupBy(merge(findings), (finding) => isSilenced(finding, evidence));
  const gather = (some: Graded[] = []): Problem[] =>
    [...groupBy(some.toSorted(byRule), problemKeyOf).values()]
      .flatMap((alike) => problemOf(alike, evidence))
      .sort(byHarm);
  return { shown: gather(bySilence.get(false)), silenced: gather(bySilence.get(true)) };
}

/** The problems of the live file that the edit takes away. Their lines are that file's, and are left out. */
function fixedBy(now: Run, before: Run): Problem[] {
  if (!now.evidence.isBaselineLive || !describesSite(now.evidence)) return [];
  // Blocking a page also ends the complaint about its files, and fixes nothing.
  const isStillBlocked = ({ line, rows = [], crawlers }: Found): boolean =>
    line !== undefined &&
    crawlers !== undefined &&
    rows.some((row) => (judgementIn(now.evidence, crawlers[0]).lines[row] ?? 0) < 0);
  const gone = compareRuns(before, now, 'all').own.filter(
    (finding) => finding.host === now.evidence.host && !isStillBlocked(finding),
  );
  const findings = grade(gone, 'fixed', before).filter(({ origin }) => origin === 'fixed');
  return problemsOf(findings, before.evidence)
    .shown.filter((problem) => !isNote(problem))
    .map((problem) => ({
      ...problem,
      lines: [],
      findings: undefined,
      fix: undefined,
      filter: undefined,
    }));
}

/** With lint's rules and these: what is wrong, the most harmful first, and what was and was not checked. */
export function runRules(evidence: Evidence, rules: readonly AuditRule[]): Audit {
  const now = run(evidence, rules);
  const before = isEdited(evidence) ? run(withoutEdits(evidence), rules) : null;
  const { own, shared } = before
    ? compareRuns(now, before, 'any')
    : { own: [], shared: now.findings };
  const { shown, silenced } = problemsOf(
    [...grade(own, 'edit', now), ...grade(shared, 'shared', now)],
    evidence,
  );
  const fixed = before ? fixedBy(now, before) : [];
  // A blocked site stays a problem until the file that fixes it is live.
  const urgent = fixed.filter(({ code }) => code === LIVE_SITE_CLOSED.code);
  const problems = [...urgent, ...shown];
  return {
    placeholder: evidence.placeholder,
    isEdited: before !== null,
    isBaselineLive: evidence.isBaselineLive,
    problems,
    fixed: fixed.filter((problem) => !urgent.includes(problem)),
    // A note about no line goes with any mark of its code, and nobody marked that.
    intended: silenced.filter((problem) => !isNote(problem) || problem.lines.length > 0),
    areas: areasOf(evidence, problems, silenced),
    gaps: gapsIn(evidence),
    console: [],
    notes: notesOn(evidence),
  };
}
