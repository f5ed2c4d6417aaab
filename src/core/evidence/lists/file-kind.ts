import { unpackedFiles } from '../../base/bytes/archives.ts';
import type { Chunks } from '../../base/bytes/chunks.ts';
import { KIB } from '../../base/limits.ts';
import { knownField } from '../../robots/readings/fields.ts';
import { describeOtherContent } from '../../robots/syntax/content-kind.ts';
import { scanLines } from '../../robots/syntax/scan.ts';
import { columnsFor } from '../logs/layouts/field-names.ts';
import { isAccessLog } from '../logs/line-reader.ts';
import { withoutLeadingNuls } from '../logs/log-lines.ts';
import { asUtf8 } from '../logs/text-stream.ts';
import { isHar } from './har.ts';
import { isClearUrl } from './intake.ts';
import { isLlmsTxt } from './llms.ts';
import { isXmlList } from './xml.ts';

export type FileKind = 'robots' | 'log' | 'list';

const SAMPLE_LENGTH = 256 * KIB;
/** A table with all of these is a log, even with no user-agents. */
const REQUEST_FIELDS = ['target', 'address', 'time', 'status'] as const;

async function startOf(chunks: Chunks): Promise<string> {
  const decoder = new TextDecoder();
  let start = '';
  try {
    for await (const chunk of asUtf8(withoutLeadingNuls(chunks)))
      if ((start += decoder.decode(chunk, { stream: true })).length > SAMPLE_LENGTH) break;
  } catch {
    // Whichever reader gets a damaged file says what is wrong with it.
  }
  return start.slice(0, SAMPLE_LENGTH);
}

function kindOfText(name: string, start: string): FileKind | null {
  if (isHar(start)) return 'list';
  if (isAccessLog(start)) return 'log';
  if (isLlmsTxt(name, start)) return 'list';
  const lines = scanLines(start);
  const fields = lines.filter((line) => line.form === 'colon' && knownField(line)).length;
  const urls = lines.filter(({ text }) =>
    text.split(/["\t,;]/, 20).some((cell) => isClearUrl(cell.trim())),
  ).length;
  if (fields > 0 && fields >= urls / 4) return 'robots';
  if (isXmlList(start)) return 'list';
  // A log in an unknown format has referrers, and must not be stored as a list with its visitors' addresses.
  if (/[._]log(?:[.-]\d+)?(?:\.gz)?$/i.test(name) && !isClearUrl(start.trimStart())) return 'log';
  const names = lines[0]?.text.split(/[\t,;]/, 200) ?? [];
  if (REQUEST_FIELDS.every((field) => columnsFor(field, names).length > 0)) return 'log';
  if (urls > 0 && !describeOtherContent(start) && !/^robots/i.test(name)) return 'list';
  return /\.(?:[ct]sv|xlsx|zip|t?gz|tar|xml|rss|atom)$/i.test(name) ? 'list' : null;
}

/**
 * What a file is, by its content. Its name settles only what that leaves open. Null where neither tells.
 * A tar is a log if it holds one.
 */
export async function kindOfFile(name: string, chunks: Chunks): Promise<FileKind | null> {
  try {
    for await (const file of unpackedFiles(chunks)) {
      const kind = kindOfText(file.path ?? name, await startOf(file.chunks));
      if (file.path === null || kind === 'log') return kind;
    }
    return 'list';
  } catch {
    return kindOfText(name, '');
  }
}
