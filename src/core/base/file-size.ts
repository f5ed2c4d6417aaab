import { InputError } from './input-error.ts';
import { MAX_FILE_BYTES } from './limits.ts';

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError(`${name} is larger than the limit of 5 MiB for a robots.txt.`);
  }
}
