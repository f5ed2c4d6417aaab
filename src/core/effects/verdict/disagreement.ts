import { groupBy } from '../../base/memo.ts';
import { code, lineRef, say, type Message } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { explain, type Explanation } from '../../robots/match/explain.ts';
import { FIELD_SPELLINGS } from '../../robots/readings/fields.ts';
import { lineAsRead } from '../../robots/readings/groups.ts';
import { READING_NAMES, readingOf, type ReadingName } from '../../robots/readings/index.ts';
import { isFirstMatch, type Reading } from '../../robots/readings/reading.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { linesAt, parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { whyFirstMatchDiffers } from './first-match-reasons.ts';

/** A reading, with its working on a question. */
export interface ReadingView {
  reading: ReadingName;
  explanation: Explanation;
}

/** One vendor's reading says nothing about a group that is another crawler's own. */
function isWorthAsking(reading: ReadingName, { selection }: Explanation): boolean {
  return !readingOf({ reading }).caveat || selection.basis === 'star';
}

/** The other readings that give a crawler of the same names the opposite verdict. */
export function findDisagreements(
  file: RobotsFile,
  crawler: Crawler,
  own: Explanation,
): ReadingView[] {
  if (own.selection.basis === 'too-large') return [];
  return READING_NAMES.filter(
    (reading) => reading !== crawler.reading && isWorthAsking(reading, own),
  )
    .map((reading) => ({
      reading,
      explanation: explain(file, { ...crawler, reading }, own.verdict.path),
    }))
    .filter(({ explanation }) => explanation.verdict.allowed !== own.verdict.allowed);
}

interface Reader extends Explanation {
  reading: Reading;
  crawler: Crawler;
}

function subject({ reading }: Reader): string {
  return reading === standard ? 'the standard' : reading.label;
}

function opening(reader: Reader): string {
  return subject(reader).replace(/^./, (letter) => letter.toUpperCase());
}

type Reason = (one: Reader, other: Reader, file: RobotsFile) => Message | undefined;

function matchesLine({ matches }: Reader, number: number | null): boolean {
  return matches.some(({ line }) => line.number === number);
}

/** The lines that one reader forgives and the other skips. */
function forgivenLines(one: Reader, other: Reader, lines: readonly Line[]): Line[] {
  return lines.filter(
    (line) =>
      ![null, 'sitemap'].includes(one.reading.fieldOf(line)) &&
      other.reading.fieldOf(line) === null,
  );
}

/**
 * The forgiven line that causes the disagreement, found by correcting such lines from the top until
 * the other reader agrees. A file may have many typos that have nothing to do with this URL.
 */
function decisiveTypo(one: Reader, other: Reader, file: RobotsFile): Line | undefined {
  const typos = forgivenLines(one, other, file.lines);
  function agreesAfter(corrections: number): boolean {
    const texts = file.lines.map(({ text }) => text);
    for (const line of typos.slice(0, corrections)) {
      const field = one.reading.fieldOf(line);
      if (field) texts[line.number - 1] = `${FIELD_SPELLINGS[field]}: ${line.value}`;
    }
    const { verdict } = explain(parse(texts.join('\n')), other.crawler, other.verdict.path);
    return verdict.allowed === one.verdict.allowed;
  }
  if (typos.length === 0 || !agreesAfter(typos.length)) return undefined;
  let tooFew = 0;
  let enough = typos.length;
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (agreesAfter(middle)) enough = middle;
    else tooFew = middle;
  }
  return typos[enough - 1];
}

function describeTypo(one: Reader, other: Reader, line: Line | undefined): Message | undefined {
  if (!line) return undefined;
  const fault =
    line.form === 'colon'
      ? say`the spelling ${code(line.text.slice(line.keyFrom, line.keyTo))}`
      : 'the missing colon';
  return say`${opening(one)} forgives ${fault} on ${lineRef(line.number)} but ${subject(other)} skips that line.`;
}

function groupsDiffer(a: Reader, b: Reader): boolean {
  const extent = ({ selection }: Reader): string =>
    selection.groups.map((group) => [group.firstLine, group.lastLine]).join();
  return extent(a) !== extent(b);
}

/** In the order in which they are tried, each with the two readers either way round. */
const REASONS: Reason[] = [
  (one) =>
    one.winner && !one.winner.source
      ? say`${opening(one)} always allows ${code('/robots.txt')} itself.`
      : undefined,
  (one) =>
    one.winner?.forIndexPage && one.verdict.line !== null
      ? say`${opening(one)} takes the index page on ${lineRef(one.verdict.line)} to allow its folder too.`
      : undefined,
  (one, other, file) => describeTypo(one, other, decisiveTypo(one, other, file)),
  (one, other) => {
    const line = other.selection.groups
      .flatMap(({ others, agents }) =>
        others.filter(({ number }) => number < (agents.at(-1)?.line.number ?? 0)),
      )
      .find((between) => one.reading.endsNames?.(between) && !other.reading.endsNames?.(between));
    if (
      !line ||
      matchesLine(one, other.verdict.line ?? one.verdict.line) ===
        matchesLine(other, other.verdict.line ?? one.verdict.line)
    )
      return undefined;
    return say`For ${subject(one)}, the ${code(line.text.slice(line.keyFrom, line.keyTo))} on ${lineRef(line.number)} ends the group, so the names above it miss the rules below.`;
  },
  (one, other, file) => {
    const line = linesAt(file, [...one.selection.agentLines, ...other.selection.agentLines]).find(
      ({ value }) =>
        one.reading.nameIn(value) !== other.reading.nameIn(value) &&
        one.reading.nameIn(value) !== value.toLowerCase(),
    );
    if (!line) return undefined;
    const name = one.reading.nameIn(line.value);
    const taken =
      name === null
        ? 'naming no one'
        : code(line.value.replace(/^\*(?=\w)/, '').slice(0, name.length));
    return say`${opening(one)} reads ${code(line.value)} on ${lineRef(line.number)} as ${taken}, and ${subject(other)} does not.`;
  },
  (one, other) =>
    one.reading.takesPartOfName &&
    one.selection.basis === 'named' &&
    other.selection.basis !== 'named'
      ? `${opening(one)} follows a group whose name is only part of the crawler’s.`
      : undefined,
  (one) =>
    one.winner?.source?.value === '' && one.winner.pattern !== ''
      ? say`${opening(one)} takes the empty rule on ${lineRef(one.winner.source.number)} for ${code('Allow: /')}.`
      : undefined,
  (one, other) => {
    if (!matchesLine(one, other.verdict.line) || !matchesLine(other, one.verdict.line))
      return undefined;
    if (one.reading.winner === 'longest-match')
      return `For ${subject(one)}, the rule that reaches furthest into the URL wins.`;
    return (
      one.reading.lengthOf &&
      say`${opening(one)} leaves ${code('*')} and a final ${code('$')} out of a rule’s length.`
    );
  },
  (one, other, file) => {
    const [line] = linesAt(file, [other.verdict.line]);
    if (!line || matchesLine(one, line.number)) return undefined;
    if (lineAsRead(line, one.reading) !== line)
      return say`${opening(one)} reads only the first 16,663 bytes of ${lineRef(line.number)}.`;
    if (one.reading.normalizePattern(line.value) === null)
      return say`${opening(one)} drops ${lineRef(line.number)} for the ${code('$')} inside it.`;
    return line.value.includes(' ')
      ? say`For ${subject(one)} the space on ${lineRef(line.number)} never matches; ${subject(other)} reads it as ${code('%20')}.`
      : undefined;
  },
  (one, _, file) =>
    one.reading.readsWholeFile && (one.verdict.line ?? 0) > file.lines.length
      ? `${opening(one)} reads on past 500 KiB.`
      : undefined,
  // Where a typo is one of several causes, correcting it alone does not make them agree.
  (one, other, file) => {
    const lines = linesAt(file, [one.verdict.line, ...one.selection.agentLines]);
    return describeTypo(one, other, forgivenLines(one, other, lines)[0]);
  },
];

/** Why two readings give opposite verdicts. */
export function reasonFor(
  file: RobotsFile,
  crawler: Crawler,
  ...views: [ReadingView, ReadingView]
): Message {
  const [newer, older] = views.sort(
    (a, b) => READING_NAMES.indexOf(a.reading) - READING_NAMES.indexOf(b.reading),
  );
  const first = readingOf(newer);
  const second = readingOf(older);
  if (isFirstMatch(first) || isFirstMatch(second))
    return whyFirstMatchDiffers(
      file,
      older.reading === 'wget' ? 'wget' : 'python',
      older.explanation,
      newer.explanation,
    );
  const one = {
    ...newer.explanation,
    reading: first,
    crawler: { ...crawler, reading: newer.reading },
  };
  const other = {
    ...older.explanation,
    reading: second,
    crawler: { ...crawler, reading: older.reading },
  };
  for (const reason of REASONS) {
    const message = reason(one, other, file) ?? reason(other, one, file);
    if (message) return message;
  }
  return groupsDiffer(one, other)
    ? 'They do not find the same groups in this file.'
    : say`They differ on whether an escape such as ${code('%7E')} is the character that it stands for.`;
}

export interface Disagreement {
  /** A search engine or the standard is among those that disagree, and not only a program. */
  isMajor: boolean;
  /** What the others would answer. */
  outcome: Message;
  reason: Message;
  /** Both of them. */
  message: Message;
}

/** One message for all the readings that come to the opposite verdict by the same lines. */
export function describeDisagreements(
  file: RobotsFile,
  crawler: Crawler,
  path: string,
): Disagreement[] {
  const own = explain(file, crawler, path);
  const alike = groupBy(findDisagreements(file, crawler, own), (view) =>
    [
      readingOf(view).winner,
      readingOf(view).readsWholeFile,
      view.explanation.verdict.line,
      view.explanation.selection.agentLines,
    ].join(),
  );
  return [...alike.values()].flatMap(([view, ...others]) => {
    if (!view) return [];
    const { allowed, line } = view.explanation.verdict;
    const readers = list([view, ...others].map((each) => readingOf(each).label));
    const by = line === null ? '' : say` by ${lineRef(line)}`;
    const reason = reasonFor(file, crawler, { reading: crawler.reading, explanation: own }, view);
    const outcome = say`Under the rules of ${readers}, this URL would be ${allowed ? 'allowed' : 'blocked'}${by}.`;
    const message = say`${outcome} ${reason}`;
    return [{ isMajor: !readingOf(view).readsWholeFile, outcome, reason, message }];
  });
}
