import { LimitError } from '../../base/input-error.ts';
import { MAX_LIST_URLS } from '../../base/limits.ts';
import { addTo, getOrCreate } from '../../base/memo.ts';
import { detached } from '../../base/text/encoding.ts';
import { LISTINGS, type Listing } from '../../robots/crawlers/roles.ts';
import { hostOf, type Address } from '../../robots/match/url.ts';
import type { MarkedLog } from '../logs/overlaps.ts';
import type { PageFacts } from './page-facts.ts';

/** Whether `vague` may be `site` with its scheme, or its scheme and host, left out. */
function isShortFor(vague: string, site: string): boolean {
  return vague === site || vague === '' || vague === hostOf(site);
}

/** Distinct URLs, as parallel arrays: an object for each of a million would cost several times more. */
export class UrlList {
  readonly paths: string[] = [];
  /** An origin, a bare host, or empty for a URL that was only a path. */
  readonly sites: string[] = [];
  /** In the metric that is in use. */
  weights: number[] = [];
  /** Clicks and views do not add up, so each metric has weights of its own. */
  private readonly byMetric = new Map<string, number[]>();
  /** In a feed, or in a list that the user gave as one to keep. */
  readonly kept = new Set<number>();
  /** The URLs that are listed for particular crawlers. */
  readonly listings: Record<Listing, Set<number>> = {
    products: new Set(),
    images: new Set(),
    llms: new Set(),
  };
  /** The last few that were pasted into a longer list. */
  pasted = new Set<number>();
  /** Those that Search Console lists, by its reason. */
  readonly console = { blocked: new Set<number>(), indexed: new Set<number>() };
  /** Those that are here only as a sitemap's images or an llms.txt's links, and so are not for web search. */
  readonly notForSearch = new Set<number>();
  readonly inSitemap: boolean[] = [];
  /** By a URL's index. */
  readonly facts = new Map<number, PageFacts>();
  /** The indexes of the pages whose tags are known. One may repeat. */
  readonly crawled: number[] = [];
  /** The site that a HAR file or a site check is of. */
  pageSite: string | undefined;
  /** The logs so far, by which a later one's overlap shows. */
  readonly logs: MarkedLog[] = [];
  /** From logs: for each sender that made any, its requests by URL. */
  private readonly hits = new Map<string, Map<number, number>>();
  /** Only for the URLs that the file spelt otherwise than site and path. */
  private readonly spellings = new Map<number, string>();
  private readonly siteNames = new Map<string, string>();
  private readonly firstByPath = new Map<string, number>();
  private readonly restByUrl = new Map<string, number>();

  get size(): number {
    return this.paths.length;
  }

  /** As the file had it. */
  urlAt(index: number): string {
    return this.spellings.get(index) ?? `${this.sites[index]}${this.paths[index]}`;
  }

  addressAt(index: number): Address {
    return { site: this.sites[index] ?? '', path: this.paths[index] ?? '' };
  }

  /** Those that Search Console calls indexed, though blocked. */
  get indexedUrls(): string[] {
    return [...this.console.indexed].map((index) => this.urlAt(index));
  }

  get hasHits(): boolean {
    return this.hits.size > 0;
  }

  /** By a URL's index. */
  hitsOf(agent: string): Map<number, number> {
    return this.hits.get(agent.toLowerCase()) ?? new Map<number, number>();
  }

  addHits(agent: string, hits: ReadonlyMap<number, number>): void {
    const sums = getOrCreate(this.hits, agent.toLowerCase(), () => new Map<number, number>());
    for (const [index, amount] of hits) addTo(sums, index, amount);
  }

  /** What was known of the URL stays, but for the facts that these name, even as undefined. */
  addFacts(index: number, facts: PageFacts): void {
    const own = { ...this.facts.get(index), ...facts };
    const known = Object.entries(own).filter(([, value]) => value !== undefined);
    if (known.length > 0) this.facts.set(index, Object.fromEntries(known));
    else this.facts.delete(index);
  }

  /** For a page whose tags are known, even if it has none. A later look outdates an earlier one. */
  addPage(index: number, facts: PageFacts): void {
    this.crawled.push(index);
    this.addFacts(index, facts);
  }

  useMetric(label: string): void {
    this.weights = getOrCreate(this.byMetric, label.toLowerCase(), () =>
      this.byMetric.size === 0 ? this.weights : this.paths.map(() => 0),
    );
  }

  listingsOf(index: number): Listing[] {
    return LISTINGS.filter((listing) => this.listings[listing].has(index));
  }

  /** The one answer to which URLs must stay crawlable for all. Those of `listings` must for some. */
  isProtected(index: number): boolean {
    if (this.inSitemap[index] || this.weights[index] || this.kept.has(index)) return true;
    for (const weights of this.byMetric.values()) if (weights[index]) return true;
    return false;
  }

  addWeight(index: number, amount: number): void {
    this.weights[index] = (this.weights[index] ?? 0) + amount;
  }

  /** Returns its index, which for a duplicate is that of the URL that it repeats. */
  add(site: string, path: string, spelling: string | null, inSitemap: boolean): number {
    const first = this.firstByPath.get(path);
    const known = first === undefined ? undefined : this.sameAs(first, site, path);
    if (known !== undefined) {
      this.inSitemap[known] ||= inSitemap;
      return known;
    }
    const index = this.size;
    if (index - this.listings.images.size >= MAX_LIST_URLS)
      throw new LimitError('The list has more than the limit of 2,000,000 URLs.');
    const kept = detached(path);
    if (first === undefined) this.firstByPath.set(kept, index);
    else this.restByUrl.set(detached(site + path), index);
    if (spelling !== null) this.spellings.set(index, detached(spelling));
    this.paths.push(kept);
    this.sites.push(this.intern(site));
    if (this.byMetric.size === 0) this.weights.push(0);
    else for (const weights of this.byMetric.values()) weights.push(0);
    this.inSitemap.push(inSitemap);
    return index;
  }

  /** Frees what only adding needs, and gives each bare host the scheme that it has elsewhere. */
  finish(): void {
    this.firstByPath.clear();
    this.restByUrl.clear();
    for (const [index, site] of this.sites.entries()) {
      if (site === '' || site.includes('://')) continue;
      const origin = this.siteNames.get(`https://${site}`) ?? this.siteNames.get(`http://${site}`);
      if (origin) this.moveTo(index, origin);
    }
  }

  private sameAs(first: number, site: string, path: string): number | undefined {
    const firstSite = this.sites[first] ?? '';
    if (isShortFor(site, firstSite)) return first;
    if (!isShortFor(firstSite, site)) return this.restByUrl.get(site + path);
    this.moveTo(first, this.intern(site));
    return first;
  }

  private moveTo(index: number, site: string): void {
    this.spellings.set(index, this.urlAt(index));
    this.sites[index] = site;
  }

  private intern(site: string): string {
    if (site === this.sites.at(-1)) return this.sites.at(-1) ?? site;
    let name = this.siteNames.get(site);
    if (name === undefined) this.siteNames.set((name = detached(site)), name);
    return name;
  }
}
