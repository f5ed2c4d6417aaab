import { getOrCreate } from '../../base/memo.ts';
import { RuleSet } from '../../robots/match/rule-set.ts';
import { termOf } from '../../robots/match/terms.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { rowsOn } from './hosts.ts';
import { judgeAll, type Judgement } from './judge.ts';
import { addTally, counterFor, emptyTally, type Tally } from './tally.ts';
import { UrlList } from './url-list.ts';

export type TileState = 'open' | 'blocked' | 'newly-open' | 'newly-blocked';

/** The URLs of one folder, and perhaps one parameter or file type, that fare alike. */
export interface Tile extends Tally {
  /** The folder shown stands for the pages that lie directly in it. Null gathers the small ones. */
  folder: string | null;
  /** Such as `?sort` or `pdf`. */
  detail: string;
  state: TileState;
  /** The line that decides most of them, or 0 for no rule. */
  line: number;
  hasOtherLines: boolean;
}

/** Folders and parameters past these many, by URLs and again by weight, are not told apart. */
const MAX_NAMES = 40;
/** Which folders are blocked changes with each edit, so far more are counted than are named. */
const MAX_COUNTED_FOLDERS = 4000;
const ELSEWHERE = -1;

/** The most frequent and the heaviest names get a number each, and the rest share 0. */
function numbered(
  list: UrlList,
  nameAt: (index: number) => string | undefined,
  most: number,
): { names: (string | null)[]; numbers: Int16Array } {
  const seen = new Map<string, number>();
  const counts: number[] = [];
  const weights: number[] = [];
  const ids = new Int32Array(list.size).fill(ELSEWHERE);
  for (let index = 0; index < list.size; index++) {
    const name = nameAt(index);
    if (name === undefined) continue;
    const id = (ids[index] = getOrCreate(seen, name, () => seen.size));
    counts[id] = (counts[id] ?? 0) + 1;
    weights[id] = (weights[id] ?? 0) + (list.weights[index] ?? 0);
  }
  const largest = (sizes: number[]): number[] => {
    const least = Float64Array.from(sizes).sort().at(-most) ?? 0;
    const found = [...sizes.keys()].filter((id) => (sizes[id] ?? 0) >= least && sizes[id] !== 0);
    return found.sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0)).slice(0, most);
  };
  const kept = [...new Set([...largest(counts), ...largest(weights)])];
  const all = [...seen.keys()];
  const places = new Map(kept.map((id, at) => [id, at + 1]));
  return {
    names: [null, ...kept.map((id) => all[id] ?? null)],
    numbers: Int16Array.from(ids, (id) => (id === ELSEWHERE ? id : (places.get(id) ?? 0))),
  };
}

function folderOf(path: string, within: string): string {
  const slash = path.indexOf('/', within.length);
  const query = path.indexOf('?');
  return slash < 0 || (query >= 0 && query < slash) ? within : path.slice(0, slash + 1);
}

function parameterOf(path: string): string {
  return /\?[^=&]{0,40}/.exec(path)?.[0] ?? '';
}

/** What a Disallow line singles out, by its line. A prefix tells apart only the pages of the folder shown. */
function detailsOf(set: RuleSet): Map<number, { detail: string; isPrefix: boolean }> {
  return new Map(
    set.rules.flatMap((rule) => {
      const { kind, subject } = termOf(rule);
      const isPrefix = kind === 'prefix' || kind === 'page';
      const detail =
        kind === 'parameter' ? `?${subject}` : kind === 'type' || isPrefix ? subject : null;
      return rule.blocks && rule.source && detail
        ? [[rule.source.number, { detail, isPrefix }] as const]
        : [];
    }),
  );
}

function stateOf(line: number, lineBefore: number): TileState {
  if (line < 0) return lineBefore < 0 ? 'blocked' : 'newly-blocked';
  return lineBefore < 0 ? 'newly-open' : 'open';
}

/** One folder of a list, sorted into places once, so that an edit costs only a count. */
export class FolderMap {
  private readonly folders;
  private readonly parameters;

  constructor(
    private readonly list: UrlList,
    readonly within: string,
    readonly host: string,
  ) {
    const isOwn = rowsOn(list, host);
    const pathAt = (index: number): string | undefined => {
      const path = list.paths[index];
      return isOwn(index) && path?.startsWith(within) ? path : undefined;
    };
    const naming = (nameOf: (path: string) => string) => (index: number) => {
      const path = pathAt(index);
      return path === undefined ? path : nameOf(path);
    };
    const folderAt = naming((path) => folderOf(path, within));
    // A page such as /post-name/ only looks like a folder, unless something lies within it.
    const realFolders = new Set<string | undefined>();
    list.paths.forEach((path, index) => {
      const folder = folderAt(index);
      if (folder !== path) realFolders.add(folder);
    });
    this.folders = numbered(
      list,
      (index) => {
        const folder = folderAt(index);
        return folder === undefined || realFolders.has(folder) ? folder : within;
      },
      MAX_COUNTED_FOLDERS,
    );
    this.parameters = numbered(list, naming(parameterOf), MAX_NAMES);
  }

  /** The largest first. */
  tiles(now: Judgement, before: Judgement): Tile[] {
    const { list, folders, parameters } = this;
    // Numbers make quicker keys than words, and a million URLs share a few thousand of them.
    const cells = new Map<number, Tally & { index: number }>();
    const addTo = counterFor(list, now.agent);
    for (let index = 0; index < list.size; index++) {
      const folder = folders.numbers[index] ?? ELSEWHERE;
      if (folder === ELSEWHERE) continue;
      const place = folder * parameters.names.length + (parameters.numbers[index] ?? 0);
      const wasBlocked = Number((before.lines[index] ?? 0) < 0);
      const key = (now.lines[index] ?? 0) * 2 ** 21 + place * 2 + wasBlocked;
      let cell = cells.get(key);
      if (!cell) cells.set(key, (cell = { index, ...emptyTally() }));
      addTo(cell, index);
    }

    const details = detailsOf(now.set);
    const parts = [...cells.values()].map(({ index, ...tally }): Tile => {
      const line = now.lines[index] ?? 0;
      const folder = folders.names[folders.numbers[index] ?? 0] ?? null;
      const named = details.get(-line);
      const isTelling = named && (!named.isPrefix || folder === this.within);
      return {
        folder,
        detail: isTelling
          ? named.detail
          : (parameters.names[parameters.numbers[index] ?? 0] ?? '?…'),
        state: stateOf(line, before.lines[index] ?? 0),
        line: Math.abs(line),
        hasOtherLines: false,
        ...tally,
      };
    });
    return withFewFolders(merged(parts));
  }
}

/** The largest, the heaviest and the largest blocked keep their folders' names. */
function withFewFolders(tiles: Tile[]): Tile[] {
  const top = (some: Tile[], by: keyof Tally): (string | null)[] =>
    some
      .filter((tile) => tile[by] > 0)
      .sort((a, b) => b[by] - a[by])
      .slice(0, MAX_NAMES)
      .map(({ folder }) => folder);
  const blocked = tiles.filter(({ state }) => state.endsWith('blocked'));
  const named = new Set([
    ...top(tiles, 'count'),
    ...top(tiles, 'weight'),
    ...top(blocked, 'count').slice(0, MAX_NAMES / 4),
  ]);
  return merged(tiles.map((tile) => (named.has(tile.folder) ? tile : { ...tile, folder: null })));
}

/** Adds up the tiles of one name and state, the largest first. */
export function merged(tiles: readonly Tile[]): Tile[] {
  const byName = new Map<string, Tile>();
  for (const tile of tiles.toSorted((a, b) => b.count - a.count)) {
    const key = `${tile.folder} ${tile.detail} ${tile.state}`;
    const sum = getOrCreate(byName, key, () => ({ ...tile, ...emptyTally() }));
    addTally(sum, tile);
    sum.hasOtherLines ||= tile.hasOtherLines || tile.line !== sum.line;
  }
  return [...byName.values()].sort((a, b) => b.count - a.count);
}

/** A made-up shop: how many URLs it has that start in each way. */
const SECTIONS = {
  '/shop/item-': 120,
  '/shop/boots?color=': 56,
  '/blog/post-': 42,
  '/guides/guide-': 30,
  '/search?q=': 22,
  '/page-': 14,
};

/** The map that a first visit shows. It follows the user's edits, as their own will. */
export function mapOfExampleSite(file: RobotsFile, crawler: Crawler): Tile[] {
  const list = new UrlList();
  for (const [start, amount] of Object.entries(SECTIONS))
    for (let number = 1; number <= amount; number++) list.add('', start + number, null, false);
  const judgement = judgeAll(list, { file, host: '' }, crawler);
  return new FolderMap(list, '/', '').tiles(judgement, judgement);
}
