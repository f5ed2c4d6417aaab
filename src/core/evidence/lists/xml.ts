import { Parser } from 'htmlparser2';
import { InputError } from '../../base/input-error.ts';
import { clip } from '../../base/text/words.ts';
import type { Intake } from './intake.ts';

const ROOT = /<(?:[\w-]+:)?(urlset|sitemapindex|rss|feed|RDF)[\s>]/;
const KINDS = { urlset: 'sitemap', sitemapindex: 'sitemap index' } as const;
const ENTRIES = new Set(['url', 'sitemap', 'item', 'entry']);
/** Merchant Center's namespace, or failing that its usual prefix. */
const PRODUCT_PREFIX =
  /xmlns:([\w-]+)\s*=\s*["']https?:\/\/base\.google\.com\/ns\/|<(g):(?:id|link)>/;
/** A product's pictures, as an element of a feed or as a column. */
export const IMAGE_LINK = /^(?:g:)?(?:additional[_ ])?image[_ ]link$/i;
/** No sitemap or feed nests so deep, and the parser slows with depth. */
const MAX_DEPTH = 500;

/** Text copied from a browser's view of a sitemap has a sentence above the root. */
export function isXmlList(sample: string): boolean {
  return /^\s*(?:<|This XML file)/.test(sample) && ROOT.test(sample);
}

/** CDATA and comments are matched only to be passed over. */
const RAW_AMPERSAND =
  /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|(&)(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/gs;

function hasRawAmpersand(text: string): boolean {
  if (!text.includes('&')) return false;
  for (const [, raw] of text.matchAll(RAW_AMPERSAND)) if (raw) return true;
  return false;
}

interface Entry {
  name: string;
  /** Its own elements have this prefix. Those of extensions, such as `image:loc`, have another. */
  prefix: string;
  depth: number;
  texts: Map<string, string>;
  images: string[];
}

/** Reads sitemaps, sitemap indexes, RSS and Atom, and the product feeds that are made of those. */
export function readXml(text: string, intake: Intake): void {
  const root = ROOT.exec(text)?.[1] ?? '';
  const { report } = intake;
  report.kind = root === 'urlset' || root === 'sitemapindex' ? KINDS[root] : 'feed';
  const [, declared, usual] = (report.kind === 'feed' && PRODUCT_PREFIX.exec(text)) || [];
  const productLink = `${declared ?? usual}:link`;
  if (declared ?? usual) intake.listing = 'products';
  let depth = 0;
  let entry: Entry | null = null;
  let takeText: ((data: string) => void) | null = null;
  let parent = '';

  function finish({ name, texts, images }: Entry): void {
    const keys = [productLink, 'loc', 'link', 'guid'];
    const url = keys.map((key) => texts.get(key)?.trim()).find(Boolean) ?? '';
    if (name === 'sitemap' && url !== '') report.sitemaps.push(url);
    else intake.take(url);
    for (const image of images) if (image.trim() !== '') intake.takeImage(image.trim());
  }

  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH)
          throw new InputError(`${report.name} is damaged: its tags are opened and never closed.`);
        const prefix = tag.slice(0, tag.indexOf(':') + 1);
        const name = tag.slice(prefix.length);
        takeText = null;
        if (!entry) {
          // A feed's <url> is its logo.
          if (!ENTRIES.has(name) || (name === 'url') !== (report.kind === 'sitemap')) return;
          entry = { name, prefix, depth, texts: new Map(), images: [] };
          intake.row++;
          return;
        }
        const { texts, images } = entry;
        const isOwn = depth === entry.depth + 1;
        if (isOwn) parent = name;
        if (
          isOwn
            ? intake.listing === 'products' && IMAGE_LINK.test(name)
            : name === 'loc' && parent === 'image'
        ) {
          const last = images.push('') - 1;
          takeText = (data) => (images[last] += data);
        } else if (isOwn) {
          const key = prefix === entry.prefix ? name : tag;
          const { href = '', rel = 'alternate', isPermaLink } = attributes;
          if (texts.has(key) || rel !== 'alternate' || isPermaLink === 'false') return;
          texts.set(key, href);
          takeText = (data) => texts.set(key, texts.get(key) + data);
        }
      },
      ontext: (data) => takeText?.(data),
      onclosetag(tag, isImplied) {
        if (isImplied && text[parser.endIndex - 1] !== '/')
          report.xmlFault ??= `a <${clip(tag)}> tag is never closed`;
        takeText = null;
        if (entry?.depth === depth--) {
          finish(entry);
          entry = null;
        }
      },
    },
    { xmlMode: true },
  );
  // Never ended, since that would close an entry that was cut off in the middle of its URL.
  parser.write(text);
  report.characters = text.length;
  if (hasRawAmpersand(text)) report.xmlFault ??= 'it has an & that is not written as &amp;';
  if (depth === 0) return;
  report.caution = 'It ends before its closing tag, so it may have been cut short.';
  report.xmlFault ??= 'it ends before its closing tag';
}
