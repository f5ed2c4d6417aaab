import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { parse, type RobotsFile } from '../engine/parse.ts';
import { BOM } from '../engine/scan.ts';
import { lineList } from '../engine/words.ts';
import { InputError } from '../formats/input-error.ts';
import {
  checkFileSize,
  checkIsText,
  damagedLines,
  decodeFile,
  isUtf16,
} from '../formats/robots-file.ts';
import { warn } from './output.ts';

export function displayName(path: string): string {
  return path === '-' ? 'Standard input' : path;
}

/** Reads a file or standard input, and stops as soon as `checkSize` throws. */
export async function readBytes(
  path: string,
  checkSize: (name: string, bytes: number) => void,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      checkSize(displayName(path), (size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new InputError(`Cannot read ${displayName(path)}: ${cause}.`) : error;
  }
  return Buffer.concat(chunks);
}

/** Reads a robots.txt as a crawler would get it, and refuses one that no crawler could read. */
export async function readRobots(path: string): Promise<RobotsFile> {
  const name = displayName(path);
  const decoded = decodeFile(await readBytes(path, checkFileSize));
  if (isUtf16(decoded)) {
    throw new InputError(
      `${name} is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.`,
    );
  }
  checkIsText(name, decoded.text);
  const damaged = damagedLines(decoded.text);
  if (damaged.length > 0) {
    warn(
      `${name} has bytes that are not UTF-8 on ${lineList(damaged)}, so rules there may not match. Save it as UTF-8.`,
    );
  }
  // The mark counts towards the size limit.
  return parse((decoded.bom ? BOM : '') + decoded.text);
}
