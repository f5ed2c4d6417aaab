import * as v from 'valibot';
import { addTo, getOrCreate } from '../../base/memo.ts';
import { count } from '../../base/text/words.ts';
import { parseStored, validate } from '../../base/validate.ts';
import { STRAY_LINES, type MarkedLog } from '../logs/overlaps.ts';
import type { Intake } from './intake.ts';
import type { UrlList } from './url-list.ts';

const FORMAT = 'robots-workbench-log-hits';
const VERSION = 1;

/** For each crawler, and '' for everyone else, the requests by a URL's index. */
export type HitsByAgent = Map<string, Map<number, number>>;

/** A run of a log's requests. It counts only where none of the logs that it is shared with is there. */
interface HitRun {
  sharedWith: number[];
  byAgent: HitsByAgent;
}

/** All that a list keeps of one log. */
interface LogHits extends MarkedLog {
  /** It has lines in common with an earlier log that make no run. */
  hasStrays: boolean;
  runs: HitRun[];
}

const schema = v.object({
  version: v.literal(VERSION),
  id: v.number(),
  marks: v.array(v.tuple([v.number(), v.number()])),
  hasStrays: v.optional(v.boolean(), false),
  runs: v.array(
    v.object({
      sharedWith: v.array(v.number()),
      /** URL, crawler and hits. */
      rows: v.array(v.tuple([v.string(), v.string(), v.number()])),
    }),
  ),
});

export function addToRun(byAgent: HitsByAgent, agent: string, index: number, hits: number): void {
  const own = getOrCreate(byAgent, agent, () => new Map<number, number>());
  addTo(own, index, hits);
}

/** Adds a log's hits to the list, but for those that an earlier log has. */
export function countHits({ id, marks, hasStrays, runs }: LogHits, { list, report }: Intake): void {
  let hasCrawlers = false;
  let repeated = 0;
  for (const { sharedWith, byAgent } of runs) {
    const isRepeated = list.logs.some((earlier) => sharedWith.includes(earlier.id));
    for (const [agent, own] of byAgent) {
      hasCrawlers ||= agent !== '';
      if (isRepeated) for (const hits of own.values()) repeated += hits;
      else if (agent !== '') list.addHits(agent, own);
    }
  }
  if (hasStrays && list.logs.length > 0) report.caution ??= STRAY_LINES;
  list.logs.push({ id, marks });
  if (!hasCrawlers) report.caution ??= 'It has no crawler’s user-agent, so its URLs have no hits.';
  if (repeated > 0)
    report.caution ??= `It shares ${count(repeated, 'request')} with another log. None is counted twice.`;
}

export function writeLogHits({ runs, ...log }: LogHits, list: UrlList): string {
  const stored = runs.map(({ sharedWith, byAgent }) => ({
    sharedWith,
    rows: [...byAgent].flatMap(([agent, own]) =>
      [...own].map(([index, hits]) => [list.urlAt(index), agent, hits]),
    ),
  }));
  return JSON.stringify({ format: FORMAT, version: VERSION, ...log, runs: stored });
}

export function isLogHits(start: string): boolean {
  return start.startsWith(`{"format":"${FORMAT}"`);
}

export function readLogHits(json: string, intake: Intake): void {
  const { name } = intake.report;
  const { runs: stored, ...log } = validate(name, schema, parseStored(name, json, VERSION));
  intake.report.kind = 'log';
  const runs = stored.map(({ sharedWith, rows }) => {
    const byAgent: HitsByAgent = new Map();
    for (const [url, agent, hits] of rows) {
      intake.row++;
      const index = intake.take(url);
      if (index !== undefined) addToRun(byAgent, agent, index, hits);
    }
    return { sharedWith, byAgent };
  });
  countHits({ ...log, runs }, intake);
}
