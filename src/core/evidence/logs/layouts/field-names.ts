// The one table of what logs and exports call their fields. Names are compared in lower case, without separators.

/** Words that only say that a field belongs to the request, or to its answer. */
const ASKED = '(?:client|http|request|req|cs|headers?|in)*';
const ANSWERED = '(?:edge|downstream|final|elb|http|response|resp?|sc)*';
const SENDER = '(?:client|cli|c|remote|source|src|visitor|viewer|caller|request|downstreamremote)';

/** For each field its names, the most telling first. */
const NAMES = {
  /** A path, a URL or a request line. */
  target: [
    `${ASKED}(?:requestline|firstline)`,
    `${ASKED}(?:original${ASKED}ur[il](?:withargs)?|ur[il](?:original|full)|fullur[il]|proxypath)`,
    `${ASKED}requesturi`,
    `${ASKED}(?:ur[il]|request|req)`,
    `${ASKED}(?:(?:ur[il](?:details)?)?(?:path(?:name|info)?|stem)|page(?:url|path)?)`,
    // Proxies use this word for where they passed a request on to.
    `${ASKED}target`,
  ],
  query: [`${ASKED}(?:ur[il](?:details)?)?(?:query(?:str(?:ing)?|params)?|args|qs)`],
  header: [
    `${ASKED}(?:useragent(?:original|string|header)?|ua)`,
    '.*useragent',
    `${ASKED}(?:agent|crawler|bot|botname|useragentname)`,
  ],
  address: [
    `(?:http|network)?${SENDER}+ip(?:addr(?:ess)?)?`,
    `${SENDER}+(?:addr(?:ess)?|host)|ip(?:addr(?:ess)?)?`,
    'client|remote',
  ],
  forwarded: [`.*forwardedfor|${ASKED}(?:xff|fwd)`, `${ASKED}(?:cfconnecting|trueclient|xreal)ip`],
  site: [
    'xhostheader|originalhost',
    '(?:clientrequest|request|req|http|cs)+(?:headers?)?host(?:name)?|hostheader|authority|url(?:domain|host)',
    'host|vhost|virtualhost|domain(?:name)?',
  ],
  time: [
    `(?:edge)?(?:start|event|log|request|req)?(?:date|day|datetime|time(?:stamp)?|ts|utc)(?:utc|local|iso(?:8601)?|generated(?:utc)?|(?:in)?ms|sec)?`,
    '(?:created|received)(?:at|time)',
  ],
  status: [`(?:request)?${ANSWERED}status(?:code)?`, `${ANSWERED}(?:code|response)`],
  bytes: [
    `${ANSWERED}(?:body|content)?(?:bytes(?:sent|out|written)?|sentbytes|size)`,
    `${ANSWERED}(?:total|content)?(?:length|bytes)`,
  ],
  hits: ['hits|requests|(?:request|hit)?count|total(?:hits|requests)?'],
  /** A whole line of another log, as a collector wraps it. */
  message: ['log|message|msg|raw|line|textpayload'],
};

export type Field = keyof typeof NAMES;

export const FIELDS = Object.keys(NAMES) as Field[];

const PATTERNS = new Map(
  FIELDS.map((field) => [field, NAMES[field].map((names) => new RegExp(`^(?:${names})$`))]),
);

/** What stands in one of these is not about the visitor's request. */
const OTHER_OBJECT =
  /upstream|origin$|backend|refer|geo|location|cookie|param|query|^(?:resp?|response)headers?$|^(?:agent|destination|file|kubernetes|log|process|server|tls|user)$/;

function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** Lower is better. The objects around a nested name, as in `properties.userAgent`, may be left off. */
function rankOf(name: string, field: Field): number {
  const parts = name.slice(0, 200).split('.').map(plain);
  const patterns = PATTERNS.get(field) ?? [];
  for (const [dropped, part] of parts.entries()) {
    const rest = parts.slice(dropped).join('');
    const rank = patterns.findIndex((pattern) => pattern.test(rest));
    if (rank >= 0) return rank + dropped / parts.length;
    if (OTHER_OBJECT.test(part)) break;
  }
  return Infinity;
}

/** The first three of its patterns can mean nothing else. A `uri` or a `path` may have been rewritten. */
export function namesRequestedUrl(name: string): boolean {
  return rankOf(name, 'target') < 3;
}

/** Which of some names stand for a field, the most telling first. */
export function columnsFor(field: Field, names: readonly string[]): number[] {
  return names
    .map((name, index) => ({ index, rank: rankOf(name, field) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ index }) => index);
}

/** Joins a path and a query from separate fields, unless the path has its own. Logs write `-` for none. */
export function withQuery(path: string, query: string | null | undefined): string {
  const bare = query?.replace(/^\?/, '') ?? '';
  return bare === '' || bare === '-' || path.includes('?') ? path : `${path}?${bare}`;
}
