import { checkListSize } from '../../core/base/limits.ts';
import { groupBy } from '../../core/base/memo.ts';
import { explanationOf, type Message } from '../../core/base/text/message.ts';
import type { ColumnChoice } from '../../core/evidence/lists/choice.ts';
import { exportCsv } from '../../core/evidence/lists/export.ts';
import { hostsAmong, sitesOf } from '../../core/evidence/lists/hosts.ts';
import {
  forOwnCrawlers,
  judgeBoth,
  linesFor,
  type Judgement,
} from '../../core/evidence/lists/judge.ts';
import type { Query } from '../../core/evidence/lists/query.ts';
import { emptyList, readSources, type ReadList } from '../../core/evidence/lists/read.ts';
import { FolderMap, type Tile } from '../../core/evidence/lists/site-map.ts';
import { factsOfUrl, type UrlFact } from '../../core/evidence/lists/url-facts.ts';
import { View, type Row, type Summary } from '../../core/evidence/lists/view.ts';
import { withEarlier } from '../../core/evidence/site/earlier-check.ts';
import { siteCheckName, withoutUrls } from '../../core/evidence/site/site-check.ts';
import {
  fileOfCheck,
  isSiteCheck,
  readSiteCheck,
  type SiteCheck,
} from '../../core/evidence/site/stored-check.ts';
import { nameOf } from '../../core/robots/crawlers/catalogue.ts';
import { hostOf, type Address } from '../../core/robots/match/url.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import { DraftJobs, type Snapshot } from './drafts.ts';
import { unreadable, type FileContents, type FileJobs } from './files.ts';

/** All that the page knows of a list. The URLs stay here, since posting a million would freeze it. */
export interface Contents extends FileContents, Omit<ReadList, 'list'> {
  size: number;
  /** Without their sitemaps' URLs. */
  siteChecks: SiteCheck[];
  hasHits: boolean;
  hasFacts: boolean;
  hasPasted: boolean;
  indexedUrls: string[];
  /** In the order of `sitesOf`. */
  hosts: string[];
  /** The first of those, with its scheme. */
  mainSite?: string;
}

const MAX_HOSTS = 1000;
async function bytesOf(file: File): Promise<Uint8Array> {
  checkListSize(file.name, file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw unreadable(file);
  }
}

/** A draft's site checks are stored beside the files of its list, and are no lists themselves. */
async function siteCheckIn(file: File): Promise<SiteCheck | null> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => '');
  return isSiteCheck(start) ? readSiteCheck(file.name, await file.text()) : null;
}

export class ListJobs extends DraftJobs implements FileJobs {
  protected override read = emptyList();
  private latest: View | undefined;
  private folder: FolderMap | undefined;
  async load(
    files: File[],
    choices: Map<string, ColumnChoice>,
    onProgress: (source: string, urls: number) => void,
  ): Promise<Contents> {
    const sources = files.map((file) => ({ name: file.name, bytes: () => bytesOf(file) }));
    const unusable = new Map<number, Message>();
    const stored = await Promise.all(
      files.map((file, index) =>
        siteCheckIn(file).catch((error) => void unusable.set(index, explanationOf(error))),
      ),
    );
    const storable = files.map((file, index) => (stored[index] ? [] : [file]));
    // A site keeps one check, in the place of its first: the latest, with what it could not see again.
    const byHost = groupBy(
      stored.flatMap((check) => check ?? []),
      ({ origin }) => hostOf(origin),
    );
    const siteChecks = [...byHost.values()].map((checks) => {
      const check = checks.reduce((earlier, later) => withEarlier(later, earlier));
      const place = stored.indexOf(checks[0] ?? null);
      const own = files.slice(place, place + 1);
      storable[place] = [
        checks.length > 1 ? fileOfCheck(check) : new File(own, siteCheckName(check.origin), own[0]),
      ];
      return check;
    });
    this.read = await readSources(
      sources.filter((_, index) => stored[index] === null),
      {
        siteChecks: () => siteChecks,
        choiceFor: (part) => choices.get(part) ?? {},
        onProgress,
        onRedacted: (source, parts) =>
          (storable[sources.indexOf(source)] = parts.map(
            ({ name, text }) => new File([text], name),
          )),
        onUnusable: (source, error) => unusable.set(sources.indexOf(source), error.explanation),
      },
    );
    this.siteChecks = siteChecks.map(withoutUrls);
    const { list, ...read } = this.read;
    const parts = new Set(read.sources.flatMap((each) => each.parts.map(({ name }) => name)));
    return {
      ...read,
      choices: new Map([...choices].filter(([part]) => parts.has(part))),
      siteChecks: this.siteChecks,
      size: list.size,
      hasHits: list.hasHits,
      hasPasted: list.pasted.size > 0,
      hasFacts: list.facts.size > 0,
      indexedUrls: list.indexedUrls,
      unusable,
      storable: storable.filter((_, index) => !unusable.has(index)).flat(),
      hosts: hostsAmong(sitesOf(list)).slice(0, MAX_HOSTS),
      mainSite: sitesOf(list)[0]?.site,
    };
  }

  view(snapshot: Snapshot, crawler: Crawler, query: Query, others: Crawler[] = []): Summary {
    const { list } = this.read;
    const both = this.judgeBoth(snapshot, crawler);
    const columns = others.map((other) => ({
      agent: nameOf(other),
      lines: linesFor(list, both[0], other),
    }));
    this.latest = new View(list, ...forOwnCrawlers(list, both), query, columns);
    return this.latest.summary;
  }

  map(snapshot: Snapshot, crawler: Crawler, within: string): Tile[] {
    if (this.folder?.within !== within || this.folder.host !== snapshot.host)
      this.folder = new FolderMap(this.read.list, within, snapshot.host);
    return this.folder.tiles(...this.judgeBoth(snapshot, crawler));
  }

  facts(snapshot: Snapshot, crawler: Crawler, address: Address): UrlFact[] {
    const [now] = this.judgeBoth(snapshot, crawler);
    return factsOfUrl(
      this.read.list,
      this.siteChecks,
      now,
      crawler,
      address.site || snapshot.host,
      address.path,
    );
  }

  rows(from: number, to: number): Row[] {
    return this.latest?.rows(from, to) ?? [];
  }

  exportCsv(): Blob {
    return this.latest ? exportCsv(this.latest, this.read.weightLabel) : new Blob();
  }

  private judgeBoth(snapshot: Snapshot, crawler: Crawler): [now: Judgement, before: Judgement] {
    return judgeBoth(this.read.list, this.evidenceOf(snapshot), crawler);
  }
}
