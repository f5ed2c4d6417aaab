import { SemanticTokensBuilder, type SemanticTokens } from 'vscode-languageserver';
import { tokensOf, type Token } from '../../core/advice/language/tokens.ts';
import { DocumentVersion } from './document-version.ts';

/** The protocol's own types, which every theme colours. What crawlers skip gets none. */
const TYPES: Record<string, string> = {
  'agent-field': 'keyword',
  allow: 'function',
  disallow: 'keyword',
  field: 'property',
  agent: 'class',
  path: 'string',
  url: 'string',
  value: 'number',
  wildcard: 'operator',
  comment: 'comment',
};

export const TOKEN_LEGEND = { tokenTypes: [...new Set(Object.values(TYPES))], tokenModifiers: [] };

/** The page nests a wildcard in its path, and the protocol allows no overlap. */
function sideBySide(tokens: Token[]): Token[] {
  const flat: Token[] = [];
  for (const token of tokens.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const around = flat.at(-1);
    if (!around || around.to <= token.from) flat.push(token);
    else flat.splice(-1, 1, { ...around, to: token.from }, token, { ...around, from: token.to });
  }
  return flat.filter(({ from, to }) => from < to);
}

export function semanticTokensOf({ file }: DocumentVersion): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const line of file.lines) {
    const end = (file.cutAt ?? Infinity) - line.from;
    for (const { kind, from, to } of sideBySide(
      tokensOf(line, file).filter((token) => token.kind in TYPES),
    )) {
      const type = TOKEN_LEGEND.tokenTypes.indexOf(TYPES[kind] ?? '');
      if (from < end) builder.push(line.number - 1, from, Math.min(to, end) - from, type, 0);
    }
  }
  return builder.build();
}
