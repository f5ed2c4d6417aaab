import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../../base/input-error.ts';
import { isBinary } from './content-kind.ts';
import { BOM, scanLines } from './scan.ts';

export interface DecodedFile {
  /** Without its byte order mark. */
  text: string;
  bom: 'utf-8' | 'utf-16le' | 'utf-16be' | null;
}

export function decodeFile(bytes: Uint8Array): DecodedFile {
  return { text: legacyHookDecode(bytes), bom: getBOMEncoding(bytes) };
}

export function isUtf16({ bom }: DecodedFile): boolean {
  return bom !== null && bom !== 'utf-8';
}

/** The text with its UTF-8 byte order mark, which counts towards the size limit. */
export function servedText({ text, bom }: DecodedFile): string {
  return bom === 'utf-8' ? BOM + text : text;
}

const DOCUMENT_KINDS: [RegExp, string][] = [
  [/\.(?:png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|svg)$/i, 'an image'],
  [/\.(?:docx?|odt|pages)$/i, 'a Word document or a similar file'],
  [/\.pdf$/i, 'a PDF'],
];

/** Refuses what no text editor could show. */
export function checkIsText(name: string, text: string): void {
  const kind = DOCUMENT_KINDS.find(([extension]) => extension.test(name))?.[1];
  if (kind) throw new InputError(`${name} is ${kind}. A robots.txt is a plain text file.`);
  if (isBinary(text)) {
    throw new InputError(
      `${name} is not plain text: it is a binary file, or UTF-16 without a byte order mark. Save it as UTF-8 text.`,
    );
  }
}

/** The lines whose rules or names lost bytes that were not UTF-8. Comments do no harm. */
export function damagedLines(text: string): number[] {
  if (!text.includes('\uFFFD')) return [];
  return scanLines(text)
    .filter((line) => line.text.slice(0, line.commentFrom).includes('\uFFFD'))
    .map((line) => line.number);
}
