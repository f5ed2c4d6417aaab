import type { ColumnChoice } from '../../core/lists/choice.ts';
import { digestOf, type ListDigest } from '../../core/lists/digest.ts';
import { exportCsv } from '../../core/lists/export.ts';
import { hostsAmong, sitesOf, wantedPaths } from '../../core/lists/hosts.ts';
import { impactOf, type Impact } from '../../core/lists/impact.ts';
import { judgeAll, type HostFiles, type Judgement } from '../../core/lists/judge.ts';
import { checkListSize } from '../../core/lists/limits.ts';
import type { Query } from '../../core/lists/query.ts';
import { readSources, type ReadList, type SourceReport } from '../../core/lists/read.ts';
import { FolderMap, type Tile } from '../../core/lists/site-map.ts';
import { UrlList } from '../../core/lists/url-list.ts';
import { View, type Row, type Summary } from '../../core/lists/view.ts';
import type { Crawler } from '../../core/readings/types.ts';
import { parse } from '../../core/syntax/parse.ts';
import type { Message } from '../../core/text/message.ts';
import { unreadable } from './chunks.ts';
import { DraftJobs } from './drafts.ts';

/** All that the page knows of a list. The URLs stay here, since posting a million would freeze it. */
export interface Contents {
  size: number;
  sources: SourceReport[];
  weightLabel: string | null;
  hasHits: boolean;
  /** The files that were read, with nothing private left in a log or a HAR file. */
  storable: File[];
  /** The files that were left out, by their place, each with the reason. */
  unusable: Map<number, Message>;
  /** In the order of `sitesOf`. */
  hosts: string[];
}

/** A text with what it is compared with, for one crawler. */
export interface Trial {
  text: string;
  before: string;
  crawler: Crawler;
  /** The host that both texts are for. */
  host: string;
  /** The text of the draft for each other host that has one. */
  others: [host: string, text: string][];
}

const MAX_HOSTS = 1000;
/** The draft's and the baseline's, and two for previews. */
const KEPT_JUDGEMENTS = 4;

async function bytesOf(file: File): Promise<Uint8Array> {
  checkListSize(file.name, file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw unreadable(file);
  }
}

/** A worker holds one list. Another list gets another worker, so cancelling loses nothing. */
export class ListJobs extends DraftJobs {
  protected override read: ReadList = { list: new UrlList(), sources: [], weightLabel: null };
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
      onStandIns: (source, parts) =>
        (storable[sources.indexOf(source)] = parts.map(({ name, text }) => new File([text], name))),
      onUnusable: (source, error) => unusable.set(sources.indexOf(source), error.explanation),
    });
    const { list, ...read } = this.read;
    return {
      ...read,
      size: list.size,
      hasHits: list.hasHits,
      unusable,
      storable: storable.filter((_, index) => !unusable.has(index)).flat(),
      hosts: hostsAmong(sitesOf(list)).slice(0, MAX_HOSTS),
    };
  }

  view(trial: Trial, query: Query): Summary {
    this.latest = new View(this.read.list, ...this.judgeBoth(trial), query);
    return this.latest.summary;
  }

  map(trial: Trial, within: string): Tile[] {
    if (this.folder?.within !== within || this.folder.host !== trial.host)
      this.folder = new FolderMap(this.read.list, within, trial.host);
    return this.folder.tiles(...this.judgeBoth(trial));
  }

  impact(trial: Trial): Impact {
    return impactOf(this.read.list, ...this.judgeBoth(trial));
  }

  digest(trial: Trial): ListDigest {
    return digestOf(this.read, ...this.judgeBoth(trial));
  }

  /** One on each line. As a blob, they pass the page's thread unread. */
  pathsToKeep(otherHosts: string[]): Blob {
    return new Blob([wantedPaths(this.read.list, otherHosts).join('\n')]);
  }

  rows(from: number, to: number): Row[] {
    return this.latest?.rows(from, to) ?? [];
  }

  exportCsv(): Blob {
    return this.latest ? exportCsv(this.latest, this.read.weightLabel) : new Blob();
  }

  private judgeBoth(trial: Trial): [now: Judgement, before: Judgement] {
    return [this.judge(trial.text, trial), this.judge(trial.before, trial)];
  }

  private judge(text: string, { crawler, host, others }: Trial): Judgement {
    const key = JSON.stringify([crawler, host, others]);
    const files = (): HostFiles => ({
      file: parse(text),
      host,
      others: new Map(others.map(([other, its]) => [other, parse(its)])),
    });
    const entry = this.judged.find(
      (known) => known.key === key && known.judgement.file.text === text,
    ) ?? { key, judgement: judgeAll(this.read.list, files(), crawler) };
    this.judged = [entry, ...this.judged.filter((other) => other !== entry)].slice(
      0,
      KEPT_JUDGEMENTS,
    );
    return entry.judgement;
  }
}
