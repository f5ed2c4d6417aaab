import type { Answer, NoAnswer } from './fetcher.ts';
import { CHALLENGED, resultOfStatus, type RequestResult } from './site-check.ts';

const ACTION_HEADERS = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha'];

/** What only a vendor's own page holds. The scripts that they add to ordinary pages are not among these. */
const MARKUP = new RegExp(
  [
    /_cf_chl_opt|\/cdn-cgi\/challenge-platform\/h\/\w+\/orchestrate/, // Cloudflare
    /Incapsula incident ID|<iframe[^>]{0,200}\/_Incapsula_Resource|reeseSkipExpirationCheck/, // Imperva
    /window\.gokuProps/, // AWS
    /\/\.well-known\/(?:sgcaptcha|ddos-guard)\//, // SiteGround and DDoS-Guard
    /id="anubis_(?:challenge|version)"/, // Anubis
    /\.captcha-delivery\.com/, // DataDome
    /sucuri_cloudproxy_js/, // Sucuri
    /id="px-captcha"/, // HUMAN
    /id="wsidchk-form"/, // Imunify360
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** An ordinary page can have such a title, so it counts only with an error status. */
const TITLE =
  /<title[^>]{0,100}>\s*(?:just a moment|attention required|one moment, please|checking your browser|vercel security checkpoint|ddos-guard|pardon our interruption|human verification)/i;

/** A challenge is small, and leads nowhere. An article about one has a menu. */
const MAX_BYTES = 200_000;
const MAX_LINKS = 8;

/** A firewall's page that tests for bots or turns them away. It says nothing about the URL that it hides. */
export function isChallenge({
  status,
  headers,
  body,
}: Pick<Answer, 'status' | 'headers' | 'body'>): boolean {
  // This is AWS's, where a browser hides the header.
  if (status === 202 && body.length === 0) return true;
  if (ACTION_HEADERS.some((name) => /challenge|captcha|deny/i.test(headers[name] ?? '')))
    return true;
  const text = new TextDecoder().decode(body.subarray(0, MAX_BYTES));
  if (!/^\s*</.test(text)) return false;
  if (status >= 400) return MARKUP.test(text) || TITLE.test(text);
  if (body.length > MAX_BYTES || text.split(/<a\s/i, MAX_LINKS + 2).length > MAX_LINKS + 1)
    return false;
  // Imperva adds this script to every page, but only its own has no title.
  return MARKUP.test(text) || (text.includes('="/_Incapsula_Resource') && !/<title/i.test(text));
}

/** What an answer is worth before its body is read. */
export function resultOfAnswer(answer: Answer | NoAnswer): RequestResult {
  if ('failure' in answer)
    return { outcome: answer.cause === 'ours' ? 'not-asked' : 'failed', reason: answer.failure };
  if (isChallenge(answer)) return CHALLENGED;
  if (answer.hasTooManyRedirects) return LOOP;
  return resultOfStatus(answer.status);
}

export const LOOP: RequestResult = {
  outcome: 'failed',
  reason: 'It redirects in a loop, or too many times.',
};
