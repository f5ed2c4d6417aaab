import { LimitError } from '../../base/input-error.ts';
import { MIB } from '../../base/limits.ts';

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
