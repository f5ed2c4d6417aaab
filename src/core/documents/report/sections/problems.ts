import { code, lineList, lineRef, listOf, say, type Message } from '../../../base/text/message.ts';
import { count } from '../../../base/text/words.ts';
import { reportChanges } from '../../../effects/changes/change-report.ts';
import type { Risk } from '../../../effects/changes/stakes.ts';
import { readable } from '../../../effects/phrases.ts';
import { knownUrlsIn, MAIN_CRAWLER, type Evidence } from '../../../problems/evidence.ts';
import { allFindingsOf } from '../../../problems/lint.ts';
import type { Problem } from '../../../problems/problem.ts';
import { describeSources, headlineOf, isNote, type Audit } from '../../../problems/result.ts';
import { allLines } from '../../../robots/readings/whole-file.ts';
import { contentOf } from '../../../robots/syntax/scan.ts';
import { bullets, call, paragraph, section, subsection, type Block } from '../blocks.ts';
import { keyOfProblem } from '../extras.ts';
import { changeBlocks } from './changes.ts';
import { fixBlocks } from './fixes.ts';

const SEVERITY_WORDS = { error: 'Error', warning: 'Warning', info: 'Urgent' };
const MAX_QUOTED_LINES = 5;

function quoteLines({ file }: Evidence, numbers: readonly number[]): Message {
  const quoted = [...new Set(numbers)].map((number) => {
    const line = allLines(file)[number - 1];
    const content = line ? contentOf(line) : '';
    return content === '' ? lineRef(number) : say`${lineRef(number)} (${code(content)})`;
  });
  return listOf(quoted, MAX_QUOTED_LINES, 'more');
}

function problemBlocks(evidence: Evidence, problem: Problem, index: number): Block[] {
  const { severity, title, message, lines, examples, details = [] } = problem;
  const urls = examples.map((url) => code(readable(url)));
  return [
    {
      kind: 'heading',
      level: 3,
      tone: severity === 'warning' ? severity : 'error',
      text: say`${index + 1}. ${SEVERITY_WORDS[severity]}: ${title}`,
    },
    paragraph(message),
    ...(details.length === 1 ? details.map((text) => paragraph(text)) : bullets(details)),
    ...(urls.length > 1 ? [paragraph(listOf(urls, Infinity), 'Examples:')] : []),
    ...(lines.length > 0 ? [paragraph(quoteLines(evidence, lines), 'Where:')] : []),
    // The file already fixes it, and only the headline knows whether it is fit to upload.
    ...(severity === 'info' ? [] : fixBlocks(evidence, problem)),
  ];
}

function problemsSection(evidence: Evidence, problems: Problem[]): Block[] {
  const notes = problems
    .filter(isNote)
    .map(({ title, lines }) => (lines.length > 0 ? say`${title}: ${lineList(lines)}` : title));
  const intended = allFindingsOf(evidence.file)
    .filter(({ isSilenced }) => isSilenced)
    .map(({ rule, line }) => say`${rule.title}: ${lineRef(line.number)}`);
  const grave = problems.filter((problem) => !isNote(problem));
  return section(grave.length > 0 ? 'Problems' : 'Notes', [
    ...grave.flatMap((problem, index) => problemBlocks(evidence, problem, index)),
    ...(grave.length > 0
      ? subsection('Notes', bullets(notes, Infinity))
      : bullets(notes, Infinity)),
    ...subsection('Marked in the file as intended', bullets(intended)),
  ]);
}

function changesSection(evidence: Evidence, problems: Problem[]): Block[] {
  const { file, baseline, baselineLabel } = evidence;
  if (!baseline || baseline.text === file.text) return [];
  const changes = reportChanges(baseline, file, { known: knownUrlsIn(evidence) });
  const isTold = ({ rank, crawlers, rules }: Risk): boolean =>
    crawlers.includes(MAIN_CRAWLER) &&
    problems.some(
      (problem) =>
        problem.code === 'newly-blocked' &&
        problem.rank === rank &&
        rules.every(({ line }) => line !== null && problem.lines.includes(line)),
    );
  return section('Changes', [
    paragraph(`Compared with ${baselineLabel}:`),
    ...changeBlocks(changes, false, isTold),
  ]);
}

/**
 * The headline, the ranked problems, what was and was not checked, and the changes. A report opens
 * with these, and a pull request's comment is no more than these.
 */
export function auditBlocks(
  evidence: Evidence,
  result: Audit,
  leftOut: readonly string[] = [],
): Block[] {
  const shown = result.problems.filter((problem) => !leftOut.includes(keyOfProblem(problem)));
  if (evidence.placeholder) {
    const { cautions = [] } = result.sources.find(({ kind }) => kind === 'file') ?? {};
    return [
      call('Your site’s robots.txt was not checked.'),
      ...cautions.map((text) => paragraph(text)),
      // The example's problems are nobody's. An empty draft's come from other evidence.
      ...(evidence.placeholder !== 'example' ? problemsSection(evidence, shown) : []),
    ];
  }
  const hidden = result.problems.length - shown.length;
  const headline =
    hidden === 0
      ? headlineOf(result)
      : `${count(result.problems.length, 'problem was', 'problems were')} found, and ${count(hidden, 'was', 'were')} left out of this report`;
  return [
    call(`${headline}.`),
    ...problemsSection(evidence, shown),
    ...section('What was checked', bullets(describeSources(result), Infinity)),
    ...changesSection(evidence, shown),
  ];
}
