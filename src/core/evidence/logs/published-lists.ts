import published from './published-lists.json' with { type: 'json' };

// The addresses that operators publish for their crawlers. `npm run refresh` writes the file.

export const LISTS_DATE = published.date;

/** One with no ranges has not been fetched yet. */
export const PUBLISHED_LISTS = published.lists.map(({ source, names, ranges }) => ({
  source,
  names,
  ranges: ranges.split(' ').filter(Boolean),
}));
