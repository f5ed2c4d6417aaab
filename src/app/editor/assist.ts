import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { hoverTooltip, keymap } from '@codemirror/view';
import { completionsAt } from '../../core/advice/language/completion.ts';
import { helpAt } from '../../core/advice/language/hover.ts';
import { messageDom } from './message-dom.ts';
import { parsedFile } from './parsed-file.ts';

export { openSearchPanel } from '@codemirror/search';

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const found = completionsAt(line.text, pos - line.from, explicit);
  if (!found) return null;
  const options = found.options.map(({ help, ...option }) => ({
    ...option,
    info: help === undefined ? undefined : () => messageDom(help),
  }));
  return { from: line.from + found.from, options, filter: false };
}

export function assistExtensions(): Extension {
  return [
    search({ top: true }),
    keymap.of(searchKeymap),
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(({ state }, position) => {
      const { number, from } = state.doc.lineAt(position);
      const line = state.field(parsedFile).lines[number - 1];
      const help = line && helpAt(line, position - from);
      if (!help) return null;
      const dom = document.createElement('div');
      dom.className = 'cm-help';
      dom.append(...help.paragraphs.map(messageDom));
      return { pos: from + help.from, end: from + help.to, create: () => ({ dom }) };
    }),
  ];
}
