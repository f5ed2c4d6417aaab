import { code, lineList, lineRef, listOf, say, type Message } from '../../../base/text/message.ts';
import { reportChanges } from '../../../effects/changes/change-report.ts';
import { describeRisks } from '../../../effects/changes/change-words.ts';
import { readable } from '../../../effects/phrases.ts';
import { knownUrlsIn, type Evidence } from '../../../problems/evidence.ts';
import {
  describeArea,
  describeOrigin,
  headlineSentenceOf,
  isNote,
  limitsOf,
  type Audit,
  type Problem,
} from '../../../problems/result.ts';
import { allLines } from '../../../robots/readings/whole-file.ts';
import { contentOf } from '../../../robots/syntax/scan.ts';
import { bullets, call, paragraph, section, subsection, table, type Block } from '../blocks.ts';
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

export function headingOfProblem({ severity, title }: Problem, index: number): Block {
  return {
    kind: 'heading',
    level: 3,
    tone: severity === 'warning' ? severity : 'error',
    text: say`${index + 1}. ${SEVERITY_WORDS[severity]}: ${title}`,
  };
}

function problemBlocks(
  evidence: Evidence,
  result: Audit,
  problem: Problem,
  index: number,
): Block[] {
  const { severity, message, lines, examples, details } = problem;
  const origin = describeOrigin(problem, result);
  const urls = examples.map((url) => code(readable(url)));
  return [
    headingOfProblem(problem, index),
    paragraph(message, origin ? `${origin}.` : undefined),
    ...(details.length === 1 ? details.map((text) => paragraph(text)) : bullets(details)),
    ...(urls.length > 1 ? [paragraph(listOf(urls, Infinity), 'Examples:')] : []),
    ...(lines.length > 0 ? [paragraph(quoteLines(evidence, lines), 'Where:')] : []),
    // The file already fixes it, and only the headline knows whether it is fit to upload.
    ...(severity === 'info' ? [] : fixBlocks(evidence, problem)),
  ];
}

function briefly({ title, lines }: Problem): Message {
  return lines.length > 0 ? say`${title}: ${lineList(lines)}` : title;
}

function problemsSection(evidence: Evidence, result: Audit, problems: Problem[]): Block[] {
  const notes = problems.filter(isNote).map(briefly);
  const grave = problems.filter((problem) => !isNote(problem));
  return section(grave.length > 0 ? 'Problems' : 'Notes', [
    ...grave.flatMap((problem, index) => problemBlocks(evidence, result, problem, index)),
    ...(grave.length > 0
      ? subsection('Notes', bullets(notes, Infinity))
      : bullets(notes, Infinity)),
    ...subsection('Fixed by this file, once it is live', bullets(result.fixed.map(briefly))),
    ...subsection('Marked as intended', bullets(result.intended.map(briefly))),
  ]);
}

const STEPS = {
  site: 'A check of the live site would show it.',
  list: 'It takes a sitemap or an export with clicks.',
  firewall: 'It takes server logs or a firewall test.',
};

function areasSection(result: Audit): Block[] {
  const rows = result.areas.map((area) => [area.title, describeArea(area, STEPS)]);
  return section('What was checked', [
    ...table(['Area', 'Result'], rows),
    ...bullets(limitsOf(result), Infinity),
  ]);
}

/** The problems are the warnings of this document, so here the changes are only stated. */
function changesSection(evidence: Evidence, problems: Problem[]): Block[] {
  const { file, baseline, baselineLabel } = evidence;
  if (!baseline || baseline.text === file.text) return [];
  const changes = reportChanges(baseline, file, { known: knownUrlsIn(evidence) });
  const told = new Set(problems.flatMap(({ origin, lines }) => (origin === 'edit' ? lines : [])));
  const risks = changes.risks.filter(({ rules }) => rules.some(({ line }) => !told.has(line ?? 0)));
  return section('Changes', [
    paragraph(`Compared with ${baselineLabel}:`),
    ...bullets(describeRisks({ ...changes, risks }, 'present'), Infinity),
    ...changeBlocks({ ...changes, risks: [] }),
  ]);
}

/** A pull request's comment: the headline, the ranked problems, what was and was not checked, and the changes. */
export function auditBlocks(evidence: Evidence, result: Audit): Block[] {
  if (evidence.placeholder) {
    const { cautions = [] } = result.gaps.find(({ source }) => source === 'file') ?? {};
    return [
      call('Your site’s robots.txt was not checked.'),
      ...cautions.map((text) => paragraph(text)),
      // The example's problems are nobody's. An empty draft's come from other evidence.
      ...(evidence.placeholder !== 'example'
        ? problemsSection(evidence, result, result.problems)
        : []),
    ];
  }
  return [
    call(headlineSentenceOf(result)),
    ...problemsSection(evidence, result, result.problems),
    ...areasSection(result),
    ...changesSection(evidence, result.problems),
  ];
}
