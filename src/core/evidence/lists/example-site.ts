import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { judgeAll } from './judge.ts';
import { FolderMap, type Tile } from './site-map.ts';
import { UrlList } from './url-list.ts';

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
