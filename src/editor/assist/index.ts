import { autocompletion } from '@codemirror/autocomplete';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { hoverTooltip, keymap } from '@codemirror/view';
import { parsedFile } from '../parsed-file.ts';
import { proseDom } from '../prose-dom.ts';
import { complete } from './completion.ts';
import { helpAt } from './hover.ts';

export { openSearchPanel } from '@codemirror/search';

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
      dom.append(...help.paragraphs.map(proseDom));
      return { pos: from + help.from, end: from + help.to, create: () => ({ dom }) };
    }),
  ];
}
