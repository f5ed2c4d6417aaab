import { code, listOf, present, say, sentences, type Message } from '../../../base/text/message.ts';
import { clip, formatNumber } from '../../../base/text/words.ts';
import { describeAccess, type AccessCell } from '../../../effects/access/access-words.ts';
import type { AccessRow } from '../../../effects/access/access.ts';
import { reportChanges } from '../../../effects/changes/change-report.ts';
import { describeOwnUrls, summarizeChanges } from '../../../effects/changes/change-words.ts';
import { readable } from '../../../effects/phrases.ts';
import { CONSOLE_REASONS } from '../../../evidence/lists/search-console.ts';
import { describeExamples } from '../../../problems/console-triage.ts';
import { CONSOLE_STEPS } from '../../../problems/console-words.ts';
import { knownUrlsIn } from '../../../problems/evidence.ts';
import {
  describeOrigin,
  isNote,
  limitsOf,
  type Audit,
  type Problem,
} from '../../../problems/result.ts';
import { hostOf } from '../../../robots/match/url.ts';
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
  const origin = describeOrigin(problem, result);
  const urls = examples.slice(0, 3).map((url) => code(clip(readable(url), 80)));
  const rules = [...new Set(linesAt(evidence.file, lines).map(contentOf))].filter(Boolean);
  return [
    headingOfProblem(problem, index),
    paragraph(sentences(message, problem.details.at(-1)), origin ? `${origin}.` : undefined),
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

export function consoleSection({ console }: Audit): Block[] {
  return console.flatMap((triage) => {
    const rows = triage.groups.map(({ rule, urls, step, site }) => [
      rule
        ? code(clip(rule, 50))
        : step === 'no-file'
          ? code(hostOf(site))
          : 'No rule blocks these now',
      formatNumber(urls.length),
      CONSOLE_STEPS[step].action,
    ]);
    const limit = describeExamples(triage);
    return section(`Search Console: ${CONSOLE_REASONS[triage.reason]}`, [
      ...table(['Rule', 'URLs', 'What to do'], rows, 5),
      ...(limit ? [footnote(limit)] : []),
    ]);
  });
}

export function editSection({ evidence }: Findings): Block[] {
  const { file, baseline, baselineLabel } = evidence;
  if (!baseline || baseline.text === file.text) return [];
  const changes = reportChanges(baseline, file, { known: knownUrlsIn(evidence) });
  const lead = say`Compared with ${baselineLabel}, before any fix:`;
  return section('Changes', [
    paragraph(sentences(lead, describeOwnUrls(changes), summarizeChanges(changes, 'present'))),
  ]);
}

export function accessSection(rows: AccessRow[]): Block[] {
  const cell = (worded: AccessCell | null): Message =>
    worded ? sentences(worded.word, worded.rest) : '';
  const summary = rows
    .map(describeAccess)
    .map(({ title, pages, resources, images }) => [
      title,
      cell(pages),
      cell(resources),
      cell(images),
    ]);
  return section(
    'Who can crawl what',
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
