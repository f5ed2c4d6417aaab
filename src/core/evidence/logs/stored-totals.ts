import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { getOrCreate } from '../../base/memo.ts';
import { validate } from '../../base/validate.ts';
import { ORIGINS, type Origin } from './addresses.ts';
import type { LogTotals } from './log-reading.ts';
import { senderNamed } from './senders.ts';
import { LOG_SKIP_WORDS, type LogSkipReason } from './skip-reasons.ts';
import { DAY_COUNTS, type DayTotals, type Tally, type Visited } from './totals.ts';
import { emptyPage, Traffic } from './traffic.ts';

export const FORMAT = 'robots-workbench-log-totals';
const VERSION = 1;
const NAME = 'A saved log';

type PageRow = [
  target: string,
  hits: number,
  bytes: number,
  firstDay: number,
  lastDay: number,
  status: number,
  ...otherStatuses: number[],
];

/** By hand, since there may be millions. */
function isPageRow(row: unknown): boolean {
  return (
    Array.isArray(row) &&
    row.length >= 6 &&
    row.length % 2 === 0 &&
    row.every((cell, index) => typeof cell === (index === 0 ? 'string' : 'number'))
  );
}

const amount = v.number();
const schema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  account: v.object({
    name: v.string(),
    lines: amount,
    hasHeaders: v.boolean(),
    skipped: v.array(
      v.object({
        reason: v.picklist(Object.keys(LOG_SKIP_WORDS) as LogSkipReason[]),
        count: amount,
        firstLine: amount,
      }),
    ),
    caution: v.nullable(v.string()),
    failure: v.nullable(v.string()),
  }),
  fingerprint: v.nullable(v.number()),
  hosts: v.array(v.tuple([v.string(), amount])),
  senders: v.array(
    v.object({
      kind: v.picklist(['crawler', 'robot', 'browser', 'unnamed']),
      name: v.string(),
      headers: v.array(v.string()),
      tallies: v.array(
        v.object({
          host: v.string(),
          origin: v.picklist(ORIGINS),
          hits: amount,
          bytes: amount,
          /** The day, and then its `DAY_COUNTS`. */
          days: v.array(v.pipe(v.array(amount), v.length(DAY_COUNTS.length + 1))),
          statuses: v.array(v.tuple([v.number(), amount])),
          pages: v.custom<PageRow[]>((rows) => Array.isArray(rows) && rows.every(isPageRow)),
        }),
      ),
    }),
  ),
});

function rowOf([target, page]: [string, Visited]): PageRow {
  const row: PageRow = [target, page.hits, page.bytes, page.firstDay, page.lastDay, page.status];
  return page.otherStatuses ? [...row, ...page.otherStatuses] : row;
}

function dayIn([day = 0, ...counts]: number[]): [number, DayTotals] {
  return [day, Object.fromEntries(DAY_COUNTS.map((name, at) => [name, counts[at]])) as DayTotals];
}

function pagesIn(rows: PageRow[]): Tally['pages'] {
  const pages = new Map<string, Visited>();
  for (const row of rows) {
    const page = emptyPage(row[0], row[5]);
    if (!page) throw new InputError(`${NAME} is damaged: one of its URLs is not valid.`);
    page.hits = row[1];
    page.bytes = row[2];
    page.firstDay = row[3];
    page.lastDay = row[4];
    if (row.length > 6) page.otherStatuses = row.slice(6) as number[];
    pages.set(row[0], page);
  }
  return pages;
}

/** One file's totals as JSON. It has no address, and no URL that only browsers asked for. */
export function encodeTotals({ account, fingerprint, traffic }: LogTotals): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    account,
    fingerprint,
    hosts: [...traffic.hosts],
    senders: [...traffic.counters.values()].map(({ sender: { kind, name }, headers, byHost }) => ({
      kind,
      name,
      headers,
      tallies: [...byHost].flatMap(([host, byOrigin]) =>
        [...byOrigin].map(([origin, { hits, bytes, byDay, statuses, pages }]) => ({
          ...{ host, origin, hits, bytes },
          days: [...byDay].map(([day, each]) => [day, ...DAY_COUNTS.map((name) => each[name])]),
          statuses: [...statuses],
          pages: Array.from(pages, rowOf),
        })),
      ),
    })),
  } satisfies v.InferInput<typeof schema>);
}

/** Throws an `InputError` where the text is damaged, or of a later version. */
export function decodeTotals(json: string): LogTotals {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(json) as typeof value;
  } catch {
    throw new InputError(`${NAME} is damaged or incomplete: it is not valid JSON.`);
  }
  if (typeof value?.version === 'number' && value.version > VERSION)
    throw new InputError(
      `${NAME} comes from a newer version of Robots Workbench. Update to open it.`,
    );
  const { account, fingerprint, hosts, senders } = validate(NAME, schema, value);
  const traffic = new Traffic();
  for (const [host, hits] of hosts) traffic.hosts.set(host, hits);
  for (const { kind, name, headers, tallies } of senders) {
    const counter = traffic.counterOf(senderNamed(kind, name));
    counter.headers = headers;
    for (const { host, origin, hits, bytes, days, statuses, pages } of tallies) {
      traffic.pairs += pages.length;
      getOrCreate(counter.byHost, host, () => new Map<Origin, Tally>()).set(origin, {
        hits,
        bytes,
        byDay: new Map(days.map(dayIn)),
        statuses: new Map(statuses),
        pages: pagesIn(pages),
      });
    }
  }
  return { account, fingerprint, traffic };
}
