// Common names. One lowers the evidence that a pattern needs, or labels it, and alone it blocks nothing.

export const SEARCH_FOLDER =
  /^(?:(?:site|catalog|advanced)?[-_]?search(?:[-_]?results?)?|suchen?|buscar?|busqueda|cerca|zoek(?:en)?|szukaj|hledat|poisk|sok|haku|arama)(?:\.\w+)?$/i;

/** These also mean "research". */
export const DOUBTFUL_SEARCH_FOLDER = /^(?:recherche|ricerca|pesquisa)(?:\.\w+)?$/i;

export const SEARCH_NAME =
  /^(?:[qsk]|kw|query|keywords?|terms?|text|recherche)$|(?<![a-z])(?:search|such|busca|zoek)/i;

/** A link that does something, or opens a form, in place of showing content. */
export const ACTION_FOLDER =
  /^(?:add|(?:add|remove)[-_]?(?:to|from|item|product|cart|wish|compar)[\w-]*|remove|delete|buy[-_]?now|wishlist|edit|log[-_]?(?:in|out)|sign[-_]?(?:in|out)|reply)$/i;

/** In a query, words count too that would name a page in a path. */
export const ACTION = new RegExp(
  `${ACTION_FOLDER.source}|^(?:register|replytocom|quote|vote|share|subscribe|oldid|diff|rev|revisions|history|backlink|_wpnonce)$`,
  'i',
);

/** A parameter whose value says what to do. */
export const COMMAND_NAME = /^(?:do|action|act|mode|op|cmd|task|format|controller)$/i;

/** The same page in another form. */
export const COPY = /^(?:feed|rss|atom|print|printable|embed|trackback|export_\w+|ical)$/i;

export const PAGING_NAME =
  /^(?:page|paged|pg|pagina|seite|strona|sayfa|start|limitstart|offset|from|page[-_]?(?:no|num\w*|index)|[\w-]+[-_]page)$/i;

/** Paging by a token or a time, in place of a number. */
export const CURSOR_NAME = /^(?:cursor|after|before|page[-_]?(?:token|info)|updated-max)$/i;

export const LANGUAGE_NAME =
  /^(?:(?:set|ui|id)?[-_]?lang\w*|locale|lng|hl|sprache|idioma|_*store)$/i;
export const YEAR_NAME = /year|^y$|^yr$|jahr|^ann[eo]|^ano$/i;
export const SORT_NAME = /sort|order|^dir$|limit$|per[-_]?page|page[-_]?size/i;
export const SESSION_NAME = /sess|^sid$|^oscsid$|^zenid$|^cf(?:id|token)$/i;
export const ID_NAME = /^id|[-_]id$|[a-z]Id$|^ID$/;

/** A folder or a script that serves what pages need, whatever its URLs end in. */
export const RESOURCE_NAME =
  /^_?(?:css|js|jquery|javascripts?|scripts?|styles?|stylesheets?|fonts?|images?|imgs?|(?:tim|php)?thumb(?:s|nails?)?|resize|assets?|static|bundles?|min|minify|combine|load|load-(?:styles|scripts)|(?:web|script)resource|next|api|ajax|admin-ajax|graphql)(?:\.(?:php|aspx?|a[sx][hd]x?|jsp|cgi))?$/i;
