import type { PhrasingContent, RootContent, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Message } from '../../base/text/message.ts';
import { inert } from '../../base/text/words.ts';
import { runsOf, summaryOfArea, type Block } from './blocks.ts';

/** GitHub makes links, mentions and emoji of these even when they are escaped, except in code. */
const LIVE_WORD = /(\S*(?:@|:\/\/|www\.|#\d|:[\w+-]+:)\S*?)(?=[.,;:]?(?:\s|$))/i;

function inline(message: Message): PhrasingContent[] {
  return runsOf(message).flatMap(({ text, isCode }) =>
    (isCode ? ['', text] : text.split(LIVE_WORD)).flatMap((value, index): PhrasingContent[] =>
      value === '' ? [] : [{ type: index % 2 ? 'inlineCode' : 'text', value }],
    ),
  );
}

function rowOf(cells: Message[]): TableRow {
  return {
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: inline(cell) })),
  };
}

function nodeOf(block: Block): RootContent | [] {
  switch (block.kind) {
    case 'heading':
      return { type: 'heading', depth: block.level, children: inline(block.text) };
    case 'list':
      return {
        type: 'list',
        ordered: false,
        spread: false,
        children: block.items.map((item) => ({
          type: 'listItem',
          children: [{ type: 'paragraph', children: inline(item) }],
        })),
      };
    case 'table':
      return { type: 'table', children: [block.head, ...block.rows].map(rowOf) };
    case 'edits': {
      const lines = block.edits.flatMap(({ place, removed, added }) => [
        `@@ ${place} @@`,
        ...removed.map((line) => `- ${line}`),
        ...added.map((line) => `+ ${line}`),
      ]);
      return { type: 'code', lang: 'diff', value: lines.map(inert).join('\n') };
    }
    case 'file':
      return { type: 'code', lang: 'text', value: block.lines.map(inert).join('\n') };
    case 'figures':
      return nodeOf({
        kind: 'list',
        items: block.figures.map(({ value, label }) => `${value} ${label}`),
      });
    case 'areas':
      return nodeOf({
        kind: 'table',
        head: ['Area', 'Result'],
        rows: block.areas.map((area) => [area.title, summaryOfArea(area)]),
      });
    case 'chart':
    case 'page-break':
      return [];
    default: {
      const { kind, lead, text } = block;
      const children: PhrasingContent[] = lead
        ? [{ type: 'strong', children: inline(lead) }, ...inline([' ', text])]
        : inline(text);
      return kind === 'call'
        ? { type: 'blockquote', children: [{ type: 'paragraph', children }] }
        : { type: 'paragraph', children };
    }
  }
}

export function blocksToMarkdown(blocks: Block[], title?: string): string {
  const heading: RootContent[] = title
    ? [{ type: 'heading', depth: 1, children: inline(title) }]
    : [];
  return toMarkdown(
    { type: 'root', children: [...heading, ...blocks.flatMap(nodeOf)] },
    {
      bullet: '-',
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      // GitHub takes it for the start of a formula.
      unsafe: [{ character: '$', inConstruct: 'phrasing' }],
    },
  );
}
