import { listOfNames, partsOf, plainText, type Message } from '../../base/text/message.ts';
import { formatNumber, inert } from '../../base/text/words.ts';
import { AREA_STATES, type AreaResult } from '../../problems/result.ts';

/** A piece of a document, as plain data. HTML and Markdown are both made from these. */
export type Block =
  | { kind: 'heading'; level: 2 | 3; text: Message; tone?: 'error' | 'warning' }
  /** A `footnote` is small print, and a `call` stands out. */
  | { kind: 'paragraph' | 'footnote' | 'call'; text: Message; lead?: string }
  | { kind: 'list'; items: Message[] }
  | { kind: 'table'; head: string[]; rows: Message[][] }
  | { kind: 'edits'; edits: { place: string; removed: string[]; added: string[] }[] }
  | { kind: 'file'; lines: string[]; isNumbered?: boolean }
  | { kind: 'figures'; figures: Figure[] }
  | { kind: 'areas'; areas: AreaResult[] }
  /** Markdown leaves it out. Each bar has a label and its requests by status class. */
  | { kind: 'chart'; title: string; bars: [label: string, parts: number[]][] }
  | { kind: 'page-break' };

export interface Figure {
  value: string;
  /** Completes the value. */
  label: string;
  tone?: 'bad' | 'good';
}

export interface Report {
  /** The site, file or draft that it is about. */
  name: string;
  title: string;
  /** What stands beside the title: the author and the date. */
  byline: string[];
  /** A data URL. Markdown leaves it out. */
  logo?: string;
  blocks: Block[];
}

export function paragraph(text: Message, lead?: string): Block {
  return { kind: 'paragraph', text, lead };
}

export function call(text: Message): Block {
  return { kind: 'call', text };
}

export function footnote(text: Message): Block {
  return { kind: 'footnote', text };
}

function under(level: 2 | 3, title: Message, blocks: Block[]): Block[] {
  return blocks.length === 0 ? [] : [{ kind: 'heading', level, text: title }, ...blocks];
}

/** With nothing in it, it is left out. So are the lists and tables below. */
export function section(title: Message, blocks: Block[]): Block[] {
  return under(2, title, blocks);
}

export function subsection(title: Message, blocks: Block[]): Block[] {
  return under(3, title, blocks);
}

function andMore(amount: number, what = 'more'): Block[] {
  return amount > 0 ? [footnote(`And ${formatNumber(amount)} ${what}.`)] : [];
}

export function bullets(items: Message[], most = 10, total = items.length): Block[] {
  const shown = items.slice(0, most);
  return total === 0 ? [] : [{ kind: 'list', items: shown }, ...andMore(total - shown.length)];
}

/** A column that is empty in every row is left out. */
export function table(head: string[], rows: Message[][], most = 12, total = rows.length): Block[] {
  const shown = rows.slice(0, most);
  const used = <Cell>(cells: Cell[]): Cell[] =>
    cells.filter((_, column) => shown.some((row) => plainText(row[column] ?? '') !== ''));
  return total === 0
    ? []
    : [
        { kind: 'table', head: used(head), rows: shown.map(used) },
        ...andMore(total - shown.length),
      ];
}

export type Run = { text: string; isCode: boolean };

const NAMES_IN_PRINT = 6;

/** A message as stretches of words and of code. Paper cannot unfold a list, so a long one is counted. */
export function runsOf(message: Message): Run[] {
  const runs: Run[] = [];
  for (const part of partsOf(message)) {
    const isCode = typeof part === 'object' && 'code' in part;
    const text = inert(
      isCode
        ? part.code
        : typeof part === 'object' && 'names' in part
          ? listOfNames(part, NAMES_IN_PRINT)
          : plainText(part),
    );
    const last = runs.at(-1);
    if (last && !last.isCode && !isCode) last.text += text;
    else if (text !== '') runs.push({ text, isCode });
  }
  return runs;
}

export function summaryOfArea({ state, summary }: AreaResult): string {
  return [AREA_STATES[state], summary].filter(Boolean).join('. ');
}
