import type { AgentMatch } from './agent-match.ts';

function hexEscape(byte: number): string {
  return `\\x${byte.toString(16).padStart(2, '0')}`;
}

/** So that no text from a log can end a quote or a pattern. Servers differ on what is not ASCII, so any such run matches. */
function escaped(text: string): string {
  return text.replace(/[^ -~]+|[^\w /:;,=@-]/g, (found) => {
    if (/[^ -~]/.test(found)) return '[^ -~]+';
    return '.+()'.includes(found) ? `\\${found}` : hexEscape(found.charCodeAt(0));
  });
}

/** A bot keeps matching when only a version in its user-agent string changes. */
function wholeHeader(header: string): string {
  const parts = header.split(/(?<=[a-z]\/)\d+(?:\.\d+)+/i);
  return `^${parts.map(escaped).join('[0-9.]+')}$`;
}

function patternsFor(matches: readonly AgentMatch[]): string[] {
  const words = matches.flatMap((match) => ('word' in match ? escaped(match.word) : []));
  const headers = matches.flatMap((match) => ('headers' in match ? match.headers : []));
  return [
    ...(words.length > 0 ? [`(^|[^a-z0-9_-])(${words.join('|')})([^a-z0-9_-]|$)`] : []),
    ...new Set(headers.map(wholeHeader)),
  ];
}

function cloudflareString(text: string): string {
  const safe = text
    .replace(/["\\]/g, '\\$&')
    .replace(/[^ -~]+/g, (run) => [...new TextEncoder().encode(run)].map(hexEscape).join(''));
  return `"${safe}"`;
}

function cloudflareTests(match: AgentMatch): string[] {
  return 'word' in match
    ? [`lower(http.user_agent) contains ${cloudflareString(match.word.toLowerCase())}`]
    : match.headers.map((header) => `http.user_agent eq ${cloudflareString(header)}`);
}

/**
 * Each refuses some bots everything but robots.txt, since a 403 for that file means "allow all".
 * It looks at the URL as requested: WordPress and others rewrite /robots.txt to /index.php.
 */
export const SERVER_RULES = {
  nginx: (matches) => [
    '# Put this in the server block.',
    'set $unwanted_robot 0;',
    ...patternsFor(matches).map(
      (pattern) => `if ($http_user_agent ~* "${pattern}") { set $unwanted_robot 1; }`,
    ),
    String.raw`if ($request_uri ~ "^/robots\.txt(\?|$)") { set $unwanted_robot 0; }`,
    'if ($unwanted_robot) { return 403; }',
  ],
  Apache: (matches) => [
    '# Put this in the virtual host or in .htaccess. It needs Apache 2.4.',
    ...patternsFor(matches).flatMap((pattern) => [
      String.raw`<If "%{HTTP_USER_AGENT} =~ m#${pattern}#i && %{THE_REQUEST} !~ m#^[A-Z]+ /robots\.txt[ ?]#">`,
      '  Require all denied',
      '</If>',
    ]),
  ],
  Caddy: (matches) => [
    '# Put this in the site block, above any other handle.',
    '@unwanted_robot {',
    `  header_regexp User-Agent "(?i)${patternsFor(matches).join('|')}"`,
    '  not vars {http.request.orig_uri.path} /robots.txt',
    '}',
    'handle @unwanted_robot {',
    '  respond 403',
    '}',
  ],
  Cloudflare: (matches) => [
    `(${matches.flatMap(cloudflareTests).join(' or ')}) and http.request.uri.path ne "/robots.txt"`,
  ],
} satisfies Record<string, (matches: readonly AgentMatch[]) => string[]>;

export type Server = keyof typeof SERVER_RULES;

export const SERVERS = Object.keys(SERVER_RULES) as Server[];
