import { code, listOf, present, say, sentences, type Message } from '../../../base/text/message.ts';
import { clip, count, formatNumber } from '../../../base/text/words.ts';
import { metricName } from '../../../effects/phrases.ts';
import { MAIN_CRAWLER } from '../../../evidence/lists/judge.ts';
import { formatShare } from '../../../evidence/logs/log-words.ts';
import { dateOf } from '../../../evidence/logs/statuses.ts';
import { judgementIn, listIn, withoutEdits, type Evidence } from '../../../problems/evidence.ts';
import { headlineSentenceOf, isNote, type Audit, type Problem } from '../../../problems/result.ts';
import { call, section, table, type Block, type Figure } from '../blocks.ts';
import type { CorrectedFile, Correction } from '../corrected-file.ts';
import type { LogFigures } from '../extras.ts';

// Page one, which has to stand alone.

const MAX_ACTIONS = 6;
const MAX_BARS = 31;

/** All that the sections tell of. */
export interface Findings {
  evidence: Evidence;
  result: Audit;
  /** Those that the author left in. */
  problems: Problem[];
  corrected: CorrectedFile;
  logs: LogFigures | null;
}

function importantUrlsBlocked(
  evidence: Evidence,
  isCounted: (row: number) => boolean = () => true,
): { count: number; weight: number } {
  const list = listIn(evidence);
  const tally = { count: 0, weight: 0 };
  judgementIn(evidence).lines.forEach((line, row) => {
    if (line >= 0 || !list.isProtected(row) || !isCounted(row)) return;
    tally.count++;
    tally.weight += list.weights[row] ?? 0;
  });
  return tally;
}

/** Of the main crawler's requests, by the edit and by the suggested rules. */
export function savingOf({ logs, corrected, result }: Findings): string | null {
  const { own, saved } = logs?.activity.find(({ name }) => name === MAIN_CRAWLER)?.judged ?? {};
  const suggested = corrected.budgetRules.length > 0 ? (logs?.budget?.suggestions ?? []) : [];
  const hits = suggested.reduce((sum, each) => sum + (each.row.isTicked ? each.hits : 0), 0);
  // Requests for pages that the edit should not have blocked are a loss.
  const isEditSound = result.problems.every(
    (problem) => isNote(problem) || problem.origin !== 'edit',
  );
  const total = hits + (isEditSound ? (saved?.hits ?? 0) : 0);
  return own && total > 0 ? formatShare(total, own.hits) : null;
}

function figuresOf(findings: Findings): Figure[] {
  const { evidence, corrected, result } = findings;
  const metric = evidence.list?.weightLabel;
  const hasImportant =
    result.areas.some(({ area, state }) => area === 'pages' && state !== 'unchecked') &&
    listIn(evidence).paths.some((_, row) => listIn(evidence).isProtected(row));
  const blocked = importantUrlsBlocked(evidence);
  const { lines: before } = judgementIn(withoutEdits(evidence));
  const after = { ...evidence, file: corrected.file };
  const lost = importantUrlsBlocked(after, (row) => (before[row] ?? 0) >= 0).count;
  const saving = savingOf(findings);
  const isChanged = corrected.file.text !== (evidence.baseline ?? evidence.file).text;
  return present<Figure>([
    hasImportant &&
      (metric && blocked.weight >= 1
        ? {
            value: formatNumber(Math.round(blocked.weight)),
            label: `${metricName(metric)} go to blocked pages`,
            tone: 'bad',
          }
        : {
            value: formatNumber(blocked.count),
            label: `important ${blocked.count === 1 ? 'page is' : 'pages are'} blocked`,
            tone: blocked.count > 0 ? 'bad' : 'good',
          }),
    saving && { value: saving, label: `of ${MAIN_CRAWLER}’s requests can be saved` },
    hasImportant &&
      isChanged && {
        value: formatNumber(lost),
        label: `important ${lost === 1 ? 'page is' : 'pages are'} lost by the new file`,
        tone: lost > 0 ? 'bad' : 'good',
      },
  ]);
}

function leadOf(findings: Findings): Message {
  const { result, problems, corrected } = findings;
  const grave = problems.filter((problem) => !isNote(problem));
  const [worst] = grave;
  const hidden = result.problems.length - problems.length;
  const saving = savingOf(findings);
  const saves = saving && `saves ${saving} of ${MAIN_CRAWLER}’s requests`;
  const fixed = grave.filter((problem) => corrected.corrections.has(problem)).length;
  const fixes =
    fixed > 0 &&
    `fixes ${fixed < grave.length ? `${formatNumber(fixed)} of them` : grave.length === 1 ? 'it' : grave.length === 2 ? 'both' : 'them all'}`;
  const effect =
    (fixes || saves) && `The new file in this report ${present([fixes, saves]).join(', and ')}.`;
  if (hidden > 0)
    return `${count(result.problems.length, 'problem was', 'problems were')} found, and ${count(hidden, 'was', 'were')} left out of this report.`;
  // Only the headline knows whether a file that unblocks the site is fit to upload.
  if (!worst || worst.origin === 'fixed')
    return sentences(headlineSentenceOf(result), !worst && effect);
  return sentences(
    grave.length === 1
      ? say`We found one problem: ${worst.title}.`
      : say`We found ${formatNumber(grave.length)} problems, and this is the worst: ${worst.title}.`,
    effect ||
      (grave.length === 1
        ? 'It needs a decision or a change on the site.'
        : 'Each needs a decision or a change on the site.'),
  );
}

function describeCorrection({ removed, added }: Correction): Message {
  const some = (lines: string[]): Message =>
    lines.length > 2
      ? count(lines.length, 'line')
      : listOf(lines.map((line) => code(clip(line, 60))));
  if (removed.length > 0 && added.length > 0) return say`Change ${some(removed)} to ${some(added)}`;
  return removed.length > 0
    ? say`Remove ${some(removed)}`
    : added.length > 0
      ? say`Add ${some(added)}`
      : 'Use the new file';
}

function actionsOf(findings: Findings): Block[] {
  const { problems, corrected } = findings;
  const rows = problems
    .filter((problem) => !isNote(problem))
    .map((problem, index): Message[] => {
      const correction = corrected.corrections.get(problem);
      const isInFile =
        problem.lines.length > 0 || correction !== undefined || problem.origin === 'fixed';
      let action: Message = correction
        ? describeCorrection(correction)
        : correction === null
          ? 'Use the new file'
          : problem.advice;
      if (problem.origin === 'fixed') action = 'See below';
      else if (!correction && corrected.risks.has(problem))
        action = 'Decide: the usual fix is risky here';
      return [say`${index + 1}. ${problem.title}`, action, isInFile ? 'robots.txt' : 'Your site'];
    });
  const budget =
    corrected.budgetRules.length > 0
      ? [
          [
            `Crawl traps waste ${MAIN_CRAWLER}’s requests`,
            `Add ${count(corrected.budgetRules.length, 'rule')}`,
            'robots.txt',
          ],
        ]
      : [];
  return table(
    ['Problem', 'Action', 'Where'],
    [...rows.slice(0, MAX_ACTIONS - budget.length), ...budget],
    MAX_ACTIONS,
    rows.length + budget.length,
  );
}

function chartOf({ logs }: Findings): Block[] {
  const days = logs?.activity.find(({ name }) => name === MAIN_CRAWLER)?.byDay ?? [];
  const last = days.at(-1)?.[0] ?? 0;
  const first = Math.max(days[0]?.[0] ?? 0, last - MAX_BARS + 1);
  const byDay = new Map(days);
  const bars = Array.from({ length: last - first + 1 }, (_, at): [string, number[]] => {
    const {
      hits = 0,
      redirects = 0,
      clientErrors = 0,
      serverErrors = 0,
    } = byDay.get(first + at) ?? {};
    return [
      dateOf(first + at),
      [hits - redirects - clientErrors - serverErrors, redirects, clientErrors, serverErrors],
    ];
  });
  return bars.length > 2
    ? [{ kind: 'chart', title: `${MAIN_CRAWLER}’s requests by day`, bars }]
    : [];
}

export function summaryBlocks(findings: Findings, note: Block[]): Block[] {
  const figures = figuresOf(findings);
  return [
    call(leadOf(findings)),
    ...note,
    ...(figures.length > 0 ? [{ kind: 'figures', figures } as const] : []),
    ...section('What was checked', [{ kind: 'areas', areas: findings.result.areas }]),
    ...section('What to do, most urgent first', actionsOf(findings)),
    ...chartOf(findings),
  ];
}
