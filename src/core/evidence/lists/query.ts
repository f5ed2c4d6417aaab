export const FILTERS = [
  'all',
  'allowed',
  'blocked',
  'differ',
  'pasted',
  'noFile',
  'newlyBlocked',
  'newlyAllowed',
  'protected',
  'assets',
  'images',
  'noindex',
  'hiddenRedirect',
  'deadEnd',
  'newConflict',
] as const;

export type Filter = (typeof FILTERS)[number];

export interface Query {
  /** Empty for all sites. A URL that was only a path counts for every site. */
  site: string;
  filter: Filter;
  search: string;
  /** Narrows a "newly" filter to the `RuleTally` of this text, wherever its line moves and while it has one. */
  rule: string | null;
  /** Null for the file's order or, under a "newly" filter, for the heaviest rule first. */
  sort: { by: 'url' | 'verdict' | 'weight' | 'hits'; descending: boolean } | null;
}

export const WHOLE_LIST: Query = { site: '', filter: 'all', search: '', rule: null, sort: null };

/** The name of a text that was pasted, in place of a file's. */
export const PASTED = 'Pasted text';
