import type { Rule } from '../robots/match/rules.ts';
import { FILLER, shapesOf } from '../robots/proof/examples.ts';

// What a URL is for, going by its file type, its parameters and well-known folders.

export type UrlKind =
  'css' | 'javascript' | 'font' | 'image' | 'video' | 'product' | 'variant' | 'campaign';

const EXTENSIONS: [UrlKind, RegExp][] = [
  ['css', /^css$/i],
  ['javascript', /^(?:m?js|wasm)$/i],
  ['font', /^(?:woff2?|[ot]tf|eot)$/i],
  ['image', /^(?:png|jpe?g|gif|svg|webp|avif|bmp|ico)$/i],
  ['video', /^(?:mp4|webm|m3u8|mov)$/i],
];

export function kindByExtension(path: string): UrlKind | undefined {
  const extension = /^[^?]*\.(\w{2,5})(?:\?|$)/.exec(path)?.[1];
  return extension ? EXTENSIONS.find(([, pattern]) => pattern.test(extension))?.[0] : undefined;
}

/** What a site blocks because it is not for the public, and not only to spare a crawler the trouble. */
const PRIVATE =
  /admin(?!-ajax)|account(?!ing|ant)|log-?in|sign-?in|checkout|\bcart\b|private|internal|secret|draft|\beditor\b|preview|dashboard|staging|\bapi\b|members?\b|settings/i;

export function looksPrivate(pattern: string): boolean {
  return PRIVATE.test(pattern);
}

/** A shape that stands for the URLs of one kind in some part of a site. */
export interface Sample {
  kind: UrlKind;
  shape: string;
}

const SAMPLE_ENDINGS: Partial<Record<UrlKind, string>> = {
  css: '.css',
  javascript: '.js',
  font: '.woff2',
  image: '.jpg',
  video: '.mp4',
};

export function samplesIn(folder: string, kinds: readonly UrlKind[]): Sample[] {
  return kinds.map((kind) => ({ kind, shape: `${folder}/${FILLER}${SAMPLE_ENDINGS[kind] ?? ''}` }));
}

// Folders such as /scripts, /themes and /modules are left out: stock files block them rightly.
const ASSET_FOLDER =
  /^(\/(?:(?:assets|static|public|dist)\/)?(?:css|js|javascripts?|styles|stylesheets)|\/assets|\/static|\/wp-includes(?:\/js|\/css)?|\/wp-content(?:\/themes|\/plugins)?)\/?\*?$/i;

/** Where frameworks and site builders put what they build. */
const BUILD_FOLDER =
  /^(?:\/?\*)?(\/(?:_(?:astro|app(?:\/immutable)?|nuxt|next(?:\/static(?:\/\w+)?)?|framework|content|assets|static|resources|expo|fresh|frsh|build|remix|vite)|build(?:\/assets)?|bundles|packs|vite|page-data|etc\.clientlibs|pub\/static|typo3temp(?:\/assets)?|sites\/default\/files\/(?:css|js)|cdn\/shop))\/?\*?$/i;

/** The folder that a pattern is for, where it surely holds the CSS or JavaScript of public pages. */
export function assetFolderOf(pattern: string): string | undefined {
  // An underscore starts the folder of most frameworks.
  if (/^\/_\*?$/.test(pattern)) return '/_next';
  return (ASSET_FOLDER.exec(pattern) ?? BUILD_FOLDER.exec(pattern))?.[1];
}

export function assetKindsIn(folder: string): UrlKind[] {
  if (/css|style/i.test(folder)) return ['css'];
  return /js|script/i.test(folder) ? ['javascript'] : ['css', 'javascript'];
}

/** By a folder's own name, at any depth. A guess that is enough to ask before a rule is added. */
const LIKELY_FOLDERS: [UrlKind[], RegExp][] = [
  [['css'], /^(?:css|styles?|stylesheets)$/i],
  [['javascript'], /^(?:js|javascripts?|scripts)$/i],
  [['css', 'javascript'], /^(?:assets|static|themes?|skins?|templates|bundles|dist)$/i],
  [['font'], /^(?:web)?fonts$/i],
  [['image'], /^(?:images?|imgs?|photos|pictures|pics|media|uploads|thumbs|thumbnails|bilder)$/i],
  [['video'], /^videos?$/i],
];

const CAMPAIGN_PARAMETER = /\butm(?:_|$)|(?:gcl|fbcl|mscl?kl?|dcl|twcl|ttcl)id|[gw]braid|srsltid/i;
const VARIANT_PARAMETER =
  /\b(?:variant|variation|sku|attribute_|option|colou?r|size|farbe|groesse|couleur|taille|talla|colore|taglia|kleur|maat)/i;

export const isCampaignParameter = (name: string): boolean => CAMPAIGN_PARAMETER.test(name);
export const isVariantParameter = (name: string): boolean => VARIANT_PARAMETER.test(name);

/** Found on most sites. A short prefix or a wildcard can catch these without naming them. */
const COMMON_SAMPLES: Sample[] = [
  ...samplesIn('', ['css', 'javascript', 'image']).flatMap(({ kind, shape }) =>
    ['', `?v=${FILLER}`, `?ver=${FILLER}`].map((query) => ({ kind, shape: shape + query })),
  ),
  ...['/assets', '/static', '/wp-includes', '/wp-content/themes'].flatMap((folder) =>
    samplesIn(folder, ['css', 'javascript']),
  ),
  ...['/images', '/wp-content/uploads'].flatMap((folder) => samplesIn(folder, ['image'])),
  ...['/product', '/products'].flatMap((folder) => samplesIn(folder, ['product'])),
  { kind: 'variant', shape: `/${FILLER}?variant=${FILLER}` },
  { kind: 'campaign', shape: `/${FILLER}?utm_source=${FILLER}&utm_medium=${FILLER}` },
];

/** A prefix of a letter or two says nothing about which folders a site has. */
const MIN_TELLING_PREFIX = 4;

export function ownSamplesOf(rule: Rule): Sample[] {
  const shape = shapesOf(rule)[0];
  if (shape === undefined) return [];
  const bare = shape.endsWith(FILLER) ? shape.slice(0, -1) : shape;
  const byExtension = kindByExtension(bare);
  if (byExtension) return [{ kind: byExtension, shape: bare }];
  if (/[?&=]/.test(bare) || rule.parts.length > 0) {
    const last = (rule.parts.at(-1) ?? rule.prefix).replace(/.*\?/, '');
    if (CAMPAIGN_PARAMETER.test(last)) return [{ kind: 'campaign', shape }];
    if (/[?&=]/.test(bare) && VARIANT_PARAMETER.test(last)) return [{ kind: 'variant', shape }];
  }
  const assets = assetFolderOf(rule.pattern);
  if (assets) return samplesIn(assets, assetKindsIn(assets));
  const folder = bare.replace(/\/$/, '');
  const name = folder.slice(folder.lastIndexOf('/') + 1);
  return samplesIn(folder, LIKELY_FOLDERS.find(([, names]) => names.test(name))?.[0] ?? []);
}

/** The telling URLs that a rule may decide. The caller has to test each. */
export function samplesFor(rule: Rule): Sample[] {
  // A dashboard's own scripts and pictures are on no public page.
  if (looksPrivate(rule.pattern)) return [];
  const isBroad = rule.parts.length > 0 || rule.prefix.length >= MIN_TELLING_PREFIX;
  return [...ownSamplesOf(rule), ...(isBroad ? COMMON_SAMPLES : [])];
}

/** It surely names CSS, JavaScript, fonts or images, by their type or their folder. */
export function isForResources({ pattern }: Rule): boolean {
  const isByType = kindByExtension(pattern.replace(/[*$]+$/, '')) !== undefined;
  return !looksPrivate(pattern) && (isByType || assetFolderOf(pattern) !== undefined);
}
