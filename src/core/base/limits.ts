import { InputError, LimitError } from './input-error.ts';

export const KIB = 1024;
export const MIB = 1024 * KIB;

/** Crawlers read this much of a file and ignore the rest. */
export const COUNTED_BYTES = 500 * KIB;

/** Larger input is refused. */
export const MAX_FILE_BYTES = 5 * MIB;
export const MAX_URL_BYTES = 16 * KIB;

export const MAX_LIST_URLS = 2_000_000;
/** A sitemap's images come on top, so that they never keep a page out. */
export const MAX_LIST_IMAGES = 500_000;
/** For all files together, after decompression. */
export const MAX_LIST_BYTES = 256 * MIB;

export function checkListSize(name: string, bytes: number): void {
  if (bytes > MAX_LIST_BYTES) {
    throw new LimitError(`${name} takes the list past the limit of 256 MiB, measured unpacked.`);
  }
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError(`${name} is larger than the limit of 5 MiB for a robots.txt.`);
  }
}

/** More than the protocol's 50 MB, so that the URLs of a sitemap that is too large still count. */
export const MAX_SITEMAP_BYTES = 64 * MIB;
