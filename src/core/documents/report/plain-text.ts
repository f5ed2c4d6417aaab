import type { Message } from '../../base/text/message.ts';
import { runsOf, type Block } from './blocks.ts';

/** With long lists of crawlers counted, as in the report. */
export function textOf(message: Message): string {
  return runsOf(message)
    .map(({ text, isCode }) => (isCode ? `\`${text}\`` : text))
    .join('');
}

/** A terminal is too narrow for a table, so each row is its first cell with the others below. */
function rowLines(head: string[], row: Message[]): string[] {
  return row
    .map(textOf)
    .flatMap((cell, column) =>
      cell === '' ? [] : column === 0 ? cell : `  ${head[column]}: ${cell}`,
    );
}

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'heading':
      return ['', textOf(block.text)];
    case 'paragraph':
    case 'footnote':
    case 'call':
      return [`${block.lead ? `${block.lead} ` : ''}${textOf(block.text)}`];
    case 'list':
      return block.items.map((item) => `  ${textOf(item)}`);
    case 'table':
      return block.rows.flatMap((row) => ['', ...rowLines(block.head, row)]);
    default:
      return [];
  }
}

/** Prose and tables as lines for a terminal. */
export function linesOf(blocks: Block[]): string[] {
  const lines = blocks.flatMap(blockLines);
  return lines[0] === '' ? lines.slice(1) : lines;
}
