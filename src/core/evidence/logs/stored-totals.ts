import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { getOrCreate } from '../../base/memo.ts';
import { parseStored, validate } from '../../base/validate.ts';
import { ORIGINS, type Origin } from './addresses.ts';
import type { LogTotals } from './log-reading.ts';
import { UNKNOWN_HOUR } from './periods.ts';
import { senderNamed } from './senders.ts';
import { LOG_SKIP_WORDS, type LogSkipReason } from './skip-reasons.ts';
import { DAY_COUNTS, type DayTotals, type Tally, type Visited } from './totals.ts';
import { emptyPage, Traffic } from './traffic.ts';

export const FORMAT = 'robots-workbench-log-totals';
const VERSION = 2;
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
const account = v.object({
  name: v.string(),
  lines: amount,
  layout: v.optional(v.string()),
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
});

const trafficSchema = v.object({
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
          /** The day, and then its `DAY_COUNTS`. Version 1 lacks the last. */
          days: v.array(v.pipe(v.array(amount), v.minLength(DAY_COUNTS.length))),
          statuses: v.array(v.tuple([v.number(), amount])),
          pages: v.custom<PageRow[]>((rows) => Array.isArray(rows) && rows.every(isPageRow)),
          /** For each page that has `dailyHits`, its place and then those. Version 1 has none. */
          dailyHits: v.optional(
            v.custom<number[][]>(
              (rows) =>
                Array.isArray(rows) &&
                rows.every((row) => Array.isArray(row) && row.every(Number.isFinite)),
            ),
          ),
        }),
      ),
    }),
  ),
});

const common = { format: v.literal(FORMAT), account, fingerprint: v.nullable(v.number()) };
const firstSchema = v.object({ ...common, version: v.literal(1), ...trafficSchema.entries });
const schema = v.object({
  ...common,
  version: v.literal(VERSION),
  id: v.number(),
  marks: v.array(v.tuple([amount, v.number()])),
  hours: v.array(v.tuple([v.number(), v.number(), v.number()])),
  parts: v.array(
    v.object({
      lines: amount,
      firstLine: amount,
      sharedWith: v.array(v.number()),
      ...trafficSchema.entries,
    }),
  ),
});

type StoredTraffic = v.InferOutput<typeof trafficSchema>;

function rowOf([target, page]: [string, Visited]): PageRow {
  const row: PageRow = [target, page.hits, page.bytes, page.firstDay, page.lastDay, page.status];
  return page.otherStatuses ? [...row, ...page.otherStatuses] : row;
}

function dayIn([day = 0, ...counts]: number[]): [number, DayTotals] {
  return [
    day,
    Object.fromEntries(DAY_COUNTS.map((name, at) => [name, counts[at] ?? 0])) as DayTotals,
  ];
}

/** Version 1 knows only a URL's first and last day. */
function spreadEvenly({ hits, firstDay, lastDay }: Visited, days: number[]): number[] | null {
  const own = days.filter((day) => day >= firstDay && day <= lastDay);
  return own.length > 1 ? own.flatMap((day) => [day, hits / own.length]) : null;
}

function pagesIn(rows: PageRow[], daily: number[][] | undefined, days: number[]): Tally['pages'] {
  const pages = new Map<string, Visited>();
  for (const row of rows) {
    const page = emptyPage(row[0], row[5]);
    if (!page) throw new InputError(`${NAME} is damaged: one of its URLs is not valid.`);
    page.hits = row[1];
    page.bytes = row[2];
    page.firstDay = row[3];
    page.lastDay = row[4];
    if (row.length > 6) page.otherStatuses = row.slice(6) as number[];
    if (!daily) page.dailyHits = spreadEvenly(page, days);
    pages.set(row[0], page);
  }
  for (const [place = -1, ...dailyHits] of daily ?? []) {
    const page = pages.get(rows[place]?.[0] ?? '');
    if (page) page.dailyHits = dailyHits;
  }
  return pages;
}

function storedFormOf({ hosts, counters }: Traffic): StoredTraffic {
  return {
    hosts: [...hosts],
    senders: [...counters.values()].map(({ sender: { kind, name }, headers, byHost }) => ({
      kind,
      name,
      headers,
      tallies: [...byHost].flatMap(([host, byOrigin]) =>
        [...byOrigin].map(([origin, { hits, bytes, byDay, statuses, pages }]) => ({
          ...{ host, origin, hits, bytes },
          days: [...byDay].map(([day, each]) => [day, ...DAY_COUNTS.map((name) => each[name])]),
          statuses: [...statuses],
          pages: Array.from(pages, rowOf),
          dailyHits: [...pages.values()].flatMap(({ dailyHits }, place) =>
            dailyHits ? [[place, ...dailyHits]] : [],
          ),
        })),
      ),
    })),
  };
}

function trafficIn({ hosts, senders }: StoredTraffic): Traffic {
  const traffic = new Traffic(true);
  for (const [host, hits] of hosts) traffic.hosts.set(host, hits);
  for (const { kind, name, headers, tallies } of senders) {
    const counter = traffic.counterOf(senderNamed(kind, name));
    counter.headers = headers;
    for (const { host, origin, hits, bytes, days, statuses, pages, dailyHits } of tallies) {
      const byDay = new Map(days.map(dayIn));
      traffic.pairs += pages.length;
      getOrCreate(counter.byHost, host, () => new Map<Origin, Tally>()).set(origin, {
        hits,
        bytes,
        byDay,
        statuses: new Map(statuses),
        pages: pagesIn(pages, dailyHits, [...byDay.keys()]),
      });
    }
  }
  return traffic;
}

/** One file's totals as JSON. It has no address, and no URL that only browsers asked for. */
export function encodeTotals({ parts, ...totals }: LogTotals): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    ...totals,
    parts: parts.map(({ traffic, ...part }) => ({ ...part, ...storedFormOf(traffic) })),
  } satisfies v.InferInput<typeof schema>);
}

function fromFirstVersion(value: unknown): v.InferOutput<typeof schema> {
  const { hosts, senders, ...rest } = validate(NAME, firstSchema, value);
  const days = senders.flatMap(({ tallies }) =>
    tallies.flatMap((tally) => tally.days.map(([day = 0]) => day)),
  );
  return {
    ...rest,
    version: VERSION,
    id: rest.fingerprint ?? 0,
    marks: [],
    hours: [...new Set(days)].sort((a, b) => a - b).map((day) => [day, UNKNOWN_HOUR, UNKNOWN_HOUR]),
    parts: [{ lines: rest.account.lines, firstLine: 1, sharedWith: [], hosts, senders }],
  };
}

/** Throws an `InputError` where the text is damaged, or of a later version. */
export function decodeTotals(json: string): LogTotals {
  const value = parseStored(NAME, json, VERSION);
  const { id, marks, account, fingerprint, hours, parts } =
    value?.version === 1 ? fromFirstVersion(value) : validate(NAME, schema, value);
  return {
    ...{ id, marks, account, fingerprint, hours },
    parts: parts.map(({ lines, firstLine, sharedWith, ...stored }) => {
      return { lines, firstLine, sharedWith, traffic: trafficIn(stored) };
    }),
  };
}
