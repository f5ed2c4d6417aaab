import { decodeFile } from '../../core/formats/robots-file.ts';
import { activityOf, type BotActivity } from '../../core/logs/activity.ts';
import {
  checkAddressListSize,
  readAddressLists,
  type AddressList,
} from '../../core/logs/addresses.ts';
import { LISTS_DATE } from '../../core/logs/published-lists.ts';
import { readLogs, type LogAccount } from '../../core/logs/read-logs.ts';
import type { HostTotals } from '../../core/logs/totals.ts';
import { Traffic } from '../../core/logs/traffic.ts';
import { crawlBudgetOf, visitorOf, type Suggestion } from '../../core/logs/budget/budget.ts';
import type { Crawler } from '../../core/readings/types.ts';
import { parse } from '../../core/syntax/parse.ts';
import { chunksOfFile } from './chunks.ts';

/** All that the page knows of some logs. Their URLs stay here, and their addresses nowhere. */
export interface LogContents {
  accounts: LogAccount[];
  /** The busiest first. */
  hosts: string[];
  hitsByHost: Map<string, number>;
  /** The hosts whose requests show a proxy's address. The empty one stands for all that are not named. */
  proxiedHosts: string[];
  listsDate: string;
}

export interface LogInput {
  files: File[];
  /** The user's own lists of crawlers' addresses. */
  addressFiles: File[];
  /** The user's choice. Empty for the file's own host. */
  host: string;
}

/** A worker holds one reading of some logs, so cancelling another loses nothing. */
export class LogJobs {
  private traffic = new Traffic();
  private totals: HostTotals | null = null;

  private totalsFor(host: string): HostTotals {
    if (this.totals?.host !== host) this.totals = this.traffic.totalsFor(host);
    return this.totals;
  }

  async load(
    { files, addressFiles }: LogInput,
    onProgress: (percent: number) => void,
  ): Promise<LogContents> {
    const addressLists: AddressList[] = [];
    for (const file of addressFiles) {
      checkAddressListSize(file.name, file.size);
      addressLists.push(
        ...readAddressLists(file.name, decodeFile(new Uint8Array(await file.arrayBuffer())).text),
      );
    }
    const total = files.reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    let told = 0;
    function onChunk(bytes: number): void {
      const percent = Math.floor(((done += bytes) / total) * 100);
      if (percent > told) onProgress((told = percent));
    }
    const { traffic, accounts } = await readLogs(
      files.map((file) => ({
        name: file.name,
        size: file.size,
        chunks: () => chunksOfFile(file, onChunk),
      })),
      { addressLists },
    );
    this.traffic = traffic;
    this.totals = null;
    return {
      accounts,
      hosts: traffic.rankedHosts(),
      hitsByHost: traffic.hosts,
      proxiedHosts: ['', ...traffic.rankedHosts()].filter(
        (each) => traffic.totalsFor(each).isBehindProxy,
      ),
      listsDate: LISTS_DATE,
    };
  }

  evidence(host: string, baseline: string, draft: string): BotActivity[] {
    const before = parse(baseline);
    return activityOf(this.totalsFor(host), before, draft === baseline ? before : parse(draft));
  }

  /** Null where the crawler did not come. `listed` has a path on each line. */
  async suggest(
    host: string,
    text: string,
    crawler: Crawler,
    listed: Blob,
  ): Promise<Suggestion[] | null> {
    const visitor = visitorOf(this.totalsFor(host), crawler);
    const keep = new Set((await listed.text()).split('\n'));
    keep.delete('');
    return visitor
      ? crawlBudgetOf(visitor, parse(text), { protected: keep, resources: new Set() }).suggestions
      : null;
  }
}
