import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { unpackedFiles } from '../../../src/core/base/bytes/archives.ts';
import { kindOfFile } from '../../../src/core/evidence/lists/file-kind.ts';
import { read } from '../../support/lists.ts';
import { readAsLogs } from '../../support/logs.ts';

const hit = (path) =>
  `192.0.2.7 - - [01/Jan/2026:00:00:00 +0000] "GET ${path} HTTP/1.1" 200 1 "-" "Googlebot/2.1"`;

function tar(files) {
  return packTar(
    Object.entries(files).map(([name, content]) => {
      const body = Buffer.from(content);
      return { header: { name, size: body.length }, body };
    }),
  );
}

/** In one buffer that is used again, as a file's reader does. */
async function* inPieces(bytes, size) {
  const buffer = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const piece = bytes.subarray(at, at + size);
    buffer.set(piece);
    yield buffer.subarray(0, piece.length);
  }
}

async function textsIn(bytes, size = 7) {
  const texts = [];
  for await (const { path, chunks } of unpackedFiles(inPieces(bytes, size))) {
    let text = '';
    for await (const chunk of chunks) text += Buffer.from(chunk);
    texts.push([path, text]);
  }
  return texts;
}

test.each([0, 1, 3, 4, 10_240])('a gzip may end in %i zeros, unless it is cut', async (zeros) => {
  for (const text of ['', hit('/a'), 'x'.repeat(70_000)]) {
    const padded = Buffer.concat([gzipSync(text), Buffer.alloc(zeros)]);
    expect(await textsIn(padded)).toEqual([[null, text]]);
  }
  const cut = Buffer.concat([gzipSync(hit('/a')).subarray(0, 40), Buffer.alloc(zeros)]);
  await expect(textsIn(cut)).rejects.toThrow();
});

const LONG_PATH = `${'logs/'.repeat(60)}access.log.2.gz`;
const LOGS = {
  './notes.txt': 'Not a log.\n'.repeat(100),
  './._access.log': 'x',
  './access.log': hit('/a'),
  './empty.log': '',
  [LONG_PATH]: gzipSync(hit('/b')),
};

test('a tar gives its files, gzipped or not', async () => {
  const packed = await tar(LOGS);
  for (const bytes of [packed, gzipSync(packed)]) {
    expect((await textsIn(bytes)).slice(1)).toEqual([
      ['access.log', hit('/a')],
      ['empty.log', ''],
      [LONG_PATH, hit('/b')],
    ]);
    expect(await kindOfFile('backup', [bytes])).toBe('log');
    expect((await readAsLogs([bytes])).accounts[0]).toMatchObject({ lines: 2, caution: null });
    expect((await read([bytes])).urls).toEqual(['/a', '/b']);
  }
  await expect(read([packed.subarray(0, 1000)])).rejects.toThrow('cut short');
  expect(await kindOfFile('backup', [await tar({ 'urls.txt': '/a' })])).toBe('list');
});
