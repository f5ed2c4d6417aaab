import { code, listOf, present, say, sentences, type Message } from '../../../base/text/message.ts';
import { clip, formatNumber } from '../../../base/text/words.ts';
import { describeAccess, type AccessCell } from '../../../effects/access/access-words.ts';
import type { AccessRow } from '../../../effects/access/access.ts';
import { reportChanges } from '../../../effects/changes/change-report.ts';
import { describeOwnUrls, summarizeChanges } from '../../../effects/changes/change-words.ts';
import { readable } from '../../../effects/phrases.ts';
import { CONSOLE_REASONS } from '../../../evidence/lists/search-console.ts';
import { describeExamples } from '../../../problems/console-triage.ts';
import { CONSOLE_STEPS, describeTriage } from '../../../problems/console-words.ts';
import { knownUrlsIn } from '../../../problems/evidence.ts';
import { describeOrigin, isNote, limitsOf, type Problem } from '../../../problems/result.ts';
import { linesAt } from '../../../robots/syntax/parse.ts';
import { contentOf } from '../../../robots/syntax/scan.ts';
import { bullets, footnote, paragraph, section, subsection, table, type Block } from '../blocks.ts';
import type { CorrectedFile } from '../corrected-file.ts';
import { headingOfProblem } from './problems.ts';
import type { Findings } from './summary.ts';

// The pages after the first. Everything here is cut to a fixed size, so that a large file makes no longer report.

const MAX_EXPLAINED = 6;
const MAX_LINES = 4;
const MAX_NOTES = 5;

function cut(lines: string[]): string[] {
  const shown = lines
    .slice(0, lines.length > MAX_LINES ? MAX_LINES - 1 : MAX_LINES)
    .map((line) => clip(line, 100));
  return lines.length > MAX_LINES
    ? [...shown, `… and ${formatNumber(lines.length - shown.length)} more`]
    : shown;
}

function remedyBlocks(problem: Problem, { corrections, risks }: CorrectedFile): Block[] {
  const correction = corrections.get(problem);
  const [risk] = risks.get(problem) ?? [];
  const caution = risk
    ? [
        paragraph(
          sentences(
            `${correction ? 'Part of the' : 'The'} usual fix is risky here, so it is not recommended.`,
            risk,
          ),
          'Take care:',
        ),
      ]
    : [];
  if (correction === null) return [paragraph('The new file fixes this.', 'What to do:')];
  if (!correction) return risk ? caution : [paragraph(problem.advice, 'What to do:')];
  return [
    {
      kind: 'edits',
      edits: [
        {
          place: 'In the new file',
          removed: cut(correction.removed),
          added: cut(correction.added),
        },
      ],
    },
    ...caution,
  ];
}

function problemBlocks(
  { evidence, result, corrected }: Findings,
  problem: Problem,
  index: number,
): Block[] {
  const { message, lines, examples, severity } = problem;
  const origin = problem.origin === 'original' ? null : describeOrigin(problem, result);
  const urls = examples.slice(0, 3).map((url) => code(clip(readable(url), 80)));
  const rules = [...new Set(linesAt(evidence.file, lines).map(contentOf))].filter(Boolean);
  return [
    headingOfProblem(problem, index),
    paragraph(
      sentences(message, (examples.length === 0 || lines.length === 0) && problem.details.at(-1)),
      origin ? `${origin}.` : undefined,
    ),
    ...(urls.length > 1 ? [footnote(say`Examples: ${listOf(urls)}.`)] : []),
    ...(rules.length > 0
      ? [
          footnote(
            say`In robots.txt: ${listOf(
              rules.map((rule) => code(clip(rule, 80))),
              3,
              'more',
            )}.`,
          ),
        ]
      : []),
    // The file already fixes it, and only the headline knows whether it is fit to upload.
    ...(severity === 'info' ? [] : remedyBlocks(problem, corrected)),
  ];
}

export function explainedProblems(findings: Findings): Block[] {
  const { problems, result } = findings;
  const grave = problems.filter((problem) => !isNote(problem));
  const titles = (some: Problem[]): Message[] => some.map(({ title }) => title);
  return [
    ...section('Problems', [
      ...grave
        .slice(0, MAX_EXPLAINED)
        .flatMap((problem, index) => problemBlocks(findings, problem, index)),
      ...subsection('Smaller problems', bullets(titles(grave.slice(MAX_EXPLAINED)), 8)),
    ]),
    ...subsection('Notes', bullets(titles(problems.filter(isNote)), MAX_NOTES)),
    ...subsection('Fixed by this file, once it is live', bullets(titles(result.fixed), MAX_NOTES)),
    ...subsection('Marked as intended', bullets(titles(result.intended), MAX_NOTES)),
  ];
}

export function consoleSection({ result, corrected }: Findings): Block[] {
  const kept = new Set(corrected.file.lines.map(contentOf));
  return result.console.flatMap((triage) => {
    const rows = triage.groups.map(({ rule, line, urls, step }) => [
      rule ? code(clip(rule, 40)) : step === 'no-file' ? 'Not tested' : 'None now',
      formatNumber(urls.length),
      code(clip(readable(urls[0] ?? '').replace(/^https?:\/\//, ''), 45)),
      line !== null && !kept.has(rule) ? 'The new file allows them' : CONSOLE_STEPS[step].action,
    ]);
    return section(`Search Console: ${CONSOLE_REASONS[triage.reason]}`, [
      paragraph(sentences(describeTriage(triage), describeExamples(triage))),
      ...table(['Rule', 'URLs', 'Example', 'What to do'], rows, 5),
    ]);
  });
}

export function editSection({ evidence, corrected: { file } }: Findings): Block[] {
  const before = evidence.baseline ?? evidence.file;
  if (before.text === file.text) return [];
  const changes = reportChanges(before, file, { known: knownUrlsIn(evidence) });
  return section('What the new file changes', [
    paragraph(sentences(describeOwnUrls(changes), summarizeChanges(changes, 'present'))),
  ]);
}

export function accessSection(rows: AccessRow[], isNew: boolean): Block[] {
  const cell = (worded: AccessCell | null): Message =>
    worded ? sentences(worded.word, worded.rest) : '';
  const summary = rows
    .map(describeAccess)
    .map(({ title, pages, resources, images }) => [
      title,
      cell(pages),
      resources?.word ?? '',
      images?.word ?? '',
    ]);
  return section(
    `Who can crawl what${isNew ? ', with the new file' : ''}`,
    table(['Crawlers', 'Pages', 'CSS and JavaScript', 'Images'], summary),
  );
}

export function aboutSection({ evidence: { list }, result }: Findings): Block[] {
  const sources =
    list && [...list.sources, ...list.siteSources].map(({ name }) => code(clip(name, 50)));
  const items = present([
    'A robots.txt is a public file that tells search engines and AI companies which URLs they can crawl. Blocking a page does not hide it, or take it out of search.',
    sources &&
      say`The URLs come from ${listOf(sources, 3, 'more')}. Pages that are not listed there are not counted.`,
    ...limitsOf(result),
  ]);
  return section('About this report', bullets(items, 10));
}
