// What sets a URL apart from a plain page. Only names, values and loops count: no log shows whether two URLs have the same content.

/** The kinds that the table of URL kinds, or a loop, shows to be crawl traps. Where a URL has several, the first names it. */
export const TRAP_KINDS = [
  'loop',
  'action',
  'session',
  'search',
  'filter',
  'sort',
  'tracking',
] as const;
/** These only the owner can judge. */
export const OPEN_KINDS = ['lone-filter', 'variant', 'unknown'] as const;

/** What a group of URLs is. */
export type PatternKind =
  | (typeof TRAP_KINDS)[number]
  | (typeof OPEN_KINDS)[number]
  | 'canonical'
  | 'copies'
  | 'separate'
  | 'listed'
  | 'page'
  | 'paging'
  | 'language'
  | 'resource'
  | 'crawler-file'
  | 'redirect'
  | 'gone'
  | 'various';

export interface Trait {
  kind: PatternKind;
  /** A parameter's name, or a part of a path. */
  subject: string;
  /** Follows the template in a pattern's label. */
  label: string;
  /** Each follows a scope, such as `/shop/*`, to make a pattern. Together they catch it in any position. */
  endings: string[];
  /** Its endings say too little to stand anywhere but after its own template. */
  isLocal?: boolean;
}

export function isTrap(kind: PatternKind): boolean {
  return TRAP_KINDS.some((each) => each === kind);
}
