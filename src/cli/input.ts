import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { collect, type Chunks } from '../core/base/bytes/chunks.ts';
import { InputError } from '../core/base/input-error.ts';
import { checkFileSize, KIB } from '../core/base/limits.ts';
import { lineList, present, say } from '../core/base/text/message.ts';
import { describeSlip } from '../core/effects/phrases.ts';
import { resolveCrawler } from '../core/robots/crawlers/find.ts';
import { readNames, splitNames } from '../core/robots/crawlers/mistakes.ts';
import { knownField } from '../core/robots/readings/fields.ts';
import type { Crawler } from '../core/robots/readings/types.ts';
import { describeSourceCode } from '../core/robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../core/robots/syntax/parse.ts';
import {
  checkIsText,
  damagedLines,
  decodeFile,
  isUtf16,
  servedText,
} from '../core/robots/syntax/robots-file.ts';
import { causeOf, warn } from './output.ts';

export function displayName(path: string): string {
  return path === '-' ? 'Standard input' : path;
}

export function isAddress(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** Larger texts would each get fresh pages of memory, which is slow. */
const CHUNK_BYTES = 120 * KIB;

/** The content of a file, an address or standard input. */
export async function* chunksOf(path: string): Chunks {
  if (isAddress(path)) return yield* (await import('./live/request.ts')).download(path);
  try {
    yield* (
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES })
    ) as Chunks;
  } catch (error) {
    const isHostLike =
      /^[\w.-]+(?::\d+|\.(?!txt|csv|tsv|xml|log|json|har|zip|gz|tar|tgz|xlsx)[a-z]+)\/?$/i.test(
        path,
      );
    const hint = isHostLike ? ' If it is a site, start it with https://.' : '';
    if ((error as NodeJS.ErrnoException).code === 'EISDIR')
      throw new InputError(`${path} is a folder. Name the files in it.`);
    throw new InputError(`Cannot read ${displayName(path)}: ${causeOf(error)}.${hint}`);
  }
}

export function readBytes(
  path: string,
  checkSize: (name: string, bytes: number) => void,
): Promise<Uint8Array> {
  return collect(chunksOf(path), (size) => checkSize(displayName(path), size));
}

/** By address, a status means what it does to crawlers, so a missing file is an empty one. */
export async function readRobotsBytes(path: string): Promise<Uint8Array> {
  if (!isAddress(path)) return readBytes(path, checkFileSize);
  return (await (await import('./live/live-file.ts')).fetchLiveFile(path)).bytes;
}

export function checkWritable(path: string): void {
  if (isAddress(path)) throw new Error('A URL cannot be rewritten. Download the file first.');
}

export function checkRewritable(name: string, bytes: Uint8Array): void {
  if (!isUtf8(bytes)) {
    throw new InputError(
      `${name} has bytes that are not UTF-8, which rewriting would lose. Save it as UTF-8.`,
    );
  }
}

/** An audit gives no verdict on source code, but lists it as a problem. */
export type Use = 'to-judge' | 'to-rewrite' | 'to-audit';

/** Reads a robots.txt as a crawler would get it, and refuses one that no crawler could read. */
export async function readRobots(path: string, use?: Use): Promise<RobotsFile> {
  let bytes: Uint8Array | undefined;
  let file: RobotsFile | undefined;
  try {
    bytes = await readRobotsBytes(path);
    return (file = decodeRobots(displayName(path), bytes, use));
  } finally {
    // A log would pass for a file with no rules, or be refused for its size or its packing.
    if (!file?.lines.some(knownField) && !isAddress(path)) await checkKind(path, bytes, use);
  }
}

/** An audit does not refuse a list, since a site can serve anything for its robots.txt, and that is a problem to report. */
async function checkKind(
  path: string,
  bytes: Uint8Array | undefined,
  use: Use = 'to-judge',
): Promise<void> {
  const { kindOfFile } = await import('../core/evidence/lists/file-kind.ts');
  const kind = await kindOfFile('', bytes ? Readable.from([bytes]) : chunksOf(path));
  const advice = 'not a robots.txt. Give your robots.txt first.';
  if (kind === 'log') throw new InputError(`${displayName(path)} is an access log, ${advice}`);
  if (kind !== 'list') return;
  const message = `${displayName(path)} has no rules. It looks like a list of URLs, ${advice}`;
  if (use === 'to-judge' && !/^robots/i.test(basename(path))) throw new InputError(message);
  warn(message);
}

export function decodeRobots(name: string, bytes: Uint8Array, use: Use = 'to-judge'): RobotsFile {
  const decoded = decodeFile(bytes);
  if (isUtf16(decoded)) {
    throw new InputError(
      `${name} is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.`,
    );
  }
  checkIsText(name, decoded.text);
  const sourceCode = use !== 'to-audit' && !isAddress(name) && describeSourceCode(decoded.text);
  if (sourceCode) throw new InputError(`${name}: ${sourceCode}`);
  if (use === 'to-rewrite') checkRewritable(name, bytes);
  const damaged = damagedLines(decoded.text);
  if (damaged.length > 0) {
    warn(
      say`${name} has bytes that are not UTF-8 on ${lineList(damaged)}, so rules there may not match. Save it as UTF-8.`,
    );
  }
  return parse(servedText(decoded));
}

/** The site whose own robots.txt a path is the address of, if it is one. */
export function originOfInput(path: string): string | undefined {
  const url = isAddress(path) ? URL.parse(path) : null;
  return url?.pathname === '/' || url?.pathname === '/robots.txt' ? url.origin : undefined;
}

export function checkOneStandardInput(paths: (string | undefined)[]): void {
  if (paths.filter((path) => path === '-').length > 1)
    throw new Error('Only one file can come from standard input.');
}

/** A value may name several, with commas between them. */
export function crawlersNamed(agents: string[], flag = '--agent'): Map<string, Crawler> {
  if (agents.some((agent) => agent.trim() === '')) throw new Error(`${flag} needs a name.`);
  const names = agents.flatMap((agent) =>
    splitNames(agent).length > 1 ? splitNames(agent) : agent,
  );
  present(names.map((name) => describeSlip(readNames(name)))).forEach(warn);
  return new Map(names.map((name) => [name, resolveCrawler(name)]));
}
