import type { Chunks } from '../../base/bytes/chunks.ts';
import { MIB } from '../../base/limits.ts';
import { JSON_START_LENGTH, jsonDocumentStart, recordSplitter } from './json-document.ts';

export const MAX_LOG_BYTES = 20 * 1024 * MIB;

/** logrotate's copytruncate leaves a NUL for each byte that the log had before. */
export async function* withoutLeadingNuls(chunks: Chunks): Chunks {
  let allowed = MAX_LOG_BYTES;
  for await (const chunk of chunks) {
    let start = 0;
    while (allowed > 0 && chunk[start] === 0) start++;
    allowed = start < chunk.length ? 0 : allowed - start;
    if (start < chunk.length) yield chunk.subarray(start);
  }
}

/** Turns a JSON document in UTF-8 into JSON lines. Anything else passes through. */
export async function* asLines(chunks: Chunks): Chunks {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  const split = recordSplitter();
  let head: Uint8Array | null = new Uint8Array(0);
  let start: number | undefined;
  const convert = (bytes: Uint8Array): Uint8Array =>
    start === undefined ? bytes : encoder.encode(split(decoder.decode(bytes, { stream: true })));
  function begin(bytes: Uint8Array): Uint8Array {
    start = jsonDocumentStart(new TextDecoder().decode(bytes.subarray(0, JSON_START_LENGTH)));
    head = null;
    return convert(bytes.subarray(start));
  }
  try {
    for await (const chunk of chunks) {
      if (!head) yield convert(chunk);
      else if ((head = joined(head, chunk)).length >= JSON_START_LENGTH) yield begin(head);
    }
  } finally {
    // Even a damaged file gives the lines that it has.
    if (head) yield begin(head);
  }
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}
