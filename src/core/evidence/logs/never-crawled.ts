import { upperCaseEscapes } from '../../base/text/escapes.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { blockerIn } from './activity.ts';
import type { Visitor } from './totals.ts';

/** The paths that a crawler did not request itself, less those that one of `files` blocks for it. */
export function neverCrawled(
  { crawler, pages }: Visitor,
  sitemapPaths: Iterable<string>,
  ...files: RobotsFile[]
): string[] {
  const left = new Map<string, string>();
  for (const path of sitemapPaths) left.set(spellingOf(path), path);
  if (left.size > 0) for (const { path } of pages.values()) left.delete(spellingOf(path));
  const blockers = crawler ? files.map((file) => blockerIn(ruleSetFor(file, crawler))) : [];
  return [...left.values()].filter((path) => blockers.every((blocker) => blocker(path) === 0));
}

/** A sitemap and a request can escape the same URL differently. */
function spellingOf(path: string): string {
  if (!path.includes('%')) return path;
  const upper = upperCaseEscapes(path);
  try {
    return decodeURI(upper);
  } catch {
    return upper;
  }
}
