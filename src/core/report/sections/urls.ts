import { describeWeighted } from '../../lists/describe.ts';
import type { ListDigest } from '../../lists/digest.ts';
import { isOnHost } from '../../lists/hosts.ts';
import { factsOf, isBlocked, nameOfTile, placeTiles } from '../../lists/tiles.ts';
import { code } from '../../text/message.ts';
import { count, formatNumber } from '../../text/words.ts';
import { paragraph, section, subsection, table, type Block } from '../blocks.ts';

/** As wide as the style sheet draws it. */
const MAP_SHAPE = { aspectRatio: 2, most: 12 };

function mapOf({ tiles, weightLabel }: ListDigest): Block[] {
  if (tiles.length === 0) return [];
  const areas = placeTiles(tiles, '/', 'count', MAP_SHAPE).map(({ tile, place }) => ({
    ...place,
    state: tile.state,
    name: nameOfTile(tile, '/'),
    facts: factsOf(tile, weightLabel),
  }));
  // Blocked areas first, so that cutting the table hides open ones.
  const rows = tiles
    .toSorted((a, b) => Number(isBlocked(b)) - Number(isBlocked(a)))
    .map((tile) => [code(nameOfTile(tile, '/')), ...factsOf(tile, weightLabel)]);
  return [{ kind: 'map', areas }, ...table(['Area', 'URLs', 'Traffic'], rows, 12)];
}

function hostsOf({ sites, host }: ListDigest): Block[] {
  if (sites.length < 2) return [];
  const rows = sites.map(({ site, count: urls, blocked }) => [
    code(site),
    isOnHost(site, host)
      ? 'This file'
      : blocked === null
        ? 'No file, so not judged'
        : 'Its own file',
    formatNumber(urls),
    blocked === null ? '' : formatNumber(blocked),
  ]);
  return subsection(
    'Each host has a file of its own',
    table(['Host', 'Judged by', 'URLs', 'Blocked'], rows, 8),
  );
}

export function describeVerdicts({ tallies, agent, weightLabel }: ListDigest): string {
  const { allowed, blocked } = tallies;
  return `Of the ${count(allowed.count + blocked.count, 'URL')} tested, ${agent} may fetch ${formatNumber(allowed.count)}${
    blocked.count > 0
      ? `, and is kept from ${describeWeighted({ ...blocked, hits: 0 }, weightLabel)}`
      : ''
  }.`;
}

export function urlsSection(list: ListDigest): Block[] {
  return section(`The site as ${list.agent} sees it`, [
    paragraph(describeVerdicts(list)),
    ...mapOf(list),
    ...hostsOf(list),
  ]);
}
