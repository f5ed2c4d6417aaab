import { isBinary } from '../syntax/binary.ts';
import { isMarkup } from '../syntax/other-content.ts';
import { code, say, sentences, type Message } from '../text/message.ts';
import { originOf } from './site.ts';

/** How a site answered a request for its robots.txt. */
export interface SiteResponse {
  /** The address that was asked for. */
  url: string;
  /** Where redirects led, or the same address. */
  finalUrl: string;
  status: number;
  /** A browser hides this. */
  hasTooManyRedirects?: boolean;
  /** Decoded as UTF-8, as crawlers decode it. */
  text: string;
}

export interface ResponseMeaning {
  /** The file that crawlers go by. Null where they go by none that can be known. */
  text: string | null;
  message: Message;
  isPlain: boolean;
}

export const STATUS_MEANINGS = {
  '404 and most other 4xx':
    'Crawlers take it that the site has no robots.txt, and may fetch everything.',
  '401 and 403':
    'That locks no crawler out: Google and the standard treat it like 404, so everything may be fetched.',
  '429':
    'Google is reported to treat it as a server error, and pauses crawling. By the standard it is like 404, and allows everything.',
  '5xx, or no answer':
    'By the standard, the whole site is closed while this lasts. Google stops for 12 hours, then goes by its last good copy for up to 30 days. Yandex treats the site as open.',
  'A redirect':
    'Crawlers follow at least five, and apply the file they find to the first host. Google treats more than five like 404.',
  'A web page with 200':
    'Crawlers read it as a robots.txt. They will most likely find no rules in it, and fetch everything.',
};

/** How long a site has to send its robots.txt. */
export const FETCH_SECONDS = 15;

export function isServerFailure(status: number): boolean {
  return status === 429 || status >= 500;
}

export function robotsUrlOf(typed: string): string {
  return `${originOf(typed)}/robots.txt`;
}

function meaningOf({
  status,
  text,
  hasTooManyRedirects,
}: SiteResponse): [text: string | null, meaning: string] {
  if (hasTooManyRedirects)
    return [
      '',
      `It redirects more than five times, which counts as 404. ${STATUS_MEANINGS['404 and most other 4xx']}`,
    ];
  if (status === 429) return [null, STATUS_MEANINGS['429']];
  if (status >= 500) return [null, STATUS_MEANINGS['5xx, or no answer']];
  if (status === 401 || status === 403) {
    return [
      '',
      `${STATUS_MEANINGS['401 and 403']} A firewall may answer crawlers otherwise than it answers you.`,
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
  return [text, status === 200 ? '' : 'Yandex treats any status but 200 as an open site.'];
}

/** The site's origin. A redirect that only adds `www.` or HTTPS shows where the site really is. */
export function siteThatAnswered({ url, finalUrl }: SiteResponse): string {
  const bare = (address: string): string => address.replace(/^https?:\/\/(?:www\.)?/, '');
  return new URL(bare(url) === bare(finalUrl) ? finalUrl : url).origin;
}

export function readResponse(response: SiteResponse): ResponseMeaning {
  const { url, finalUrl, status } = response;
  const [text, meaning] = meaningOf(response);
  const redirect =
    finalUrl === url || response.hasTooManyRedirects
      ? ''
      : say`It redirects to ${code(finalUrl)}. ${STATUS_MEANINGS['A redirect']}`;
  const message = sentences(say`${code(url)} answered with status ${status}.`, meaning, redirect);
  return { text, message, isPlain: meaning === '' && redirect === '' };
}
