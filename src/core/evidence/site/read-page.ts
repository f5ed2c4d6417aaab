import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { Parser } from 'htmlparser2';
import { detached } from '../../base/text/encoding.ts';
import { clip } from '../../base/text/words.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import type { Resource } from '../lists/page-facts.ts';
import { noindexedBy } from '../lists/robots-tag.ts';
import { isChallenge, type Answer } from './fetcher.ts';
import type { CheckedPage } from './site-check.ts';

/** Past these, a page tells nothing new. */
const MAX_RESOURCES = 300;
const MAX_LINKS = 1000;

const PRELOADS: Record<string, Resource | undefined> = {
  style: 'stylesheet',
  script: 'script',
  image: 'image',
  font: 'font',
  fetch: 'data',
};

function resourceIn(tag: string, attributes: Record<string, string>): [string, Resource] | null {
  const { rel = '', as = '', href = '', src = '', srcset = '' } = attributes;
  const relations = rel.toLowerCase().split(/\s+/);
  if (tag === 'script') return [src, 'script'];
  if (tag === 'img' || (tag === 'source' && srcset !== '')) {
    // Lazy loaders keep the real image in a data attribute.
    const candidates = [attributes['data-src'], src, srcset.trim().split(/,?\s+/)[0]];
    return [candidates.find((url) => url && !url.startsWith('data:')) ?? '', 'image'];
  }
  if (tag !== 'link') return null;
  if (relations.includes('stylesheet')) return [href, 'stylesheet'];
  if (relations.includes('modulepreload')) return [href, 'script'];
  const preloaded = relations.includes('preload') ? PRELOADS[as.toLowerCase()] : undefined;
  return preloaded ? [href, preloaded] : null;
}

const CHARSET = /charset\s*=\s*["']?([\w-]+)/i;

/** By the header, or else a tag near the top. Only a byte order mark makes it UTF-16, and Node lacks three others. */
function encodingOf({ headers, body }: Answer): string {
  const top = new TextDecoder().decode(body.subarray(0, 1024));
  const declared = [headers['content-type'], ...(top.match(/<meta[^>]+/gi) ?? [])].join(' ');
  const encoding = normalizeEncoding(CHARSET.exec(declared)?.[1] ?? '');
  return encoding && !/^(?:utf-16|replacement|x-user-defined|iso-8859-16)/.test(encoding)
    ? encoding
    : 'utf-8';
}

/** What a page says to crawlers, and what it loads. No script is run. */
export function readPage(
  url: string,
  answer: Answer,
  wantsLinks: boolean,
): { page: CheckedPage; links: string[] } {
  const { status, headers, body } = answer;
  let base: string | undefined;
  function absolute(written: string | undefined): string | undefined {
    const target = written?.trim() ? URL.parse(written.trim(), base ?? url) : null;
    return target && /^https?:$/.test(target.protocol)
      ? target.origin + target.pathname + target.search
      : undefined;
  }
  if (isChallenge(answer)) return { page: { url, status, isChallenge: true }, links: [] };
  if (status < 200 || status >= 300) {
    const redirect = status < 400 ? absolute(headers.location) : undefined;
    return { page: { url, status, redirect }, links: [] };
  }

  const noindex = (headers['x-robots-tag'] ?? '')
    .split('\n')
    .flatMap((value) => noindexedBy(value));
  let canonical = absolute(/<([^>]+)>\s*;[^,]*\brel="?canonical/i.exec(headers.link ?? '')?.[1]);
  const resources = new Map<string, Resource>();
  const previewImages = new Set<string>();
  const links = new Set<string>();
  const generators: string[] = [];

  function readMeta({ name = '', property = '', content = '' }: Record<string, string>): void {
    const key = (name || property).trim().toLowerCase();
    const image =
      /^(?:og|twitter):image(?::(?:url|secure_url|src))?$/.test(key) && absolute(content);
    if (image) previewImages.add(image);
    else if (key === 'generator') generators.push(clip(content));
    else if (key === 'robots' || ownerOf(key)) noindex.push(...noindexedBy(content, key));
  }
  function readTag(tag: string, attributes: Record<string, string>): void {
    const { href, rel = '' } = attributes;
    if (tag === 'meta') readMeta(attributes);
    else if (tag === 'base') base ??= absolute(href);
    else if (tag === 'link' && /(?:^|\s)canonical(?:\s|$)/i.test(rel)) canonical ??= absolute(href);
    const link = tag === 'a' && wantsLinks && links.size < MAX_LINKS && absolute(href);
    if (link) links.add(link);
    const [written, kind] = resourceIn(tag, attributes) ?? [];
    // However many images come first, a stylesheet or a script is still taken.
    const room = kind === 'image' ? MAX_RESOURCES : 2 * MAX_RESOURCES;
    const resource = kind && resources.size < room && absolute(written);
    if (resource && !resources.has(resource)) resources.set(resource, kind);
  }
  if (/html|^$/i.test(headers['content-type'] ?? ''))
    new Parser({ onopentag: readTag }).end(
      new TextDecoder(getBOMEncoding(body) ?? encodingOf(answer)).decode(body),
    );

  const origin = new URL(url).origin;
  const unlessEmpty = <Item>(items: Item[]): Item[] | undefined =>
    items.length > 0 ? items : undefined;
  const page = {
    url,
    status,
    noindex: unlessEmpty([...new Set(noindex)]),
    canonical: canonical === url ? undefined : canonical,
    resources: unlessEmpty(
      [...resources].map(([each, kind]): [string, Resource] => [detached(each), kind]),
    ),
    previewImages: unlessEmpty([...previewImages]),
    generators: unlessEmpty(generators),
  };
  return { page, links: [...links].filter((link) => link.startsWith(`${origin}/`)) };
}
