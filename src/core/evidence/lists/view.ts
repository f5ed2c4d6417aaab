import { getOrCreate } from '../../base/memo.ts';
import { encodeNonAscii } from '../../base/text/encoding.ts';
import { present } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { isCode } from '../../effects/url-kinds.ts';
import { allLines } from '../../robots/readings/whole-file.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { describeConflict, type Conflict } from './conflicts.ts';
import { sitesOf, type SiteCount } from './hosts.ts';
import { fetchersOf, isNewConflict, MAIN_CRAWLER, type Judgement } from './judge.ts';
import { sortByKey, urlOrderOf, weightOrderOf } from './order.ts';
import type { PageFacts } from './page-facts.ts';
import { FILTERS, type Filter, type Query } from './query.ts';
import { counterFor, emptyTally, type Tally } from './tally.ts';
import type { UrlList } from './url-list.ts';

interface RuleTally extends Tally {
  /** Its line in the draft or, negative, its line in the baseline where no rule has taken over. */
  rule: number;
  text: string;
}

/** One scheme and host of a list, whatever the query. */
interface SiteTally extends SiteCount {
  /** Null where the host has no file. */
  blocked: number | null;
}

export interface Summary {
  /** The largest first. */
  sites: SiteTally[];
  tallies: Record<Filter, Tally>;
  /** How many URLs each line of the draft decides. */
  perLine: Map<number, number>;
  /** For a "newly" filter, the heaviest first. */
  rules: RuleTally[];
  /** How many URLs were tested for their own crawlers, and not for the chosen one. */
  forOthers: number;
  /** How many rows the query leaves. */
  shown: number;
  /** How many of those are on the open draft's host. */
  shownOwn: number;
}

/** The deciding lines for one more crawler. */
export interface Column {
  agent: string;
  lines: Int32Array;
}

export interface Row {
  url: string;
  /** The crawler that it was tested for, where that is not the chosen one. */
  agent?: string;
  /** Null, as is `wasAllowed`, where its host has no file. */
  allowed: boolean | null;
  wasAllowed: boolean | null;
  /** An origin, a bare host, or empty. */
  site: string;
  /** The open draft tested it, and not another host's. */
  isOwn: boolean;
  /** Empty for none. */
  conflict: string;
  status: number | null;
  /** What the page says of itself: its status, noindex and canonical. */
  says: string[];
  /** For each further crawler. */
  others: { allowed: boolean | null; line: number | null; rule: string }[];
  line: number | null;
  rule: string;
  weight: number;
  hits: number;
}

const CONFLICT_FILTERS: Record<Conflict, Filter> = {
  noindex: 'noindex',
  'hidden-redirect': 'hiddenRedirect',
  canonical: 'deadEnd',
  redirect: 'deadEnd',
};

/** A list of backlinks can name thousands. */
const MAX_SITES = 100;

function ruleText(file: RobotsFile | null, line: number): string {
  const source = file && allLines(file)[line - 1];
  return source ? clip(contentOf(source), 200) : '';
}

function describeFacts({ status, noindex, canonical }: PageFacts, site: string): string[] {
  return present([
    status && String(status),
    noindex && 'noindex',
    canonical && `canonical ${canonical.site === site ? '' : canonical.site}${canonical.path}`,
  ]);
}

function siteTallies(list: UrlList, { lines, fileOf }: Judgement): SiteTally[] {
  const sites = sitesOf(list).slice(0, MAX_SITES);
  const tallies = new Map(
    sites.map((entry) => [entry.site, { ...entry, blocked: fileOf(entry.site) && 0 }]),
  );
  for (let index = 0; index < list.size; index++) {
    const tally = (lines[index] ?? 0) < 0 && tallies.get(list.sites[index] ?? '');
    if (tally) tally.blocked = (tally.blocked ?? 0) + 1;
  }
  return [...tallies.values()];
}

function searchIn(list: UrlList, search: string): (index: number) => boolean {
  const typed = search.trim().toLowerCase();
  if (typed === '') return () => true;
  // A path is escaped, and a letter's two cases have different escapes.
  const escaped = [typed, typed.toUpperCase(), search.trim()].map((text) =>
    encodeNonAscii(text.normalize()).replaceAll(' ', '%20').toLowerCase(),
  );
  const searches = [...new Set([typed, ...escaped])];
  const isIn = (text: string): boolean => searches.some((wanted) => text.includes(wanted));
  return (index) =>
    isIn(list.urlAt(index).toLowerCase()) || isIn(list.paths[index]?.toLowerCase() ?? '');
}

/** A list under a draft and its baseline: counted, and then filtered and sorted by a query. */
export class View {
  readonly summary: Summary;
  private readonly order: Uint32Array;

  constructor(
    readonly list: UrlList,
    readonly now: Judgement,
    private readonly before: Judgement,
    private readonly query: Query,
    readonly columns: Column[] = [],
  ) {
    const tallies = Object.fromEntries(
      FILTERS.map((filter) => [filter, emptyTally()]),
    ) as Summary['tallies'];
    this.summary = {
      sites: siteTallies(list, now),
      tallies,
      perLine: new Map(),
      rules: [],
      forOthers: now.agents?.size ?? 0,
      shown: 0,
      shownOwn: 0,
    };
    this.order = this.sorted(this.count());
    this.summary.shown = this.order.length;
    for (const index of this.order)
      if (now.fileOf(list.sites[index] ?? '') === now.file) this.summary.shownOwn++;
  }

  rows(from: number, to: number): Row[] {
    const hits = this.list.hitsOf(this.now.agent);
    return Array.from(this.order.subarray(from, to), (index) => {
      const line = this.now.lines[index] ?? 0;
      const file = this.now.fileOf(this.list.sites[index] ?? '');
      const conflict = this.now.conflicts.get(index);
      const facts = this.list.facts.get(index);
      return {
        url: this.list.urlAt(index),
        agent: this.now.agents?.get(index),
        allowed: file && line >= 0,
        wasAllowed: file && (this.before.lines[index] ?? 0) >= 0,
        site: this.list.sites[index] ?? '',
        isOwn: file === this.now.file,
        conflict: conflict ? describeConflict(conflict, facts, this.now.staging) : '',
        status: facts?.status ?? null,
        says: facts ? describeFacts(facts, this.list.sites[index] ?? '') : [],
        others: this.columns.map(({ lines }) => {
          const own = lines[index] ?? 0;
          return {
            allowed: file && own >= 0,
            line: Math.abs(own) || null,
            rule: ruleText(file, Math.abs(own)),
          };
        }),
        line: Math.abs(line) || null,
        rule: ruleText(file, Math.abs(line)),
        weight: this.list.weights[index] ?? 0,
        hits: hits.get(index) ?? 0,
      };
    });
  }

  private ruleAt(index: number): number {
    return Math.abs(this.now.lines[index] ?? 0) || (this.before.lines[index] ?? 0);
  }

  /** Calls `add` with the tally of each filter that a URL belongs to. */
  private sortInto(tallies: Summary['tallies'], index: number, add: (tally: Tally) => void): void {
    const { list, now, before } = this;
    if (!now.fileOf(list.sites[index] ?? '')) return add(tallies.noFile);
    const isBlocked = (now.lines[index] ?? 0) < 0;
    add(isBlocked ? tallies.blocked : tallies.allowed);
    for (const { lines } of this.columns)
      if (isBlocked !== (lines[index] ?? 0) < 0) {
        add(tallies.differ);
        break;
      }
    if (isBlocked !== (before.lines[index] ?? 0) < 0)
      add(isBlocked ? tallies.newlyBlocked : tallies.newlyAllowed);
    const conflict = now.conflicts.get(index);
    if (conflict) add(tallies[CONFLICT_FILTERS[conflict]]);
    if (conflict && isNewConflict(index, now, before)) add(tallies.newConflict);
    if (!isBlocked) return;
    const agent = now.agents?.get(index) ?? now.agent;
    if (
      list.isProtected(index) ||
      (agent !== MAIN_CRAWLER && fetchersOf(list, index).includes(agent))
    )
      add(tallies.protected);
    const resource = list.facts.get(index)?.resource;
    if (resource === 'image' || list.listings.images.has(index)) add(tallies.images);
    else if (resource || isCode(list.paths[index] ?? '')) add(tallies.assets);
  }

  /** Fills in the summary, and marks the URLs that the query keeps. */
  private count(): Uint8Array {
    const { list, query, summary } = this;
    const { tallies, perLine } = summary;
    const wanted = tallies[query.filter];
    const isNewly = query.filter.startsWith('newly');
    const isFound = searchIn(list, query.search);
    const addTo = counterFor(list, this.now.agent);
    const rules = new Map<number, RuleTally>();
    const kept = new Uint8Array(list.size);
    let index = 0;
    const add = (tally: Tally): void => {
      addTo(tally, index);
      if (tally === wanted) kept[index] = 1;
    };

    for (; index < list.size; index++) {
      const site = list.sites[index] ?? '';
      if (query.site !== '' && site !== '' && site !== query.site) continue;
      const line = this.now.lines[index] ?? 0;
      add(tallies.all);
      if (list.pasted.size > 0 && list.pasted.has(index)) add(tallies.pasted);
      this.sortInto(tallies, index, add);
      if (line !== 0 && this.now.fileOf(site) === this.now.file)
        perLine.set(Math.abs(line), (perLine.get(Math.abs(line)) ?? 0) + 1);
      if (kept[index] === 0) continue;

      if (isNewly && this.now.fileOf(site) === this.now.file) {
        const rule = this.ruleAt(index);
        const tally = getOrCreate(rules, rule, () => ({
          rule,
          ...emptyTally(),
          text: ruleText((rule < 0 ? this.before : this.now).file, Math.abs(rule)),
        }));
        add(tally);
      }
      if (!isFound(index)) kept[index] = 0;
    }
    // A rule that was edited away has no button left to switch its filter off.
    if ([...rules.values()].some(({ text }) => text === query.rule)) {
      for (index = 0; index < list.size; index++) {
        const isOwn = kept[index] && this.now.fileOf(list.sites[index] ?? '') === this.now.file;
        if (!isOwn || rules.get(this.ruleAt(index))?.text !== query.rule) kept[index] = 0;
      }
    }
    summary.rules = [...rules.values()].sort(
      (a, b) => b.weight - a.weight || b.hits - a.hits || b.count - a.count,
    );
    return kept;
  }

  private sorted(kept: Uint8Array): Uint32Array {
    const { list, summary } = this;
    const { by, descending = false } = this.query.sort ?? {};
    const isByRule = !by && summary.rules.length > 0;
    const base =
      by === 'url' ? urlOrderOf(list) : by === 'weight' || isByRule ? weightOrderOf(list) : null;
    let size = 0;
    const all = new Uint32Array(list.size);
    for (let at = 0; at < list.size; at++) {
      const index = base?.[at] ?? at;
      if (kept[index]) all[size++] = index;
    }
    const order = all.subarray(0, size);

    if (isByRule) {
      const places = new Map(summary.rules.map(({ rule }, place) => [rule, place]));
      return sortByKey(order, (index) => places.get(this.ruleAt(index)) ?? 0);
    }
    const sign = descending ? -1 : 1;
    const lineAt = (index: number): number => this.now.lines[index] ?? 0;
    const hits = list.hitsOf(this.now.agent);
    if (by === 'hits') return sortByKey(order, (index) => sign * (hits.get(index) ?? 0));
    const rankOf = (index: number): number =>
      this.now.fileOf(list.sites[index] ?? '') ? Number(lineAt(index) < 0) : 2;
    if (by === 'verdict') return sortByKey(order, (index) => sign * rankOf(index));
    return by && descending === (by === 'url') ? order.reverse() : order;
  }
}
