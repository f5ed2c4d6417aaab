import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { detached } from '../../base/text/encoding.ts';
import { clip } from '../../base/text/words.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import type { Resource } from '../lists/page-facts.ts';
import { expiredFor, noindexedBy } from '../lists/robots-tag.ts';
import { platformsMarkedIn } from '../platforms/detect.ts';
import type { Answer } from './fetcher.ts';
import { eachTag, type Attributes } from './html-tags.ts';
import type { CheckedPage } from './stored-check.ts';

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

function resourceIn(tag: string, attributes: Attributes): [string, Resource] | null {
  const { rel = '', as = '', href = '', src = '', srcset = '' } = attributes;
  const relations = rel.toLowerCase().split(/\s+/);
  // A browser fetches no script that is for older browsers, or that a consent tool holds back.
  if (tag === 'script')
    return 'nomodule' in attributes || !/script|module|^$/i.test(attributes.type ?? '')
      ? null
      : [src, 'script'];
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

/** Any other tag ends the head. */
const HEAD_TAGS = /^(?:html|head|title|base|meta|link|script|style|noscript|template)$/;
/** Google ignores a canonical that has one of these. */
const ALTERNATE_ATTRIBUTES = ['hreflang', 'lang', 'media', 'type'];
/** A longer wait is a session's timeout, or a page that is meant to be read first. */
const MAX_REFRESH_SECONDS = 10;
/** In characters. A page with less, and a script, is most likely built by that script. */
const MIN_TEXT = 200;

function targetOfRefresh(content = ''): string | undefined {
  const [, seconds, target] =
    /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(content) ?? [];
  return Number(seconds) <= MAX_REFRESH_SECONDS ? target : undefined;
}

function absolute(written: string | undefined, base: string): string | undefined {
  const target = written?.trim() ? URL.parse(written.trim(), base) : null;
  return target && /^https?:$/.test(target.protocol)
    ? target.origin + target.pathname + target.search
    : undefined;
}

/** Where a redirect leads. */
export function locationOf({ status, headers, finalUrl }: Answer): string | undefined {
  return [301, 302, 303, 307, 308].includes(status)
    ? absolute(headers.location?.split('\n')[0], finalUrl)
    : undefined;
}

export function isHtml({ headers }: Answer): boolean {
  return /html|^$/i.test(headers['content-type'] ?? '');
}

/** What the tags of one page say. */
class Markup {
  /** Each robots meta tag's content, with whom it is for. */
  readonly robotsTags: [content: string, addressee: string][] = [];
  readonly resources = new Map<string, Resource>();
  readonly previewImages = new Set<string>();
  readonly links = new Set<string>();
  readonly generators: string[] = [];
  canonical: string | undefined;
  refresh: string | undefined;
  textLength = 0;
  private base: string | undefined;
  private isInHead = true;
  /** How deep it is in each element whose content is no part of the page. */
  private readonly depths = new Map([
    ['template', 0],
    ['noscript', 0],
  ]);
  private isInCode = false;

  constructor(
    html: string,
    private readonly url: string,
    private readonly wantsLinks: boolean,
  ) {
    eachTag(html, {
      onOpen: (tag, attributes) => {
        this.isInCode = ['script', 'style', 'title'].includes(tag);
        if (!this.depths.get('template')) this.readTag(tag, attributes);
        this.nest(tag, 1);
      },
      onClose: (tag) => {
        this.isInCode = false;
        this.nest(tag, -1);
      },
      onText: (from, to) => {
        if (!this.isInCode && !this.isHidden() && this.textLength < MIN_TEXT)
          this.textLength += html.slice(from, to).trim().length;
      },
    });
  }

  private nest(tag: string, step: number): void {
    const depth = this.depths.get(tag);
    if (depth !== undefined) this.depths.set(tag, Math.max(0, depth + step));
  }

  private isHidden(): boolean {
    return Boolean(this.depths.get('template') || this.depths.get('noscript'));
  }

  private absolute(written: string | undefined): string | undefined {
    return absolute(written, this.base ?? this.url);
  }

  private readMeta({ name = '', property = '', content = '', ...rest }: Attributes): void {
    const key = name.trim().toLowerCase();
    const isImage = /^(?:og|twitter):image(?::(?:url|secure_url|src))?$/i.test(property || key);
    const image = isImage && this.absolute(content);
    if (image) this.previewImages.add(image);
    else if (key === 'generator') this.generators.push(clip(content));
    else if (key === 'robots' || ownerOf(key)) this.robotsTags.push([content, key]);
    else if (/^refresh$/i.test(rest['http-equiv'] ?? '') && !this.isHidden())
      this.refresh ??= this.absolute(targetOfRefresh(content));
  }

  private readTag(tag: string, attributes: Attributes): void {
    const { href, rel = '' } = attributes;
    this.isInHead &&= HEAD_TAGS.test(tag) || this.isHidden();
    if (tag === 'meta') this.readMeta(attributes);
    else if (tag === 'base') this.base ??= this.absolute(href);
    else if (tag === 'link' && /(?:^|\s)canonical(?:\s|$)/i.test(rel)) {
      if (this.isInHead && !ALTERNATE_ATTRIBUTES.some((name) => name in attributes))
        this.canonical ??= this.absolute(href);
    } else if (
      tag === 'a' &&
      this.wantsLinks &&
      this.links.size < MAX_LINKS &&
      !/nofollow/i.test(rel)
    ) {
      const link = this.absolute(href);
      if (link) this.links.add(link);
    }
    const [written, kind] = resourceIn(tag, attributes) ?? [];
    // However many images come first, a stylesheet or a script is still taken.
    const room = kind === 'image' ? MAX_RESOURCES : 2 * MAX_RESOURCES;
    const resource = kind && this.resources.size < room && this.absolute(written);
    if (resource && !this.resources.has(resource)) this.resources.set(resource, kind);
  }
}

function unlessEmpty<Item>(items: Iterable<Item>): Item[] | undefined {
  const all = [...items];
  return all.length > 0 ? all : undefined;
}

/** What a page that was served says to crawlers, and what it loads. No script is run. */
export function readPage(
  answer: Answer,
  { now, wantsLinks = false }: { now: number; wantsLinks?: boolean },
): { page: CheckedPage; links: string[] } {
  const { finalUrl: url, status, headers, body } = answer;
  const html = isHtml(answer)
    ? new TextDecoder(getBOMEncoding(body) ?? encodingOf(answer)).decode(body)
    : '';
  const markup = new Markup(html, url, wantsLinks);
  const redirect = markup.refresh ?? absolute(targetOfRefresh(headers.refresh), url);
  // Such a stub often says noindex too, which is about the stub alone.
  if (redirect && redirect !== url) return { page: { url, status, redirect }, links: [] };

  const tags = [
    ...(headers['x-robots-tag'] ?? '').split('\n').map((value) => [value, 'robots'] as const),
    ...markup.robotsTags,
  ];
  const noindex = new Set(tags.flatMap(([value, name]) => noindexedBy(value, name)));
  const expired = tags
    .flatMap(([value, name]) => expiredFor(value, name, now))
    .filter((name) => !noindex.has(name));
  const canonical =
    absolute(/<([^>]+)>\s*;[^,]*\brel="?canonical/i.exec(headers.link ?? '')?.[1], url) ??
    markup.canonical;
  const resources = [...markup.resources].map(([each, kind]): [string, Resource] => [
    detached(each),
    kind,
  ]);
  const page = {
    url,
    status,
    noindex: unlessEmpty(new Set([...noindex, ...expired])),
    isExpired: expired.length > 0 || undefined,
    canonical: canonical === url ? undefined : canonical,
    resources: unlessEmpty(resources),
    previewImages: unlessEmpty(markup.previewImages),
    generators: unlessEmpty(markup.generators),
    // The home page is among those whose links are wanted.
    platforms: wantsLinks ? unlessEmpty(platformsMarkedIn(html)) : undefined,
    isBuiltByScript:
      (markup.textLength < MIN_TEXT && resources.some(([, kind]) => kind === 'script')) ||
      undefined,
  };
  return { page, links: [...markup.links] };
}
