import { memoize } from '../base/memo.ts';

/**
 * How a kind of URL shows. A name is split into lower-case words, joined by `-`, and a sign has to match
 * whole words: `admin` is in `wp-admin` and `adminPanel`, but not in `badminton`. With `^` and `$` it is the whole name.
 */
interface Signs {
  extension?: RegExp;
  /** A segment of the path, without its extension. */
  folder?: RegExp;
  parameter?: RegExp;
}

/** A link that does something, or opens a form, in place of showing content. */
const ACTIONS =
  /^(?:add|(?:add|remove)-?(?:to|from|item|product|cart|wish|compar)[\w-]*|remove|delete|buy-?now|wishlist|edit|(?:log|sign)-?(?:in|out)|reply)$/;
/** The same page in another form. */
const COPIES = /^(?:feed|rss|atom|print|printable|embed|trackback|export-[\w-]+|ical)$/;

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
  action: {
    folder: ACTIONS,
    // In a query, words count too that would name a page in a path.
    parameter: new RegExp(
      `${ACTIONS.source}|^(?:register|replytocom|quote|vote|share|subscribe|oldid|diff|rev|revisions|history|backlink|wpnonce)$`,
    ),
  },
  /** Its value says what to do. */
  command: { parameter: /^(?:do|action|act|mode|op|cmd|task|format|controller)$/ },
  copy: { folder: COPIES, parameter: COPIES },
  search: {
    folder:
      /^(?:(?:site|catalog|advanced)?-?search(?:-?results?)?|suchen?|buscar?|busqueda|cerca|zoek(?:en)?|szukaj|hledat|poisk|sok|haku|arama)$/,
    parameter:
      /^(?:[qsk]|kw|query|keywords?|terms?|text|recherche)$|search(?:term|word|string|text|query)?|such(?:e|en|begriff|wort)?|buscar?|zoek(?:en|term)?/,
  },
  'search-or-research': { folder: /^(?:recherche|ricerca|pesquisa)$/ },
  session: {
    parameter: /(?:php|j|asp)?sess(?:ion)?(?:id\w*)?|^(?:sid|os-?csid|zenid|cf-?(?:id|token))$/,
  },
  campaign: { parameter: /utm|(?:gcl|fbcl|mscl?kl?|dcl|twcl|ttcl)id|[gw]braid|srsltid/ },
  sort: {
    parameter:
      /sort(?:by|ing|order|dir|ierung)?|order(?:by|way|ing)?|^dir$|limit$|per-?page|page-?size/,
  },
  variant: {
    parameter:
      /variants?|variation|sku|attribute|options?|colou?r|size|farbe|groesse|couleur|taille|talla|colore|taglia|kleur|maat/,
  },
  paging: {
    parameter:
      /^(?:paged|pg|pagina|seite|strona|sayfa|start|limitstart|offset|from|page-?(?:no|num\w*|index))$|page$/,
  },
  /** Paging by a token or a time, in place of a number. */
  cursor: { parameter: /^(?:cursor|after|before|page-?(?:token|info)|updated-max)$/ },
  language: { parameter: /^(?:(?:set|ui|id)?-?lang[\w-]*|locale|lng|hl|sprache|idioma|store)$/ },
  year: { parameter: /year|jahr|^(?:y|yr|ann(?:o|ee)|ano)$/ },
  id: { parameter: /id/ },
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

export function isParameterOf(kind: UrlKind, name: string): boolean {
  return shows((KINDS[kind] as Signs).parameter, name);
}

/** Of a path or a pattern. Its query counts too, since some sites keep their paths there. */
export function looksPrivate(path: string): boolean {
  return shows(KINDS.private.folder, path) || shows(KINDS.cart.folder, path);
}

/** The files that pages load. */
export const RESOURCE_KINDS = ['css', 'javascript', 'font', 'image', 'video'] as const;

export type ResourceKind = (typeof RESOURCE_KINDS)[number];

const asExtension = memoize(({ source }: RegExp) => new RegExp(`^(?:${source})$`, 'i'));

function kindAmong<Kind extends ResourceKind | 'download'>(
  kinds: readonly Kind[],
  path: string,
): Kind | undefined {
  const extension = /^[^?]*\.(\w{2,5})(?:\?|$)/.exec(path)?.[1];
  return extension
    ? kinds.find((kind) => asExtension(KINDS[kind].extension).test(extension))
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
