import { MAX_URL_BYTES } from '../../base/limits.ts';
import { exceedsBytes, upperCaseEscapes } from '../../base/text/encoding.ts';

/** Thrown for input that is no web address. The message is fit to show to a user. */
export class InvalidUrlError extends Error {
  override name = 'InvalidUrlError';
}

export interface Address {
  /** `https://example.com`, `example.com` where no scheme was given, or empty for a bare path. */
  site: string;
  /** The path and query that a crawler would request. */
  path: string;
}

const FILE_EXTENSION =
  /\.(?:[sxp]?html?|php\d?|as[phm]x?|jspx?|cfm|cgi|action|txt|xml|json|rss|atom|ya?ml|[ct]sv|pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|css|m?js|wasm|jpe?g|png|gif|svg|webp|avif|ico|bmp|tiff?|mp[34]|webm|avi|wav|ogg|swf|woff2?|[ot]tf|eot|t?gz|tar|rar|7z|exe|dmg|apk|sql|bak|log|ini|conf|config|env)$/i;
/** File extensions that are top-level domains too. A path after them marks a host. */
const AMBIGUOUS_EXTENSION = /\.(?:zip|mov|md|map)$/i;
const HOST_WITH_PORT = /^(?:localhost|\[[\da-f:.]+\]|[^:]*\.[^:.]+):\d+$/i;
const SCHEME = /^([a-z][a-z\d+.-]*):/i;
const STAND_IN_ORIGIN = 'http://host.invalid';

function namesFile(segment: string, text: string): boolean {
  if (/^www\./i.test(segment)) return false;
  const name = segment.replace(/;.*/s, '');
  return (
    FILE_EXTENSION.test(name) || (AMBIGUOUS_EXTENSION.test(name) && text[segment.length] !== '/')
  );
}

function startOf(text: string): 'scheme' | 'host' | 'path' {
  const segment = text.slice(0, (text + '/').search(/[/\\?#]/));
  if (HOST_WITH_PORT.test(segment)) return 'host';
  const scheme = SCHEME.exec(segment)?.[1]?.toLowerCase();
  if (scheme === 'http' || scheme === 'https') return 'scheme';
  if (scheme !== undefined) {
    throw new InvalidUrlError(
      'This is not a web address. Use one that starts with https://, or a path that starts with /.',
    );
  }
  return segment.indexOf('.') > 0 && !namesFile(segment, text) ? 'host' : 'path';
}

/** Turns what a user typed into what a crawler would request, by the WHATWG URL rules. */
export function parseAddress(input: string): Address {
  const trimmed = input.trim();
  if (exceedsBytes(trimmed, MAX_URL_BYTES)) {
    throw new InvalidUrlError('This URL is longer than the limit of 16 KiB.');
  }
  const text = upperCaseEscapes(trimmed.replace(/[\t\n\r]/g, ''));
  if (text === '') throw new InvalidUrlError('The URL is empty.');

  const start = startOf(text);
  let absolute = text;
  if (start === 'host') absolute = `http://${text}`;
  if (start === 'path') absolute = STAND_IN_ORIGIN + (/^[/\\]/.test(text) ? text : `/${text}`);

  // Some runtimes escape | and ^ in a path and some don't. Lower-case escapes, which the text no
  // longer holds, carry both through unchanged, so that the page and the command agree.
  const url = parseUrl(absolute.replaceAll('|', '%7c').replaceAll('^', '%5e'));
  url.hash = '';
  // `search` is empty for a bare "?", which is part of the request.
  const query = url.search || (url.href.endsWith('?') ? '?' : '');
  const path = (url.pathname + query).replaceAll('%7c', '|').replaceAll('%5e', '^');
  return { site: { scheme: url.origin, host: url.host, path: '' }[start], path };
}

function parseUrl(absolute: string): URL {
  try {
    return new URL(absolute);
  } catch {
    throw new InvalidUrlError(
      'This URL has no valid host name. Complete it, or start with / to test a path.',
    );
  }
}

/** For callers to whom a bad address is an ordinary outcome. */
export function tryParseAddress(input: string): Address | InvalidUrlError {
  try {
    return parseAddress(input);
  } catch (error) {
    if (error instanceof InvalidUrlError) return error;
    throw error;
  }
}

/** A site's host, with its port. */
export function hostOf(site: string): string {
  return site.replace(/^https?:\/\//, '');
}

const OPENING_MARKS = /^(?:["'`<(“”„‘’«»\s]|\[(?![\da-f:.]+\]))+/i;
const CLOSING_MARKS = /["'`>)\]“”‘’«»][\s"'`>)\]“”‘’«».,;]*$/;
/** A closing mark with none to open it, where a selection began after the opening one. */
const LONE_CLOSING_MARK = /^([^"<“]*)[">”][.,;]?$/;
/** Up to the host: a scheme that is mistyped, lacks its colon or is left out. */
const SCHEME_SLIP = /^(?:(h?t{1,3}ps?)[:;]*|:?)\/\//i;

/**
 * The URL that someone meant by what they typed or pasted. It is for text boxes alone, since to a
 * program or in a log `//a.example/x` is a path.
 */
export function meantUrl(input: string): string {
  const typed = input.trim();
  if (exceedsBytes(typed, MAX_URL_BYTES)) return typed;
  const text = OPENING_MARKS.test(typed)
    ? typed.replace(OPENING_MARKS, '').replace(CLOSING_MARKS, '').trim()
    : typed.replace(LONE_CLOSING_MARK, '$1');
  const slip = SCHEME_SLIP.exec(text);
  if (!slip || /^https?:\/\//i.test(text)) return text;
  const [start, scheme] = slip;
  const rest = text.slice(start.length);
  if (scheme) return `${/s$/i.test(scheme) ? 'https' : 'http'}://${rest}`;
  const address = tryParseAddress(rest);
  return address instanceof InvalidUrlError || address.site === '' ? text : `https://${rest}`;
}

/** Like `tryParseAddress`, for a text box. Words before a URL are refused, not taken for a path. */
export function parseTypedUrl(input: string): Address | InvalidUrlError {
  const url = meantUrl(input);
  const address = tryParseAddress(url);
  if (address instanceof InvalidUrlError || address.site !== '') return address;
  return /^[^/?#]+\/\/[^/?#]*\./.test(url)
    ? new InvalidUrlError('This URL has extra text at its start. Start it with https:// or /.')
    : address;
}
