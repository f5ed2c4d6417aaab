import { exceedsBytes } from '../../base/text/encoding.ts';
import { code, lineList, lineRef, say, type Message } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { cleanParams } from '../../robots/match/clean-param.ts';
import type { Site } from '../../robots/match/site.ts';
import { hostOf } from '../../robots/match/url.ts';
import { readingOf } from '../../robots/readings/index.ts';
import type { Crawler, Verdict } from '../../robots/readings/types.ts';
import { findCdnBlock } from '../../robots/syntax/cdn-block.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

function isYandex({ tokens }: Crawler): boolean {
  return tokens.includes('Yandex');
}

export function describeCleanParam(
  file: RobotsFile,
  crawler: Crawler,
  verdict: Verdict,
): Message | null {
  const cleaned = isYandex(crawler) && verdict.allowed && cleanParams(file, verdict.path);
  if (!cleaned) return null;
  return say`By the Clean-param on ${lineList(cleaned.lines)}, Yandex treats this URL as a duplicate of ${code(cleaned.path)}.`;
}

export function describeSizeLimit(file: RobotsFile, crawler: Crawler): Message | null {
  if (readingOf(crawler).readsWholeFile) return null;
  if (!crawler.ignoresLargeFile) {
    return file.cutAt === null
      ? null
      : say`Only the first 500 KiB count, so the text from ${lineRef(file.lines.length)} on is left out.`;
  }
  return file.cutAt === null && exceedsBytes(file.text, 500_000)
    ? 'This file is over 500,000 bytes. Yandex ignores a file over “500 KB”, so it may crawl the whole site.'
    : null;
}

export function describeCdnBlock(file: RobotsFile): string | null {
  const block = findCdnBlock(file);
  return (
    block &&
    `Its first ${count(block.lastLine, 'line')} come from ${block.provider}, and are not in the site’s own file. Leave them out of what you upload.`
  );
}

/** `what` is a URL, a sitemap or the like, on the site `other`. */
export function describeElsewhere(what: Message, other: string, { origin, line }: Site): Message {
  const source = line === null ? '' : say`, going by its Sitemap on ${lineRef(line)}`;
  return say`${what} is on ${code(hostOf(other))}, which has a robots.txt of its own. This file is for ${code(hostOf(origin))}${source}.`;
}
