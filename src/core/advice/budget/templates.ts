import { groupBy } from '../../base/memo.ts';
import { isFolderOf } from '../../effects/url-kinds.ts';
import { isId, isLiteral, type UrlParts } from './url-parts.ts';

/** One place in a path. Its keys are the segments that are fixed there, and placeholders for the rest. */
type Place = Map<string, Place>;

const NOWHERE: Place = new Map();
const MAX_DEPTH = 5;
const MAX_FIXED = 24;
/** Up to this many names in a place are each a section of their own. */
const FEW_NAMES = 4;
const MIN_SECTION_URLS = 5;

/** What comes next in a URL. */
function nextIn({ segments, pairs }: UrlParts, depth: number): string {
  return segments[depth + 1] || `?${pairs[0]?.name ?? '?'}`;
}

/** Categories are alike in what follows them, as `?sort=` does. A section is like no other. */
function fixedNames(groups: Map<string, UrlParts[]>, depth: number): string[] {
  const named = [...groups].filter(([name]) => !isId(name) && isLiteral(name));
  if (groups.size <= FEW_NAMES) return named.map(([name]) => name);
  const followers = groupBy(
    named.flatMap(([, urls]) => [...new Set(urls.map((url) => nextIn(url, depth)))]),
    String,
  );
  const isShared = (url: UrlParts): boolean =>
    (followers.get(nextIn(url, depth))?.length ?? 0) > FEW_NAMES;
  const sizes = named.map(([, urls]) => urls.length).sort((a, b) => b - a);
  const usual = sizes[FEW_NAMES] ?? 0;
  return named
    .filter(
      ([name, urls]) =>
        urls.length >= MIN_SECTION_URLS &&
        (urls.length > 5 * usual ||
          isFolderOf('search', name) ||
          urls.filter(isShared).length * 2 < urls.length),
    )
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, depth === 0 ? MAX_FIXED : 2 * FEW_NAMES)
    .map(([name]) => name);
}

function keyIn(fixed: { has: (segment: string) => boolean }, segment: string): string {
  if (segment === '' || fixed.has(segment)) return segment;
  return isId(segment) ? '{id}' : '{name}';
}

function learn(urls: readonly UrlParts[], depth: number): Place {
  const deeper = depth < MAX_DEPTH ? urls.filter(({ segments }) => segments.length > depth) : [];
  const segmentOf = ({ segments }: UrlParts): string => segments[depth] ?? '';
  const fixed = new Set(fixedNames(groupBy(deeper, segmentOf), depth));
  const groups = groupBy(deeper, (url) => keyIn(fixed, segmentOf(url)));
  return new Map([...groups].map(([key, members]) => [key, learn(members, depth + 1)]));
}

/** Gives a path's template, such as `/product/{name}`. */
export type TemplateFinder = (segments: readonly string[]) => string;

/** Learns from some URLs which parts of a site's paths are fixed and which vary. */
export function learnTemplates(urls: readonly UrlParts[]): TemplateFinder {
  const root = learn(urls, 0);
  return (segments) => {
    let template = '';
    let place = root;
    for (const [depth, segment] of segments.entries()) {
      if (depth >= MAX_DEPTH && segment !== '') return `${template}/…`;
      const key = keyIn(place, segment);
      template += `/${key}`;
      place = place.get(key) ?? NOWHERE;
    }
    return template;
  };
}

/** The start of a rule for a template's URLs. One `*` stands for any run of varying parts. */
export function scopeOf(template: string): string {
  return template.replace(/(?:\{\w+\}|…)(?:\/(?:\{\w+\}|…))*(?:\/$)?/g, '*');
}
