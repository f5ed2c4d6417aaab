import { getOrCreate } from '../../base/memo.ts';
import { catalogue, hasOrdinaryName } from './catalogue.ts';
import { searchCatalogue } from './search.ts';
import type { KnownCrawler, Purpose } from './types.ts';

interface Members {
  named: readonly KnownCrawler[];
  leftOut: readonly KnownCrawler[];
}

const membersOf = new Map<Purpose, Members>();

/** Parsers that match part of a name would take `Spider` to mean Baiduspider too. */
function isPartOfAnother(crawler: KnownCrawler): boolean {
  const name = crawler.name.toLowerCase();
  return (
    hasOrdinaryName(crawler) &&
    catalogue.some(
      (other) => other.purpose !== crawler.purpose && other.name.toLowerCase().includes(name),
    )
  );
}

/** The crawlers that blocking a whole purpose names, and the active ones that it is safer to leave out. */
export function crawlersFor(purpose: Purpose): Members {
  return getOrCreate(membersOf, purpose, () => sortOut(purpose));
}

function sortOut(purpose: Purpose): Members {
  const active = searchCatalogue('').filter(
    (crawler) => crawler.purpose === purpose && !crawler.retired,
  );
  const leftOut = active.filter(isPartOfAnother);
  const named = active.filter((crawler) => !leftOut.includes(crawler));
  return { named, leftOut };
}
