import * as v from 'valibot';
import { code, say, sentences, type Message } from '../../base/text/message.ts';
import { originOf } from '../../robots/match/site.ts';
import { hasDirectives } from '../../robots/readings/fields.ts';
import { isBinary, isMarkup, kindOfNonRobots } from '../../robots/syntax/content-kind.ts';
import { parse } from '../../robots/syntax/parse.ts';

/** In milliseconds since 1970. */
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const webAddress = v.pipe(v.string(), v.url('not a URL'));

export const siteResponseSchema = v.object({
  /** The URL that was asked for. */
  url: webAddress,
  /** Where redirects led, or the same URL. */
  finalUrl: webAddress,
  status: v.number(),
  /** The status of each redirect on the way. A browser hides these, and that there were too many. */
  redirects: v.optional(v.array(v.number())),
  hasTooManyRedirects: v.optional(v.boolean()),
  /** A firewall's test for bots stood in the file's place. */
  isChallenge: v.optional(v.boolean()),
  /** By their names in lower case. */
  headers: v.optional(v.record(v.string(), v.string())),
  /** Decoded as UTF-8, as crawlers decode it. An error can have a body too. */
  text: v.string(),
});

/** How a site answered a request for its robots.txt. */
export type SiteResponse = v.InferOutput<typeof siteResponseSchema>;

export interface ResponseMeaning {
  /** The file that crawlers go by. Null where they go by none that can be known. */
  text: string | null;
  message: Message;
  isPlain: boolean;
}

export const STATUS_MEANINGS = {
  '404 and most other 4xx':
    'Crawlers assume that the site has no robots.txt, and can crawl everything.',
  '401 and 403':
    'That blocks no crawler: Google and the standard treat it like 404, so everything can be crawled.',
  '429':
    'Google is reported to treat it as a server error, and pauses crawling. By the standard it is like 404, and allows everything.',
  '5xx, or no answer':
    'By the standard, the whole site is blocked while this lasts. Google stops for 12 hours, then uses its last good copy for up to 30 days. Yandex crawls everything.',
  'A redirect':
    'Crawlers follow five redirects, and apply the file they find to the first host. Google treats more like 404.',
  'A web page with 200':
    'Crawlers read it as a robots.txt. They will most likely find no rules in it, and crawl everything.',
};

/** How long a site has to send its robots.txt. */
export const FETCH_SECONDS = 15;

export function isServerFailure(status: number): boolean {
  return status === 429 || status >= 500;
}

export function robotsUrlOf(typed: string): string {
  return `${originOf(typed)}/robots.txt`;
}

/** A framework or a server can send the file with the status of a missing page. */
export function hasIgnoredRules({ status, text }: SiteResponse): boolean {
  if (status < 400 || isServerFailure(status) || kindOfNonRobots(text) !== null) return false;
  return hasDirectives(parse(text));
}

export function isWebPage({ status, text }: SiteResponse): boolean {
  return status < 300 && kindOfNonRobots(text) === 'a web page';
}

/** How a CDN or a proxy shows that it served a stored copy. Null where nothing does. */
export function cacheSignOf({ headers = {} }: SiteResponse): string | null {
  const sign = Object.entries(headers).find(([name, value]) =>
    name === 'age'
      ? Number(value) > 0
      : /cache(?:-status)?$/.test(name) && /\b(?:\w+_)?(?:hit|stale|updating)\b/i.test(value),
  );
  return sign ? sign.join(': ') : null;
}

function meaningOf(response: SiteResponse): [text: string | null, meaning: string] {
  const { status, text, hasTooManyRedirects } = response;
  if (response.isChallenge)
    return [
      null,
      'That is a firewall’s test for bots, and not the robots.txt. Crawlers may get another answer. Open the file in your browser, and use a copy of it.',
    ];
  if (hasTooManyRedirects)
    return [
      '',
      `It redirects more than five times, which counts as 404. ${STATUS_MEANINGS['404 and most other 4xx']}`,
    ];
  if (status === 429) return [null, STATUS_MEANINGS['429']];
  if (status >= 500) return [null, STATUS_MEANINGS['5xx, or no answer']];
  if (hasIgnoredRules(response))
    return [
      '',
      'It sent rules too, but crawlers ignore them with this status, and can crawl everything. Serve the file with status 200.',
    ];
  if (status === 401 || status === 403) {
    return [
      '',
      `${STATUS_MEANINGS['401 and 403']} A firewall may give crawlers another answer than it gives you.`,
    ];
  }
  if (status >= 400) return ['', STATUS_MEANINGS['404 and most other 4xx']];
  if (status >= 300 || status < 200)
    return [
      null,
      'That is neither a file nor a redirect that can be followed, so what crawlers do is unclear.',
    ];
  if (isBinary(text))
    return [
      '',
      'It sent binary data or UTF-16, in which crawlers find no rules. Save the file as UTF-8.',
    ];
  if (isMarkup(text))
    return [text, `It sent a web page. ${STATUS_MEANINGS['A web page with 200']}`];
  return [text, status === 200 ? '' : 'Yandex ignores a robots.txt with any status but 200.'];
}

/** The site's origin. A redirect that only adds `www.` or HTTPS shows where the site really is. */
export function siteThatAnswered({ url, finalUrl }: SiteResponse): string {
  const bare = (address: string): string => address.replace(/^https?:\/\/(?:www\.)?/, '');
  return new URL(bare(url) === bare(finalUrl) ? finalUrl : url).origin;
}

export function readResponse(response: SiteResponse): ResponseMeaning {
  const { url, finalUrl, status } = response;
  const [text, meaning] = meaningOf(response);
  const isRedirected = finalUrl !== url && !response.hasTooManyRedirects;
  const [first] = response.redirects ?? [];
  const answer = isRedirected
    ? say`${code(url)} redirects${first ? ` with status ${first}` : ''} to ${code(finalUrl)}, which answered with status ${status}.`
    : say`${code(url)} answered with status ${status}.`;
  const message = sentences(
    answer,
    meaning || (isRedirected && 'That is fine: crawlers follow the redirect.'),
  );
  return { text, message, isPlain: meaning === '' && !isRedirected };
}
