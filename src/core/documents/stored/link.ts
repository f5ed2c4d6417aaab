import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { chunksOfStream, collect } from '../../base/bytes/chunks.ts';
import { InputError } from '../../base/input-error.ts';
import { checkCaseSize } from './case-file.ts';

// A link's fragment is `KIND VERSION . LENGTH . DATA`, where the data is gzip in base64url.

/** The newest version that can be read of a share link, `v`, and of a bookmarklet's, `site`. */
const VERSIONS = { v: 1, site: 1 };
const DAMAGED =
  'This link is damaged, so it can’t be opened. Ask for it again, or for a case file.';

export type LinkKind = keyof typeof VERSIONS;

export async function packLink(json: string): Promise<string> {
  const packed = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream('gzip')));
  const data = toBase64url(new Uint8Array(await packed.arrayBuffer()));
  return `#v${VERSIONS.v}.${data.length}.${data}`;
}

async function unpack(data: string): Promise<string> {
  const stream = new Blob([fromBase64url(data)])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  const bytes = await collect(chunksOfStream(stream), (size) => checkCaseSize('This link', size));
  return new TextDecoder().decode(bytes);
}

export async function unpackLink(fragment: string): Promise<{ kind: LinkKind; json: string }> {
  const [, kind, version, length, rest = ''] =
    /^#(v|site)(\d+)(?:\.(\d+)\.)?(.*)$/s.exec(fragment) ?? [];
  if (kind !== 'v' && kind !== 'site') throw new InputError(DAMAGED);
  if (Number(version) > VERSIONS[kind]) {
    throw new InputError(
      'This link was made by a newer version of Robots Workbench. Update this page, then open it again.',
    );
  }
  if (Number(version) === 0) throw new InputError(DAMAGED);
  if (length === undefined)
    throw new InputError(DAMAGED.replace('damaged', 'damaged or incomplete'));
  if (rest.length < Number(length)) {
    throw new InputError(
      'This link is incomplete. Email and chat apps often cut long links. Copy all of it, or ask for a case file.',
    );
  }
  try {
    // What follows the data, such as a sentence's full stop, is no part of the link.
    return { kind, json: await unpack(rest.slice(0, Number(length))) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}
