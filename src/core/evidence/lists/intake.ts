import { MAX_LIST_IMAGES, MAX_URL_BYTES } from '../../base/limits.ts';
import { addTo } from '../../base/memo.ts';
import { exceedsBytes } from '../../base/text/encoding.ts';
import { clip, count, formatNumber } from '../../base/text/words.ts';
import type { Listing } from '../../robots/crawlers/roles.ts';
import { plainPathStart } from '../../robots/match/request-path.ts';
import { InvalidUrlError, tryParseAddress } from '../../robots/match/url.ts';
import type { SkipReason } from '../logs/line-reader.ts';
import type { UrlList } from './url-list.ts';

export type RowSkipReason =
  | SkipReason
  | 'empty'
  | 'comment'
  | 'not-a-url'
  | 'invalid-url'
  | 'long-url'
  | 'not-utf8'
  | 'line-break'
  | 'extra-cells'
  | 'other-json';

export interface Skipped {
  reason: RowSkipReason;
  count: number;
  /** The first of them, and its row. */
  example: string;
  row: number;
  /** Such a row may have held a URL, unlike a title or an empty one. */
  isLoss: boolean;
}

/** A table's columns by name, and which of them were taken. */
export interface Columns {
  names: string[];
  url: number;
  weight: number | null;
  /** The names of those that say how each page answered. */
  facts: string[];
}

/** What became of one file, sheet or archive entry. */
export interface PartReport {
  name: string;
  kind:
    | 'list'
    | 'table'
    | 'log'
    | 'sitemap'
    | 'feed'
    | 'sitemap index'
    | 'llms.txt'
    | 'HAR'
    | 'site check';
  added: number;
  duplicates: number;
  /** How many of its URLs an earlier file has. Each is among the duplicates too. */
  alreadyListed: number;
  /** Of a sitemap or a product feed. They are in none of the other counts. */
  images: number;
  skipped: Skipped[];
  columns: Columns | null;
  /** The sitemaps that a sitemap index lists. */
  sitemaps: string[];
  /** Something ambiguous or damaged, which the user should know of. */
  caution: string | null;
  /** Why a strict XML parser would reject it, though it could be read. */
  xmlFault?: string;
  /** Its length once unpacked, where it is XML. */
  characters: number;
}

const CLEAR_URL = /^(?:https?:\/\/[^\s/]|\/|(?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?[/?])/iu;
/** Such as `shop/boots`, `page.html` or `example.com`, but not a number, a date, N/A or a mail address. */
const LOOSE_URL = /^(?![#{[]|n\/a$|[\d\W]*$|[^?]+https?:)[^\s@]*[\p{L}\d][./]\S*$/iu;

const TELLING_LENGTH = 300;

/** Whether a cell can be nothing but a URL. */
export function isClearUrl(text: string): boolean {
  return CLEAR_URL.test(text.slice(0, TELLING_LENGTH));
}

const ROWS_PER_REPORT = 20_000;

/** Takes the rows of one part into a list, and accounts for each. */
export class Intake {
  readonly report: PartReport;
  /** Set by the reader, and counted from 1. */
  row = 0;
  /** Set by the reader, where the URLs that follow are for particular crawlers. */
  listing: Listing | null = null;
  /** Gets the index of each URL, where they are to be kept apart. */
  rows: Set<number> | undefined;
  private rowsSeen = 0;
  private readonly firstOwn: number;
  private readonly alreadyListed = new Set<number>();
  /** The weights for URLs that earlier files have. They replace those files' at the end. */
  private readonly repeats = new Map<number, number>();

  constructor(
    readonly list: UrlList,
    name: string,
    /** All its URLs are to be kept crawlable. */
    private readonly isKept: boolean,
    private readonly onProgress: () => void,
  ) {
    this.firstOwn = list.size;
    this.report = {
      name,
      kind: 'list',
      added: 0,
      duplicates: 0,
      alreadyListed: 0,
      images: 0,
      skipped: [],
      columns: null,
      sitemaps: [],
      caution: null,
      characters: 0,
    };
  }

  /** Returns the URL's index in the list, or nothing where the row is skipped. */
  take(text: string, weight = 0): number | undefined {
    const start = plainPathStart(text);
    if (start >= 0 && text !== '')
      return this.add(text.slice(0, start), text.slice(start), null, weight);
    if (!isClearUrl(text) && !LOOSE_URL.test(text.slice(0, TELLING_LENGTH))) {
      const reason = text === '' ? 'empty' : text.startsWith('#') ? 'comment' : 'not-a-url';
      return this.skip(reason, text, false);
    }
    if (text.includes('\uFFFD')) return this.skip('not-utf8', text);
    if (/[\t\n]/.test(text)) return this.skip('line-break', text);
    if (text !== text.normalize()) {
      this.report.caution ??= `In row ${this.row}, an accent is a separate character (Unicode NFD). Crawlers treat this as a different URL from the one that looks the same.`;
    }
    const address = tryParseAddress(text);
    if (!(address instanceof InvalidUrlError)) {
      const { site, path } = address;
      return this.add(site, path, site + path === text ? null : text, weight);
    }
    return this.skip(exceedsBytes(text.trim(), MAX_URL_BYTES) ? 'long-url' : 'invalid-url', text);
  }

  takeImage(url: string): void {
    const { list, listing, report } = this;
    if (list.listings.images.size >= MAX_LIST_IMAGES) {
      report.caution ??= `Its images past the limit of ${formatNumber(MAX_LIST_IMAGES)} were not tested.`;
      return;
    }
    this.listing = 'images';
    this.take(url);
    this.listing = listing;
  }

  finish(): void {
    const { list, repeats, report } = this;
    const outdated = [...repeats].filter(
      ([index, weight]) => list.weights[index] && list.weights[index] !== weight,
    );
    repeats.forEach((weight, index) => (list.weights[index] = weight));
    if (outdated.length > 0)
      report.caution ??= `Its figures replace those of an earlier file for ${count(outdated.length, 'URL')}.`;
  }

  skip(reason: RowSkipReason, text: string, isLoss = true): undefined {
    const known = this.report.skipped.find((skipped) => skipped.reason === reason);
    if (known) known.count++;
    else this.report.skipped.push({ reason, count: 1, example: clip(text), row: this.row, isLoss });
    this.tick();
  }

  private add(site: string, path: string, spelling: string | null, weight: number): number {
    const { list, listing, report } = this;
    const size = list.size;
    const index = list.add(site, path, spelling, report.kind === 'sitemap' && !listing);
    const isForSearch = listing !== 'images' && (listing !== 'llms' || this.isKept);
    if (isForSearch) list.notForSearch.delete(index);
    else if (index === size) list.notForSearch.add(index);
    if (listing === 'images' && !list.listings.images.has(index)) report.images++;
    if (listing) list.listings[listing].add(index);
    if (listing === 'images') return index;
    this.rows?.add(index);
    if (this.isKept || report.kind === 'feed' || listing === 'products') list.kept.add(index);
    report[index === size ? 'added' : 'duplicates']++;
    if (index < this.firstOwn) report.alreadyListed = this.alreadyListed.add(index).size;
    if (index >= this.firstOwn) list.addWeight(index, weight);
    else if (weight !== 0) addTo(this.repeats, index, weight);
    this.tick();
    return index;
  }

  private tick(): void {
    if (++this.rowsSeen % ROWS_PER_REPORT === 0) this.onProgress();
  }
}
