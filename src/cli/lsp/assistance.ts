import {
  CompletionItemKind,
  CompletionTriggerKind,
  MarkupKind,
  Range,
  SymbolKind,
  type CompletionList,
  type CompletionParams,
  type DocumentSymbol,
  type FoldingRange,
  type Hover,
  type MarkupContent,
  type Position,
} from 'vscode-languageserver';
import { completionsAt } from '../../core/advice/language/completion.ts';
import { groupSpansOf } from '../../core/advice/language/group-spans.ts';
import { helpAt } from '../../core/advice/language/hover.ts';
import type { Message } from '../../core/base/text/message.ts';
import { count } from '../../core/base/text/words.ts';
import { paragraph } from '../../core/documents/report/blocks.ts';
import { blocksToMarkdown } from '../../core/documents/report/markdown.ts';
import { describeCrawlers } from '../../core/effects/phrases.ts';
import { DocumentVersion } from './document-version.ts';

function markdownOf(paragraphs: Message[]): MarkupContent {
  return {
    kind: MarkupKind.Markdown,
    value: blocksToMarkdown(paragraphs.map((text) => paragraph(text))),
  };
}

export function completionList(
  { file }: DocumentVersion,
  { position, context }: CompletionParams,
): CompletionList | null {
  const line = file.lines[position.line];
  const isAskedFor =
    (context?.triggerKind ?? CompletionTriggerKind.Invoked) === CompletionTriggerKind.Invoked;
  const character = Math.min(position.character, line?.text.length ?? 0);
  const found = line && completionsAt(line.text, character, isAskedFor);
  if (!found) return null;
  const range = Range.create(position.line, found.from, position.line, character);
  return {
    // The core narrows the list as the word grows.
    isIncomplete: true,
    items: found.options.map(({ label, apply, detail, help }, index) => ({
      label,
      detail,
      kind: apply ? CompletionItemKind.Keyword : CompletionItemKind.Value,
      documentation: help === undefined ? undefined : markdownOf([help]),
      sortText: String(index).padStart(4, '0'),
      textEdit: { range, newText: apply ?? label },
    })),
  };
}

export function hoverAt(version: DocumentVersion, position: Position): Hover | null {
  const line = version.file.lines[position.line];
  const help = line && helpAt(line, position.character);
  return help
    ? {
        contents: markdownOf(help.paragraphs),
        range: version.rangeOf(line.from + help.from, line.from + help.to),
      }
    : null;
}

export function symbolsOf(version: DocumentVersion): DocumentSymbol[] {
  const { lines } = version.file;
  function linesFrom(first: number, last: number): Range {
    const end = lines[last - 1];
    return version.rangeOf(lines[first - 1]?.from ?? 0, end ? end.from + end.text.length : 0);
  }
  return [...groupSpansOf(version.file).values()].map(({ names, rules, firstLine, lastLine }) => ({
    // The protocol forbids an empty name.
    name: describeCrawlers(names.map((name) => name.trim() || 'no one')),
    detail: count(rules, 'rule'),
    kind: SymbolKind.Namespace,
    range: linesFrom(firstLine, lastLine),
    selectionRange: linesFrom(firstLine, firstLine),
  }));
}

export function foldsOf({ file }: DocumentVersion): FoldingRange[] {
  return [...groupSpansOf(file).values()]
    .filter(({ firstLine, lastLine }) => lastLine > firstLine)
    .map(({ firstLine, lastLine }) => ({ startLine: firstLine - 1, endLine: lastLine - 1 }));
}
