import { parse } from '../../src/index.ts';

const KEPT = 8;
const recent = new Map();

/** As `parse`, with the same file for a recent text. Core keeps its matchers and findings by file. */
export function parsed(text) {
  const file = recent.get(text) ?? parse(text);
  recent.delete(text);
  recent.set(text, file);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value);
  return file;
}
