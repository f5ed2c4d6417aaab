/** What a group of URLs looks like. */
export type PatternKind =
  | 'page'
  | 'paging'
  | 'language'
  | 'resource'
  | 'crawler-file'
  | 'redirect'
  | 'gone'
  | 'unknown'
  | 'variant'
  | 'filter'
  | 'sort'
  | 'tracking'
  | 'session'
  | 'search'
  | 'action'
  | 'copy'
  | 'calendar'
  | 'loop';

/** What sets some URLs apart from plain pages: a parameter, or a part of the path. */
export interface Trait {
  kind: PatternKind;
  /** The evidence says that its URLs add no content. */
  isTrap: boolean;
  /** A parameter's name, or a part of a path. */
  subject: string;
  /** Follows the template in a pattern's label. */
  label: string;
  /** Each follows a scope, such as `/shop/*`, to make a rule's pattern. The plainest come first. */
  endings: string[];
  /** Its endings say too little to stand anywhere but after its own template. */
  isLocal?: boolean;
}

/** Fewer URLs than this are no crawl trap, whatever their shape. */
export const MIN_TRAP_URLS = 10;

/** Something that is on this many pages belongs to none of them. */
export const MIN_PARENTS = 3;

export function shareWith<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

export function distinct<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Key[] {
  return [...new Set(items.map(keyOf))];
}
