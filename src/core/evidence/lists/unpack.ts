import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { HIDDEN_ENTRY, isGzip, isTar, isZip, unpackedFiles } from '../../base/bytes/archives.ts';
import { collect } from '../../base/bytes/chunks.ts';
import { InputError } from '../../base/input-error.ts';
import { checkListSize } from '../../base/limits.ts';
import { isBinary } from '../../robots/syntax/content-kind.ts';

/** A text file, or a sheet of a workbook. */
export type Part = { name: string } & ({ text: string } | { rows: string[][] });

/** A gzipped ZIP of workbooks is the deepest that anyone makes. */
const MAX_DEPTH = 3;

/** Opens gzip, tar, ZIP and workbooks, and holds all that it unpacks to one limit. */
export class Unpacker {
  private spent = 0;

  async partsOf(name: string, bytes: Uint8Array, depth = 0): Promise<Part[]> {
    if (![isGzip, isTar, isZip].some((isPacked) => isPacked(bytes)))
      return [this.textOf(name, bytes, depth)];
    if (depth > MAX_DEPTH)
      throw new InputError(`${name} has too many archives inside one another.`);
    try {
      return await (isZip(bytes) ? this.unzip(name, bytes, depth) : this.untar(name, bytes, depth));
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(
        `${name} could not be unpacked. It may be damaged, cut short or locked with a password.`,
      );
    }
  }

  private textOf(name: string, bytes: Uint8Array, depth: number): Part {
    checkListSize(name, (this.spent += bytes.length));
    // A log that was emptied while its server held it open starts with NULs.
    const text = legacyHookDecode(bytes.subarray(Math.max(0, bytes.findIndex(Boolean))));
    if (!isBinary(text)) return { name, text };
    if (depth > 0) return { name, text: '' };
    throw new InputError(
      `${name} cannot be read. It is a binary file, such as an old .xls, or UTF-16 without a byte order mark. Save it as .xlsx, or as CSV in UTF-8.`,
    );
  }

  /** For a gzip too, which holds one file. */
  private async untar(name: string, bytes: Uint8Array, depth: number): Promise<Part[]> {
    const parts: Part[] = [];
    for await (const { path, chunks } of unpackedFiles([bytes])) {
      const content = await collect(chunks, (size) => checkListSize(name, this.spent + size));
      parts.push(...(await this.partsOf(path ? `${name} › ${path}` : name, content, depth + 1)));
    }
    return parts;
  }

  private async unzip(name: string, bytes: Uint8Array, depth: number): Promise<Part[]> {
    let size = 0;
    const { unzip } = await import('./unzip.ts');
    const entries = unzip(bytes, (declared) => checkListSize(name, this.spent + (size = declared)));
    if ('xl/workbook.xml' in entries) {
      this.spent += size;
      return (await import('./workbook.ts')).sheetsOf(name, entries);
    }
    const parts: Part[] = [];
    for (const [path, content] of Object.entries(entries)) {
      if (!HIDDEN_ENTRY.test(path))
        parts.push(...(await this.partsOf(`${name} › ${path}`, content, depth + 1)));
    }
    return parts;
  }
}
