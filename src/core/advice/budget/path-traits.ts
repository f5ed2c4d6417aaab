import { isFolderOf, isParameterOf } from '../../effects/url-kinds.ts';
import { remembering } from '../../evidence/logs/senders.ts';
import type { PatternKind, Trait } from './traits.ts';
import { isId, isLiteral } from './url-parts.ts';

/** One of a path, with the number of segments before it. */
type PathTrait = Trait & { depth: number };

/** Such as `color/`, or `color-` in `color-red`. */
function filterKeyIn(segment: string): string | undefined {
  const [key = '', name = ''] = /^([a-z]+)(?:$|[-_:=~](?=[^-]+$)|%3A)/.exec(segment) ?? [];
  if (!isParameterOf('variant', name) && !/^(?:price|brand|material)$/.test(name)) return undefined;
  return key === name ? `${name}/` : key;
}

/** The words of a segment cost more than all else, and segments repeat. */
const signsIn = remembering((segment) => ({
  isAction: isFolderOf('action', segment),
  isList: isFolderOf('cart', segment) || isFolderOf('wishlist', segment),
  isSearch: isFolderOf('search', segment),
  isTool: isFolderOf('wiki-tool', segment),
  isFilters: isFolderOf('filter', segment),
  filterKey: filterKeyIn(segment),
}));

function pathTrait(
  kind: PatternKind,
  depth: number,
  label: string,
  ending: string,
  isLocal = false,
): PathTrait {
  return {
    kind,
    depth,
    label: `/${label}`,
    subject: `/${label}`,
    endings: [`/${ending}`],
    isLocal,
  };
}

function traitAt(segments: readonly string[], depth: number): PathTrait | null {
  const [segment = '', next = '', ...rest] = segments.slice(depth);
  if (segment === '' || isId(segment) || !isLiteral(segment)) return null;
  if (
    segments.length > 4 &&
    rest.filter((other) => other === segment).length + Number(next === segment) > 1
  )
    return pathTrait(
      'loop',
      depth,
      `${segment}/…/${segment}/…`,
      `${segment}/*${segment}/*${segment}`,
    );
  // Shopify joins the tags of a collection so.
  const joiner = depth === 2 && segments[0] === 'collections' && /\+|%2B/.exec(segment)?.[0];
  if (joiner) return pathTrait('filter', depth, `{a}${joiner}{b}…`, `*${joiner}`, true);
  const { isAction, isSearch, isTool, isFilters, filterKey } = signsIn(segment);
  const before = segments.slice(Math.max(0, depth - 2), depth);
  const isOnItem = isId(next) || (isId(before.at(-1) ?? '') && next === '');
  if (
    isTool ||
    (isAction && depth > 0 && (isOnItem || before.some((each) => signsIn(each).isList)))
  )
    return pathTrait(
      'action',
      depth,
      `${segment}…`,
      segments.length > depth + 1 ? `${segment}/` : `${segment}$`,
      !isTool,
    );
  // Articles about searching have hyphens, or folders below them.
  const isTerm =
    /^(?!\d+$)[^.-]+$/.test(next) && /^(?:page\/\d+\/?|feed\/.*)?$/.test(rest.join('/'));
  if (isSearch && isTerm)
    return pathTrait('search', depth, `${segment}/{word}`, `${segment}/`, true);
  const separator = isFilters && /,|%2C|%7C/.exec(next)?.[0];
  if (separator)
    return pathTrait(
      'filter',
      depth,
      `${segment}/{a}${separator}{b}…`,
      `${segment}/*${separator}`,
      true,
    );
  const second = filterKey && [next, ...rest].map((each) => signsIn(each).filterKey).find(Boolean);
  return second
    ? pathTrait('filter', depth, '{filter}/{filter}…', `${filterKey}*/${second}`, true)
    : null;
}

export function pathTraitOf(segments: readonly string[]): PathTrait | null {
  for (const depth of segments.keys()) {
    const trait = traitAt(segments, depth);
    if (trait) return trait;
  }
  return null;
}
