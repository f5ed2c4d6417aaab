import { checkListSize } from '../../core/base/limits.ts';
import type { Message } from '../../core/base/text/message.ts';
import type { ColumnChoice } from '../../core/evidence/lists/choice.ts';
import { exportCsv } from '../../core/evidence/lists/export.ts';
import { hostsAmong, sitesOf } from '../../core/evidence/lists/hosts.ts';
import {
  filesAt,
  forOwnCrawlers,
  judgeAll,
  type HostFiles,
  type Judgement,
} from '../../core/evidence/lists/judge.ts';
import type { Query } from '../../core/evidence/lists/query.ts';
import { readSources, type ReadList, type SourceReport } from '../../core/evidence/lists/read.ts';
import { FolderMap, type Tile } from '../../core/evidence/lists/site-map.ts';
import { factsOfUrl, type UrlFact } from '../../core/evidence/lists/url-facts.ts';
import { UrlList } from '../../core/evidence/lists/url-list.ts';
import { View, type Row, type Summary } from '../../core/evidence/lists/view.ts';
import type { Address } from '../../core/robots/match/url.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import { DraftJobs, type Snapshot } from './drafts.ts';
import { unreadable, type FileContents, type FileJobs } from './files.ts';

/** All that the page knows of a list. The URLs stay here, since posting a million would freeze it. */
export interface Contents extends FileContents, Pick<ReadList, 'siteChecks'> {
  size: number;
  sources: SourceReport[];
  weightLabel: string | null;
  hasHits: boolean;
  /** In the order of `sitesOf`. */
  hosts: string[];
}

const MAX_HOSTS = 1000;
/** The draft's, the baseline's, and the draft's before its last edit. */
const KEPT_JUDGEMENTS = 3;

async function bytesOf(file: File): Promise<Uint8Array> {
  checkListSize(file.name, file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw unreadable(file);
  }
}

export class ListJobs extends DraftJobs implements FileJobs {
  protected override read: ReadList = {
    list: new UrlList(),
    sources: [],
    weightLabel: null,
    omissions: [],
  };
  private latest: View | undefined;
  private folder: FolderMap | undefined;
  /** The last used first. */
  private judged: { key: string; judgement: Judgement }[] = [];
  async load(
    files: File[],
    choices: Map<string, ColumnChoice>,
    onProgress: (source: string, urls: number) => void,
  ): Promise<Contents> {
    const sources = files.map((file) => ({ name: file.name, bytes: () => bytesOf(file) }));
    const unusable = new Map<number, Message>();
    const storable = files.map((file) => [file]);
    this.read = await readSources(sources, {
      choiceFor: (part) => choices.get(part) ?? {},
      onProgress,
      onRedacted: (source, parts) =>
        (storable[sources.indexOf(source)] = parts.map(({ name, text }) => new File([text], name))),
      onUnusable: (source, error) => unusable.set(sources.indexOf(source), error.explanation),
    });
    const { list, ...read } = this.read;
    const parts = new Set(read.sources.flatMap((each) => each.parts.map(({ name }) => name)));
    return {
      ...read,
      choices: new Map([...choices].filter(([part]) => parts.has(part))),
      size: list.size,
      hasHits: list.hasHits,
      unusable,
      storable: storable.filter((_, index) => !unusable.has(index)).flat(),
      hosts: hostsAmong(sitesOf(list)).slice(0, MAX_HOSTS),
    };
  }

  view(snapshot: Snapshot, crawler: Crawler, query: Query): Summary {
    const { list } = this.read;
    this.latest = new View(list, ...forOwnCrawlers(list, this.judgeBoth(snapshot, crawler)), query);
    return this.latest.summary;
  }

  map(snapshot: Snapshot, crawler: Crawler, within: string): Tile[] {
    if (this.folder?.within !== within || this.folder.host !== snapshot.host)
      this.folder = new FolderMap(this.read.list, within, snapshot.host);
    return this.folder.tiles(...this.judgeBoth(snapshot, crawler));
  }

  facts(snapshot: Snapshot, crawler: Crawler, address: Address): UrlFact[] {
    const [now] = this.judgeBoth(snapshot, crawler);
    return factsOfUrl(this.read, now, crawler, address.site || snapshot.host, address.path);
  }

  rows(from: number, to: number): Row[] {
    return this.latest?.rows(from, to) ?? [];
  }

  exportCsv(): Blob {
    return this.latest ? exportCsv(this.latest, this.read.weightLabel) : new Blob();
  }

  private judgeBoth(snapshot: Snapshot, crawler: Crawler): [now: Judgement, before: Judgement] {
    const evidence = this.evidenceOf(snapshot);
    return [
      this.judge(filesAt('now', evidence), crawler),
      this.judge(filesAt('before', evidence), crawler),
    ];
  }

  private judge(files: HostFiles, crawler: Crawler): Judgement {
    const { file, host, others = [], staging } = files;
    const key = JSON.stringify([
      crawler,
      host,
      staging,
      file.text,
      [...others].map(([other, { text }]) => [other, text]),
    ]);
    const entry = this.judged.find((known) => known.key === key) ?? {
      key,
      judgement: judgeAll(this.read.list, files, crawler),
    };
    this.judged = [entry, ...this.judged.filter((other) => other !== entry)].slice(
      0,
      KEPT_JUDGEMENTS,
    );
    return entry.judgement;
  }
}
