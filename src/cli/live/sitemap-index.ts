import { collect } from '../../core/formats/chunks.ts';
import type { ColumnChoice } from '../../core/lists/choice.ts';
import { checkListSize } from '../../core/lists/limits.ts';
import {
  readSources,
  type ReadList,
  type Source,
  type SourceReport,
} from '../../core/lists/read.ts';
import { MAX_SITEMAP_URLS, MAX_SITEMAPS } from '../../core/site/sitemaps.ts';
import { say, type Message } from '../../core/text/message.ts';
import { clip, count, formatNumber } from '../../core/text/words.ts';
import { isAddress } from '../input.ts';
import { printToStderr } from '../output.ts';
import { download, Unavailable } from './request.ts';

const CAP = `the cap of ${MAX_SITEMAPS} sitemaps or ${formatNumber(MAX_SITEMAP_URLS)} URLs`;

/** The sitemaps that fetched indexes list. They are fetched one after another, as they are read. */
class SitemapQueue {
  /** Each sitemap's address, with the address of the user's that led to it. */
  private readonly found = new Map<string, string>();
  private urls = 0;
  /** Why some were not read. */
  readonly omissions: Message[] = [];

  private add(addresses: readonly string[], named: string): void {
    for (const address of addresses)
      if (address !== named && !this.found.has(address)) this.found.set(address, named);
  }

  /** Follows the indexes in a source that has been read, if it came from the web. */
  follow({ name, parts }: SourceReport): void {
    const named = this.found.get(name) ?? name;
    for (const { added, sitemaps } of isAddress(named) ? parts : []) {
      if (named !== name) this.urls += added;
      this.add(sitemaps, named);
    }
  }

  omit(reason: Message): void {
    this.omissions.push(reason);
    printToStderr(say`Left out: ${reason}`);
  }

  *after(given: readonly Source[]): Generator<Source> {
    yield* given;
    let done = 0;
    for (const [address, named] of this.found) {
      if (done === MAX_SITEMAPS || this.urls >= MAX_SITEMAP_URLS)
        return this.omit(`${count(this.found.size - done, 'sitemap')} past ${CAP}.`);
      printToStderr(`Sitemap ${++done} of ${formatNumber(this.found.size)}: ${clip(address, 200)}`);
      yield {
        name: address,
        isKept: given.some(({ name, isKept }) => isKept && name === named),
        bytes: () => collect(download(address, { named }), (size) => checkListSize(address, size)),
      };
    }
  }
}

/** Some lists, and the sitemaps of those that are indexes on the web. A server that is down fails it. */
export async function readWithSitemaps(
  given: Source[],
  choiceFor: () => ColumnChoice,
): Promise<ReadList> {
  const queue = new SitemapQueue();
  const read = await readSources(queue.after(given), {
    choiceFor,
    onRead: (source) => queue.follow(source),
    onUnusable(source, error) {
      if (given.includes(source) || error instanceof Unavailable) throw error;
      queue.omit(error.explanation);
    },
  });
  const omissions = queue.omissions.map((reason) => say`Left out of the list: ${reason}`);
  return { ...read, omissions };
}
