import { memoize } from '../base/memo.ts';

/**
 * How a kind of URL shows. A name is split into lower-case words, joined by `-`, and a sign has to match
 * whole words: `admin` is in `wp-admin` and `adminPanel`, but not in `badminton`. With `^` and `$` it is the whole name.
 */
interface Signs {
  extension?: RegExp;
  /** A segment of the path, without its extension. */
  folder?: RegExp;
  /** A parameter whose name says enough. */
  parameter?: RegExp;
  /** Those whose names mean other things on other platforms, so that the value, or the URL too, has to agree. */
  pairs?: [name: RegExp, value: RegExp, url?: RegExp][];
}

/** A link that does something, or opens a form, in place of showing content. */
const ACTIONS =
  /^(?:add|(?:add|remove)-?(?:to|from|item|product|cart|wish|compar)[\w-]*|remove|delete|buy-?now|wishlist|edit|(?:log|sign)-?(?:in|out)|reply)$/;
const SEARCH_FOLDERS =
  '(?:site|catalog|advanced)?-?search(?:-?results?)?|suchen?|buscar?|busqueda|cerca|zoek(?:en)?|szukaj|hledat|poisk|sok|haku|arama';
/** Words that someone typed: no number, no slug, and no path such as Drupal keeps in `q`. */
const TYPED = /^(?!\d+$|[a-z\d]+(?:-[a-z\d]+)+$|(?:node|user|taxonomy)%2F)[^/]*$/;

/** The well-known kinds of URL. What a name suggests is a guess, and evidence outranks it. */
const KINDS = {
  css: { extension: /css/, folder: /^(?:css|styles?|stylesheets)$/ },
  javascript: { extension: /m?js|wasm/, folder: /^(?:js|javascripts?|scripts)$/ },
  assets: { folder: /^(?:assets|static|themes?|skins?|templates|bundles|dist)$/ },
  font: { extension: /woff2?|[ot]tf|eot/, folder: /^(?:web)?fonts$/ },
  image: {
    extension: /png|jpe?g|gif|svg|webp|avif|bmp|ico/,
    folder: /^(?:images?|imgs?|photos|pictures|pics|media|uploads|thumbs|thumbnails|bilder)$/,
  },
  video: { extension: /mp4|webm|m3u8|mov/, folder: /^videos?$/ },
  download: { extension: /json|map|pdf|zip|mp3|docx?|xlsx?/ },
  /** A folder or a script that serves what pages need, whatever its URLs end in. */
  endpoint: {
    folder:
      /^(?:css|js|jquery|javascripts?|scripts?|styles?|stylesheets?|fonts?|images?|imgs?|(?:tim|php)?-?thumb(?:s|nails?)?|resize|assets?|static|bundles?|min|minify|combine|load|load-(?:styles|scripts)|(?:web|script)-?resource|next|api|ajax|admin-ajax|graphql)$/,
  },
  /** Blocked because it is not for the public, and not only to spare a crawler the trouble. */
  private: {
    folder:
      /(?:site|web|sys|super|phpmy)?admin(?:s|istrator|istration|html|cp|panel)?(?!-ajax)|(?:my|user)?accounts?|(?:user)?(?:log|sign)-?in|private|internal|secrets?|drafts?|editor|previews?|dashboards?|staging|api|members?|settings/,
  },
  cart: { folder: /(?:shopping|view|my)?carts?|basket|checkouts?/ },
  /** A shopper's other lists. */
  wishlist: { folder: /wishlist|product-compare/ },
  action: {
    folder: ACTIONS,
    parameter:
      /^(?:add-?to-?(?:cart|basket|wishlist|compare)|remove-(?:item|from-wishlist)|buy-?now|replytocom|wpnonce|oldid|printable|veaction|returnto|(?:outlook-)?ical)$/,
    pairs: [
      [
        new RegExp(`${ACTIONS.source}|^(?:register|quote|vote|subscribe|print)$`),
        /^(?:1|true|yes|)$/,
      ],
      [/^share$/, /^(?:facebook|twitter|x|linkedin|pinterest|reddit|tumblr|email|jetpack-\w+)$/],
      [/^(?:rev|diff)$/, /^(?:\d{10}|prev|next|cur)$/],
      [
        /^(?:destination|back|redirect(?:-to)?|return-?(?:url|to)|next)$/,
        /^(?:\/|%2F|https?(?::|%3A))/i,
      ],
    ],
  },
  /** Its value says what to do, and with another value it may show the content. */
  command: {
    pairs: [
      [
        /^do$/,
        /^(?:(?:edit|revisions|diff|backlink|login|register|resendpwd|recent|media|index|search)$|export_)/,
      ],
      [
        /^(?:action|act|op|cmd|task|mode)$/,
        /^(?:edit|add|remove|delete|reply|print|log(?:in|out)|lostpassword|add[-_]?to[-_]?\w+|yith-woocompare-add-product)$/,
      ],
      [/^action$/, /^(?:history|info|raw|purge|watch|credits)$/, /[?&]title=/],
      [/^mode$/, /^(?:quote|post|register)$/, /\/(?:posting|ucp)\.php/],
      [/^view$/, /^(?:print|next|previous|unread)$/, /\/viewtopic\.php/],
      [/^title$/, /^Special(?::|%3A)(?:WhatLinksHere|RecentChanges|UserLogin|CreateAccount|Log\b)/],
    ],
  },
  /** MediaWiki has one of each for every page. */
  'wiki-tool': {
    folder: /^special-(?:what-links-here|recent-changes-linked|edit-page|page-history)$/,
  },
  search: {
    folder: new RegExp(`^(?:${SEARCH_FOLDERS})$`),
    parameter:
      /^(?:search(?:-?(?:terms?|word|string|text|query|keywords?|api-fulltext))?|such(?:e|begriff|wort)|buscar?|zoek(?:en|term))$/,
    pairs: [
      [
        /^(?:[qsk]|kw|query|keys|keywords?|terms?|text)$/,
        /^/,
        new RegExp(`^[^?]*/(?:${SEARCH_FOLDERS}|recherche)(?:\\.\\w+)?[/?]`, 'i'),
      ],
      [/^(?:q|query|keywords?)$/, TYPED, /^(?!.*[?&]q=[A-Z][^&]*-[A-Z\d])/],
      // WordPress searches from its home page. Elsewhere `s` is a size, a season or a session.
      [
        /^s$/,
        /^(?![\d]+$|[\da-f]{32}$)/,
        /^(?:\/[a-z]{2}|\/blog)?\/(?:page\/\d+\/?|index\.php)?\?/,
      ],
    ],
  },
  session: {
    parameter: /^(?:(?:php|j|asp)-?sess(?:ion)?-?id\w*|os-?csid|zenid|cf-?token)$/,
    pairs: [[/^(?:s|sid|sess(?:ion)?(?:-?id)?)$/, /^(?=.*\d)(?:[a-z\d]{16,}|[\da-f-]{32,})$/i]],
  },
  campaign: {
    parameter:
      /^(?:utm(?:-(?:source|medium|campaign|term|content|id))?|(?:gcl|fbcl|mscl?kl?|dcl|twcl|ttcl|ycl)id|[gw]braid|srsltid|mc-[ce]id|pr-(?:prod-strat|rec-id))$/,
  },
  sort: {
    parameter:
      /^(?:sort(?:-?(?:by|order|dir|direction|field)|ing|ierung)?|order-?(?:by|way)|product-list-(?:order|dir|limit|mode)|srule|(?:items|results)?-?per-?page|page-?size)$/,
    pairs: [
      [
        /^(?:order|ordering|dir|direction)$/,
        /(?:\b|_)(?:asc|desc|price|name|date|title|position|newest|oldest|relevance|popular(?:ity)?|rating)(?:\b|_)/i,
      ],
      [/^limit$/, /^(?:\d{1,3}|all)$/],
      [/^s[dk]$/, /^[a-z]$/, /\/(?:view(?:topic|forum)|memberlist)\.php/],
    ],
  },
  filter: {
    folder: /^(?:filters?|facets?)$/,
    parameter:
      /^(?:(?:filters?|facets?|pf)(?:-[\w-]+)?|(?:(?:min|max)-?)?price(?:-?(?:min|max|from|to|range))?|colou?rs?|sizes?|brands?|manufacturer|material|rating(?:-filter)?|availability|in-?stock|gender|farbe|groesse|preis|marke|couleur|taille|prix|marque|talla|precio|marca|kleur|maat|prijs|merk)$/,
    // Drupal's `f[0]=color:red`, and PrestaShop's `q=Color-Red/Size-M`.
    pairs: [
      [/^f$/, /:|%3A/],
      [/^q$/, /^[A-Z][^/]*-./],
    ],
  },
  variant: {
    folder: /^(?:products?|produ[ik]te?s?|p|dp|items?)$/,
    parameter:
      /variants?|variation|sku|attribute|options?|colou?r|size|farbe|groesse|couleur|taille|talla|colore|taglia|kleur|maat/,
  },
  /** Sections whose pages are plainly content. */
  content: {
    folder:
      /^(?:products?|blog|posts?|articles?|news|categor(?:y|ies)|product-category|collections|pages|wiki|docs|guides)$/,
  },
  paging: {
    parameter: /^(?:paged|cursor|page-?(?:token|info)|updated-max)$/,
    pairs: [
      [
        /^(?:pg|pagina|seite|strona|sayfa|start|limitstart|offset|page-?(?:no|num\w*|index))$|page$/,
        /^(?:\d*|all|last)$/,
      ],
      // Magento's page number. It names a post on WordPress's home page, and in phpBB.
      [/^p$/, /^\d{1,4}$/, /^(?!\/\?|[^?]*\.php)/],
    ],
  },
  language: {
    parameter: /^(?:(?:set|ui|id|use)?-?lang[\w-]*|locale|lng|hl|sprache|idioma|store)$/,
  },
} satisfies Record<string, Signs>;

export type UrlKind = keyof typeof KINDS;

function wordsOf(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])|%[\dA-F]{2}/g, '-')
    .toLowerCase()
    .replace(/[^a-z]+/g, '-')
    .replace(/^-|-$/g, '');
}

const inWholeWords = memoize(({ source }: RegExp) => new RegExp(`(?:^|-)(?:${source})(?:-|$)`));

function shows(sign: RegExp | undefined, name: string): boolean {
  return sign !== undefined && name !== '' && inWholeWords(sign).test(wordsOf(name));
}

export function isFolderOf(kind: UrlKind, segment: string): boolean {
  return shows((KINDS[kind] as Signs).folder, segment.replace(/\.\w+$/, ''));
}

/** By its name alone, it may be. */
export function isParameterOf(kind: UrlKind, name: string): boolean {
  const { parameter, pairs = [] }: Signs = KINDS[kind];
  return [parameter, ...pairs.map(([sign]) => sign)].some((sign) => shows(sign, name));
}

/** Where a name has several meanings, the first that its value agrees with holds. */
const PARAMETER_KINDS = [
  'command',
  'action',
  'session',
  'search',
  'campaign',
  'sort',
  'filter',
  'variant',
  'paging',
  'language',
] as const;
export type ParameterKind = (typeof PARAMETER_KINDS)[number];

/** Tells what a parameter of that name is in one URL, and how much of its value says so. */
export function parameterReader(
  name: string,
): (value: string, url: string) => { kind: ParameterKind; mark: string } | undefined {
  // `q1` and `s2` are no relations of `q` and `s`.
  const signs = (/^[a-z]\d+$/i.test(name) ? [] : PARAMETER_KINDS).flatMap((kind) => {
    const { parameter, pairs = [] }: Signs = KINDS[kind];
    const all: NonNullable<Signs['pairs']> = parameter ? [[parameter, /^/], ...pairs] : pairs;
    return all.flatMap(([own, value, url]) => (shows(own, name) ? { kind, value, url } : []));
  });
  return (value, url) => {
    for (const sign of signs) {
      const [mark] = sign.value.exec(value) ?? [];
      if (mark !== undefined && (sign.url?.test(url) ?? true)) return { kind: sign.kind, mark };
    }
    return undefined;
  };
}

/** The kinds that hardly any site wants crawled. */
export type UnwantedKind = 'cart' | 'private' | 'search' | 'session' | 'sort' | 'action';

/** What a rule's pattern is plainly for. A whole name has to say so, since `/golf-carts/` is no cart. */
export function unwantedKindOf(
  pattern: string,
): { kind: UnwantedKind; sign: 'folder' | 'parameter' } | undefined {
  const [, name] = /[?&;*]([\w.%[\]-]+)=\*?$/.exec(pattern) ?? [];
  const byName = (['search', 'session', 'sort', 'action'] as const).find((kind) =>
    isParameterOf(kind, name ?? ''),
  );
  if (byName) return { kind: byName, sign: 'parameter' };
  const last = pattern.replace(/[/*?$]+$/, '').replace(/^.*[/*]|\.(?:php|aspx?|html?)$/g, '');
  const words = wordsOf(last).replace(/^(?:wp|my|user|customer)-/, '');
  const kind = (['cart', 'private', 'search'] as const).find((each) =>
    asWhole(KINDS[each].folder).test(words),
  );
  return kind && !isFolderOf('endpoint', last) ? { kind, sign: 'folder' } : undefined;
}

/** What one URL plainly is, by a whole folder's name or by a parameter and its value. */
export function unwantedKindOfUrl(path: string): UnwantedKind | undefined {
  const [folders = '', query] = path.split(/\?(.*)/s);
  const byParameter = [...new URLSearchParams(query)].map(([name, value]) => {
    const kind = parameterReader(name)(value, path)?.kind;
    return (['search', 'session', 'sort', 'action'] as const).find(
      (each) => each === (kind === 'command' ? 'action' : kind),
    );
  });
  const byFolder = folders.split('/').map((segment) => unwantedKindOf(`/${segment}`)?.kind);
  return [...byParameter, ...byFolder].find(Boolean);
}

/** Of a path or a pattern. Its query counts too, since some sites keep their paths there. */
export function looksPrivate(path: string): boolean {
  return shows(KINDS.private.folder, path) || shows(KINDS.cart.folder, path);
}

/** The files that pages load. */
export const RESOURCE_KINDS = ['css', 'javascript', 'font', 'image', 'video'] as const;

export type ResourceKind = (typeof RESOURCE_KINDS)[number];

const asWhole = memoize(({ source }: RegExp) => new RegExp(`^(?:${source})$`, 'i'));

function kindAmong<Kind extends ResourceKind | 'download'>(
  kinds: readonly Kind[],
  path: string,
): Kind | undefined {
  const extension = /^[^?]*\.(\w{2,5})(?:\?|$)/.exec(path)?.[1];
  return extension
    ? kinds.find((kind) => asWhole(KINDS[kind].extension).test(extension))
    : undefined;
}

export function kindByExtension(path: string): ResourceKind | undefined {
  return kindAmong(RESOURCE_KINDS, path);
}

/** By its extension, it is a file and not a page. */
export function isFile(path: string): boolean {
  return kindAmong([...RESOURCE_KINDS, 'download'], path) !== undefined;
}

/** What a folder of that name holds, at any depth. */
export function kindsInFolder(name: string): ResourceKind[] {
  if (isFolderOf('assets', name)) return ['css', 'javascript'];
  return RESOURCE_KINDS.filter((kind) => isFolderOf(kind, name));
}

// Folders such as /scripts, /themes and /modules are left out: stock files block them rightly.
const ASSET_FOLDER =
  /^(\/(?:(?:assets|static|public|dist)\/)?(?:css|js|javascripts?|styles|stylesheets)|\/assets|\/static|\/wp-includes(?:\/js|\/css)?|\/wp-content(?:\/themes|\/plugins)?)\/?\*?$/i;

/** Where frameworks and site builders put what they build. */
const BUILD_FOLDER =
  /^(?:\/?\*)?(\/(?:_(?:astro|app(?:\/immutable)?|nuxt|next(?:\/static(?:\/\w+)?)?|framework|content|assets|static|resources|expo|fresh|frsh|build|remix|vite)|build(?:\/assets)?|bundles|packs|vite|page-data|etc\.clientlibs|pub\/static|typo3temp(?:\/assets)?|sites\/default\/files\/(?:css|js)|cdn\/shop))\/?\*?$/i;

/** The folder that a pattern is for, where it usually holds the CSS or JavaScript of public pages. */
export function assetFolderOf(pattern: string): string | undefined {
  // An underscore starts the folder of most frameworks.
  if (/^\/_\*?$/.test(pattern)) return '/_next';
  return (ASSET_FOLDER.exec(pattern) ?? BUILD_FOLDER.exec(pattern))?.[1];
}

export function assetKindsIn(folder: string): ResourceKind[] {
  const kinds = kindsInFolder(folder.slice(folder.lastIndexOf('/') + 1));
  return kinds.length === 1 && !kinds.includes('image') ? kinds : ['css', 'javascript'];
}

export function isCode(path: string): boolean {
  return kindAmong(['css', 'javascript'], path) !== undefined;
}
