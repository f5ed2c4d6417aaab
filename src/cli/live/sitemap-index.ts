import { collect } from '../../core/base/bytes/chunks.ts';
import { checkListSize } from '../../core/base/limits.ts';
import { say, type Message } from '../../core/base/text/message.ts';
import { clip, formatNumber } from '../../core/base/text/words.ts';
import {
  readSources,
  type ReadList,
  type ReadOptions,
  type Source,
} from '../../core/evidence/lists/read.ts';
import { describeCap, isAtCap } from '../../core/evidence/site/sitemaps.ts';
import { isAddress } from '../input.ts';
import { printToStderr } from '../output.ts';
import { download, Unavailable } from './request.ts';

/** Some lists, and the sitemaps of those that are indexes on the web. A server that is down fails it. */
export async function readWithSitemaps(
  given: Source[],
  options: Pick<ReadOptions, 'choiceFor' | 'siteChecks'>,
): Promise<ReadList> {
  /** Each listed sitemap's address, with the address of the user's that led to it. */
  const found = new Map<string, string>();
  const omissions: Message[] = [];
  let urls = 0;

  function omit(reason: Message): void {
    omissions.push(say`Left out of the list: ${reason}`);
    printToStderr(say`Left out: ${reason}`);
  }

  /** Each is fetched when its turn comes, and may add more to `found`. */
  function* sources(): Generator<Source> {
    yield* given;
    let done = 0;
    for (const [address, named] of found) {
      if (isAtCap(done, urls)) return omit(`${describeCap(found.size - done)}.`);
      printToStderr(`Sitemap ${++done} of ${formatNumber(found.size)}: ${clip(address, 200)}`);
      yield {
        name: address,
        isKept: given.some(({ name, isKept }) => isKept && name === named),
        bytes: () => collect(download(address, { named }), (size) => checkListSize(address, size)),
      };
    }
  }

  const read = await readSources(sources(), {
    ...options,
    onRead({ name, parts }) {
      const named = found.get(name) ?? name;
      for (const { added, sitemaps } of isAddress(named) ? parts : []) {
        if (named !== name) urls += added;
        for (const address of sitemaps)
          if (address !== named && !found.has(address)) found.set(address, named);
      }
    },
    onUnusable(source, error) {
      if (given.includes(source) || error instanceof Unavailable) throw error;
      omit(error.explanation);
    },
  });
  return { ...read, omissions };
}
