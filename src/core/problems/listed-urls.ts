import { groupBy, memoize } from '../base/memo.ts';
import { MAIN_ENGINES } from '../effects/access/site-blocks.ts';
import type { Conflict } from '../evidence/lists/conflicts.ts';
import { perSite, rowsOn } from '../evidence/lists/hosts.ts';
import { linesFor, MAIN_CRAWLER, type Judgement } from '../evidence/lists/judge.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { hostOf } from '../robots/match/url.ts';
import { judgementIn, listIn, versionsOn, type Evidence } from './evidence.ts';
import type { Finding } from './rule.ts';

/** A finding for each host and blocking line among some rows of the list. A row that is allowed has no line. */
export function* onEachLine(
  evidence: Evidence,
  rows: Iterable<number>,
  finding: Finding,
  verdicts: Pick<Judgement, 'lines'> = judgementIn(evidence),
): Generator<Finding> {
  const { sites } = listIn(evidence);
  const hostAt = perSite((site) => hostOf(site) || evidence.host);
  for (const [host, onHost] of groupBy(rows, (row) => hostAt(sites[row] ?? ''))) {
    const { lines } = versionsOn(evidence, host).file;
    for (const [number, alike] of groupBy(onHost, (row) =>
      Math.max(0, -(verdicts.lines[row] ?? 0)),
    ))
      yield { ...finding, host, line: lines[number - 1], rows: alike };
  }
}

export function rowsWith(evidence: Evidence, ...kinds: Conflict[]): number[] {
  const { conflicts } = judgementIn(evidence);
  return [...conflicts].flatMap(([row, conflict]) => (kinds.includes(conflict) ? row : []));
}

/** The rows of the pages whose tags are known, on the file's own host. */
export function crawledRows(evidence: Evidence): number[] {
  const list = listIn(evidence);
  return [...new Set(list.crawled)].filter(rowsOn(list, evidence.host));
}

const blockedRows = memoize(({ lines }: Judgement): number[] => {
  const rows: number[] = [];
  for (let row = 0; row < lines.length; row++) if ((lines[row] ?? 0) < 0) rows.push(row);
  return rows;
});

/** Some rows that the main search engines cannot crawl. */
interface Blocked {
  crawlers: string[];
  verdicts: Judgement;
  rows: number[];
}

/** A row that both lose is told as Google's, whichever line blocks it for Bing. */
export const blockedForSearch = memoize((evidence: Evidence): Blocked[] => {
  const forGoogle = judgementIn(evidence);
  const own = { verdicts: forGoogle, rows: blockedRows(forGoogle) };
  if (linesFor(listIn(evidence), forGoogle, resolveCrawler('Bingbot')) === forGoogle.lines)
    return [{ ...own, crawlers: MAIN_ENGINES }];
  const verdicts = judgementIn(evidence, 'Bingbot');
  const byShare = groupBy(blockedRows(verdicts), (row) => (forGoogle.lines[row] ?? 0) < 0);
  return [
    { ...own, crawlers: [MAIN_CRAWLER] },
    { verdicts, crawlers: MAIN_ENGINES, rows: byShare.get(true) ?? [] },
    { verdicts, crawlers: ['Bingbot'], rows: byShare.get(false) ?? [] },
  ];
});
