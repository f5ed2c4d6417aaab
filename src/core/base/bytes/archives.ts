import { Gunzip } from 'fflate';
import { chunksOfStream, collect, type Chunks } from './chunks.ts';

/** Deflate packs at most about 1,000 to 1, so a step unpacks to 16 MiB or less. */
const STEP_BYTES = 16_384;
/** A gzip can end in so many zeros of its own: the last of its data, its checksum and its size. */
const MAX_CLOSING_ZEROS = 16;
/** Enough of a file's start to tell how it is packed. */
export const SIGNATURE_BYTES = 512;
/** What an archiver or a file manager adds of its own. `./` starts the paths of many a tar. */
export const HIDDEN_ENTRY = /(?:^|\/)(?:__MACOSX\/|\.(?!\.?\/))/;

function hasAt(bytes: Uint8Array, offset: number, signature: string): boolean {
  return [...signature].every((letter, at) => bytes[offset + at] === letter.charCodeAt(0));
}

export function isGzip(start: Uint8Array): boolean {
  return hasAt(start, 0, '\x1f\x8b');
}

export function isZip(start: Uint8Array): boolean {
  return hasAt(start, 0, 'PK\x03\x04');
}

const ARCHIVES = {
  'a ZIP archive': 'PK\x03\x04',
  'a bzip2 archive': 'BZh91AY',
  'an xz archive': '\xfd7zXZ',
  'a Zstandard archive': '(\xb5/\xfd',
  'a 7-Zip archive': '7z\xbc\xaf',
};

/** Names a packed file that `unpackedFiles` leaves as it is. */
export function archiveKindOf(start: Uint8Array): string | undefined {
  return Object.entries(ARCHIVES).find(([, signature]) => hasAt(start, 0, signature))?.[0];
}

export function isTar(start: Uint8Array): boolean {
  return hasAt(start, 257, 'ustar\0') || hasAt(start, 257, 'ustar  \0');
}

/** The first bytes of a stream, and the whole stream again. */
async function peek(chunks: Chunks | Uint8Array[]): Promise<[start: Uint8Array, whole: Chunks]> {
  const rest = (async function* () {
    yield* chunks;
  })();
  const seen: Uint8Array[] = [];
  for (let size = 0; size < SIGNATURE_BYTES;) {
    const next = await rest.next();
    if (next.done) break;
    // A source may use its buffer again.
    seen.push(new Uint8Array(next.value));
    size += next.value.length;
  }
  const start = await collect(seen);
  async function* whole(): Chunks {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return [start, whole()];
}

/** Its members may follow one another, as after `cat`, and zeros may follow the last, as on tape. */
async function* gunzipped(chunks: Chunks): Chunks {
  const ready: Uint8Array[] = [];
  let memberSize = 0;
  let lastFour = 0;
  const gunzip = new Gunzip((part) => {
    memberSize += part.length;
    ready.push(part);
  });
  gunzip.onmember = () => (memberSize = 0);
  function* push(bytes: Uint8Array): Generator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      // The library keeps what it is given, and a source may use its buffer again.
      gunzip.push(new Uint8Array(bytes.subarray(at, at + STEP_BYTES)));
      yield* ready.splice(0);
    }
    for (const byte of bytes.subarray(-4)) lastFour = ((lastFour >>> 8) | (byte << 24)) >>> 0;
  }

  // Zeros wait until other bytes show that they are no padding.
  let zeros = 0;
  for await (const chunk of chunks) {
    const end = chunk.findLastIndex((byte) => byte !== 0) + 1;
    if (end > 0) {
      yield* push(new Uint8Array(zeros));
      yield* push(chunk.subarray(0, end));
      zeros = 0;
    }
    zeros += chunk.length - end;
  }
  // A member ends in its own size. The library does not look, and takes some cut files for whole.
  for (let used = 0; lastFour !== memberSize % 2 ** 32; used++) {
    if (used === Math.min(zeros, MAX_CLOSING_ZEROS)) throw new Error('The gzip is cut short.');
    yield* push(Uint8Array.of(0));
  }
}

async function peekUnpacked(chunks: Chunks | Uint8Array[]): ReturnType<typeof peek> {
  const [start, whole] = await peek(chunks);
  return isGzip(start) ? peek(gunzipped(whole)) : [start, whole];
}

export interface UnpackedFile {
  /** Within a tar. Null for a file that is no tar. */
  path: string | null;
  /** To be read, or left, before the next file is asked for. */
  chunks: Chunks;
}

async function* membersOf(tar: Chunks): AsyncIterable<UnpackedFile> {
  const { createTarDecoder } = await import('modern-tar');
  const source = tar[Symbol.asyncIterator]();
  const entries = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await source.next();
      if (next.done) controller.close();
      else controller.enqueue(new Uint8Array(next.value));
    },
    cancel: async () => void (await source.return?.()),
  }).pipeThrough(createTarDecoder({ strict: true }));
  for await (const { header, body } of chunksOfStream(entries)) {
    const member = chunksOfStream(body);
    if (header.type === 'file' && !HIDDEN_ENTRY.test(header.name)) {
      const [, chunks] = await peekUnpacked(member);
      yield { path: header.name.replace(/^\.\//, ''), chunks };
      await member.return();
    } else await body.cancel();
  }
}

/** Streams the files of a tar, or else the one file. Each, and the tar, may be gzipped. Throws for damage. */
export async function* unpackedFiles(packed: Chunks | Uint8Array[]): AsyncIterable<UnpackedFile> {
  const [start, chunks] = await peekUnpacked(packed);
  if (isTar(start)) yield* membersOf(chunks);
  else yield { path: null, chunks };
}
