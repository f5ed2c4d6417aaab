import { catalogue } from './catalogue.ts';
import { PURPOSES, type KnownCrawler } from './types.ts';

const PURPOSE_ORDER = Object.keys(PURPOSES);

const listed = catalogue.toSorted(
  (a, b) =>
    PURPOSE_ORDER.indexOf(a.purpose) - PURPOSE_ORDER.indexOf(b.purpose) ||
    Number(b.wellKnown ?? false) - Number(a.wellKnown ?? false),
);

/** The crawlers whose name or operator holds the query, by purpose and with the well-known first. */
export function searchCatalogue(query: string): KnownCrawler[] {
  const wanted = query.trim().toLowerCase();
  return listed.filter(({ name, operator = '', aliases = [] }) =>
    [name, operator, ...aliases].some((text) => text.toLowerCase().includes(wanted)),
  );
}
