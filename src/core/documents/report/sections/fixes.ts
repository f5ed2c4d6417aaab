import { advise, type AdviceRequest } from '../../../advice/advise.ts';
import { describePreview, flatEditsOf, type Preview } from '../../../advice/preview.ts';
import { lineList, plainText, say, sentences, type Message } from '../../../base/text/message.ts';
import { clip } from '../../../base/text/words.ts';
import { knownUrlsIn, type Evidence } from '../../../problems/evidence.ts';
import type { Problem } from '../../../problems/result.ts';
import { allLines } from '../../../robots/readings/whole-file.ts';
import type { RobotsFile } from '../../../robots/syntax/parse.ts';
import { applyEdits, type TextEdit } from '../../../robots/syntax/text-edit.ts';
import { footnote, paragraph, type Block } from '../blocks.ts';

/** A change of whole lines, which a reader can make by hand. */
export interface LineEdit {
  /** The first line that goes, or the one that the added lines go above. */
  line: number;
  removed: string[];
  added: string[];
}

const LINE_END = /\r\n?|\n/g;

/** A preview's edits, widened to whole lines of the text before. */
export function lineEditsOf(preview: Preview): LineEdit[] {
  const { before } = preview;
  const starts = [0, ...[...before.matchAll(LINE_END)].map((end) => end.index + end[0].length)];
  const indexAt = (offset: number): number => starts.findLastIndex((start) => start <= offset);
  const spans: { first: number; last: number; edits: TextEdit[] }[] = [];
  for (const edit of flatEditsOf(preview)) {
    const first = indexAt(edit.from);
    const last = indexAt(edit.to);
    const previous = spans.at(-1);
    if (previous && first <= previous.last) {
      previous.last = last;
      previous.edits.push(edit);
    } else spans.push({ first, last, edits: [edit] });
  }
  return spans.flatMap(({ first, last, edits }) => {
    const start = starts[first] ?? 0;
    const text = before.slice(start, starts[last + 1]);
    const moved = edits.map((edit) => ({ ...edit, from: edit.from - start, to: edit.to - start }));
    const removed = text.split(LINE_END);
    const added = applyEdits(text, moved).split(LINE_END);
    let line = first + 1;
    while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
      removed.pop();
      added.pop();
    }
    for (; removed.length > 0 && removed[0] === added[0]; line++) {
      removed.shift();
      added.shift();
    }
    return removed.length + added.length > 0 ? { line, removed, added } : [];
  });
}

/** Each fix is checked for every possible URL, which is too dear for a thousand lines. */
const MAX_FIXED_LINES = 10;

type Way = { title: string; request: AdviceRequest };

/** For each place that has the problem, the ways to fix it, the usual one first. */
function waysToFix({ code, fix, findings = [] }: Problem): Way[][] {
  if (fix) return [[fix]];
  return findings.slice(0, MAX_FIXED_LINES).map(({ index, line, fixLabels }) =>
    fixLabels.map((title, option) => ({
      title,
      request: { kind: 'fix', finding: { index, code, line }, option },
    })),
  );
}

/** The first way that is not risky, and the risks of those before it. */
function chooseWay(
  evidence: Evidence,
  ways: Way[],
): { risks: Message[]; chosen?: Preview & { title: string } } {
  const risks: Message[] = [];
  for (const { title, request } of ways) {
    const advice = advise(evidence.file, request, { urls: knownUrlsIn(evidence) });
    if ('refusal' in advice) continue;
    if (advice.risks.length === 0) return { risks, chosen: { ...advice, title } };
    risks.push(...advice.risks);
  }
  return { risks };
}

function overlaps(a: LineEdit, b: LineEdit): boolean {
  const endOf = ({ line, removed }: LineEdit): number => line + removed.length;
  return a.line < endOf(b) && b.line < endOf(a);
}

function placeOf(file: RobotsFile, { line, removed, added }: LineEdit): string {
  const last = line + removed.length - 1;
  const lines = last > line ? `lines ${line} to ${last}` : `line ${line}`;
  if (removed.length > 0) return `${added.length > 0 ? 'Replace' : 'Remove'} ${lines}`;
  const above = allLines(file)[line - 2]?.text.trim();
  if (line === 1) return 'Add at the top';
  return above === undefined
    ? 'Add at the end'
    : `Add below line ${line - 1}${above && ` (${clip(above, 60)})`}`;
}

function distinct(messages: Message[]): Message[] {
  return [...new Map(messages.map((message) => [plainText(message), message])).values()];
}

/** What to do about a problem, with the exact lines, for a reader who has no button to press. */
export function fixBlocks(evidence: Evidence, problem: Problem): Block[] {
  const ways = waysToFix(problem);
  const choices = ways.map((options) => chooseWay(evidence, options));
  const risks = distinct(choices.flatMap((choice) => choice.risks));
  const edits: LineEdit[] = [];
  const titles: Message[] = [];
  const effects: Message[] = [];
  for (const preview of choices.flatMap(({ chosen }) => chosen ?? [])) {
    const own = lineEditsOf(preview).filter(
      (edit) => !edits.some((other) => JSON.stringify(other) === JSON.stringify(edit)),
    );
    if (own.some((edit) => edits.some((other) => overlaps(edit, other)))) continue;
    edits.push(...own);
    titles.push(`${preview.title}.`);
    effects.push(describePreview(preview));
  }
  // A problem's own advice describes the usual fix, so it is held back with it.
  const caution = `The usual fix, “${ways[0]?.[0]?.title}”, is risky here, so it is not recommended.`;
  const advice =
    risks.length === 0
      ? paragraph(problem.advice, 'What to do:')
      : paragraph(sentences(caution, ...risks), 'Take care:');
  if (edits.length === 0) return [advice];
  const rest = (problem.findings ?? []).slice(MAX_FIXED_LINES).map(({ line }) => line);
  return [
    advice,
    ...(risks.length > 0 ? [paragraph(sentences(...distinct(titles)), 'What you can do:')] : []),
    {
      kind: 'edits',
      edits: edits
        .sort((a, b) => a.line - b.line)
        .map((edit) => ({ ...edit, place: placeOf(evidence.file, edit) })),
    },
    ...distinct(effects).map(footnote),
    ...(rest.length > 0 ? [paragraph(say`The same problem remains on ${lineList(rest)}.`)] : []),
  ];
}
