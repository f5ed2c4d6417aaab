import { unzipSync, ZipPassThrough } from 'fflate';

const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_OFFSET = 16;

/** From the directory at the archive's end. The library neither tests them nor hands them out. */
function declaredChecksums(packed: Uint8Array, entries: number): number[] {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const checksums: number[] = [];
  for (let at = packed.length - 4; checksums.length < entries; at--)
    if (view.getUint32(at, true) === DIRECTORY_ENTRY)
      checksums.push(view.getInt32(at + CHECKSUM_OFFSET, true));
  return checksums;
}

function checksumOf(content: Uint8Array): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => undefined;
  entry.push(content, true);
  return entry.crc;
}

/**
 * The files of an archive, by path. It throws for an entry that is not what it declares, and
 * `checkSize` sees the declared total before anything is unpacked.
 */
export function unzip(
  packed: Uint8Array,
  checkSize: (bytes: number) => void,
): Record<string, Uint8Array> {
  const sizes: number[] = [];
  unzipSync(packed, {
    filter({ size, originalSize }) {
      sizes.push(Math.max(size, originalSize));
      return false;
    },
  });
  checkSize(sizes.reduce((sum, size) => sum + size, 0));
  const files = unzipSync(packed, { filter: ({ name }) => !name.endsWith('/') });
  const checksums = new Set(declaredChecksums(packed, sizes.length));
  if (!Object.values(files).every((content) => checksums.has(checksumOf(content))))
    throw new Error('An entry is damaged.');
  return files;
}
