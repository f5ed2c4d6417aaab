import { code, say } from '../../../base/text/message.ts';
import { count, formatNumber } from '../../../base/text/words.ts';
import { describeWeighted } from '../../../evidence/lists/describe.ts';
import { isOnHost } from '../../../evidence/lists/hosts.ts';
import { judgeBoth, MAIN_CRAWLER } from '../../../evidence/lists/judge.ts';
import { WHOLE_LIST } from '../../../evidence/lists/query.ts';
import { FolderMap, type Tile } from '../../../evidence/lists/site-map.ts';
import { factsOf, isBlocked, nameOfTile, placeTiles } from '../../../evidence/lists/tiles.ts';
import { View, type Summary } from '../../../evidence/lists/view.ts';
import type { Evidence } from '../../../problems/evidence.ts';
import { resolveCrawler } from '../../../robots/crawlers/find.ts';
import { paragraph, section, subsection, table, type Block } from '../blocks.ts';

/** As wide as the style sheet draws it. */
const MAP_SHAPE = { aspectRatio: 2, most: 12 };

function mapOf(tiles: Tile[], weightLabel: string | null): Block[] {
  if (tiles.length === 0) return [];
  const areas = placeTiles(tiles, '/', 'count', MAP_SHAPE).map(({ tile, place }) => ({
    ...place,
    state: tile.state,
    name: nameOfTile(tile, '/'),
    facts: factsOf(tile, weightLabel),
  }));
  // Blocked areas first, so that cutting the table hides allowed ones.
  const rows = tiles
    .toSorted((a, b) => Number(isBlocked(b)) - Number(isBlocked(a)))
    .map((tile) => [code(nameOfTile(tile, '/')), ...factsOf(tile, weightLabel)]);
  return [{ kind: 'map', areas }, ...table(['Section', 'URLs', 'Traffic'], rows, 12)];
}

function hostTable(sites: Summary['sites'], host: string): Block[] {
  const rows = sites.map(({ site, count: urls, blocked }) => [
    site === '' ? 'No host given' : code(site),
    isOnHost(site, host) ? 'This file' : blocked === null ? 'None, so not tested' : 'Its own file',
    formatNumber(urls),
    blocked === null ? '' : formatNumber(blocked),
  ]);
  return subsection(
    'Each host has its own robots.txt',
    table(['Host', 'robots.txt used', 'URLs', 'Blocked'], rows, 8),
  );
}

export function urlsSection(evidence: Evidence): Block[] {
  if (!evidence.list) return [];
  const { host } = evidence;
  const { list, weightLabel } = evidence.list;
  const [now, before] = judgeBoth(list, evidence, resolveCrawler(MAIN_CRAWLER));
  const { sites, tallies } = new View(list, now, before, WHOLE_LIST).summary;
  const { allowed, blocked } = tallies;
  const tested = allowed.count + blocked.count;
  if (tested === 0) return [];
  const hasOthers = sites.some(({ site }) => !isOnHost(site, host));
  const map = mapOf(new FolderMap(list, '/', host).tiles(now, before), weightLabel);
  return section('Your URLs', [
    paragraph(
      `Of the ${count(tested, 'URL')} tested, ${now.agent} can crawl ${formatNumber(allowed.count)}${
        blocked.count > 0
          ? `, and is blocked from ${describeWeighted({ ...blocked, hits: 0 }, weightLabel)}`
          : ''
      }.`,
    ),
    ...(hasOthers
      ? [...hostTable(sites, host), ...subsection(say`Sections of ${code(host)}`, map)]
      : map),
  ]);
}
