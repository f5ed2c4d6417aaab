import { InputError } from '../../base/input-error.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../../base/limits.ts';
import { code, say } from '../../base/text/message.ts';
import { hasDirectives } from '../../robots/readings/fields.ts';
import { kindOfNonRobots } from '../../robots/syntax/content-kind.ts';
import { parse } from '../../robots/syntax/parse.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { isChallenge, resultOfAnswer } from './answers.ts';
import type { Fetcher, NoAnswer } from './fetcher.ts';
import { PoliteFetcher } from './polite-fetcher.ts';
import { wasRead } from './site-check.ts';
import { readResponse, type SiteResponse } from './site-response.ts';
import type { SiteRequest } from './stored-check.ts';

/** All else in a response may hold a visitor's or a session's details. */
const KEPT_HEADERS = /^(?:content-type|age|.*cache(?:-status)?|server|via|retry-after)$/;

/** The robots.txt could not be had, so nothing is known of the site. */
export class UnreachableSite extends InputError {
  constructor(
    readonly url: string,
    readonly noAnswer: NoAnswer,
  ) {
    super(say`${code(url)} could not be fetched. ${noAnswer.failure}`);
  }
}

/** Throws an `UnreachableSite`, or a `LimitError` for a file past the limit. */
export async function fetchRobotsTxt(fetcher: Fetcher, url: string): Promise<SiteResponse> {
  const answer = await fetcher({ url, maxBytes: MAX_FILE_BYTES, followsRedirects: true });
  if ('failure' in answer) throw new UnreachableSite(url, answer);
  const { body, isCut, headers, ...rest } = answer;
  if (isCut && answer.status < 300) checkFileSize(url, Infinity);
  return {
    ...rest,
    url,
    isChallenge: isChallenge(answer) || undefined,
    headers: Object.fromEntries(
      Object.entries(headers).filter(([name]) => KEPT_HEADERS.test(name)),
    ),
    text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(body),
  };
}

/** Where a URL suggests that the owner has put a robots.txt, other than at the root. */
export function otherPlaceFor({ origin, pathname }: URL): string | null {
  if (/robots?\.txt$/i.test(pathname)) return pathname === '/robots.txt' ? null : origin + pathname;
  const folder = pathname.replace(/[^/]*\.\w+$/, '').replace(/\/?$/, '/');
  return folder === '/' ? null : `${origin}${folder}robots.txt`;
}

/** It is `read` only where it is a robots.txt which the root does not serve. */
export async function lookForMisplaced(
  fetcher: PoliteFetcher,
  url: string,
  root: SiteResponse,
): Promise<SiteRequest> {
  const answer = await fetcher.fetch(
    { url, maxBytes: MAX_FILE_BYTES, followsRedirects: true },
    'files',
  );
  const request: SiteRequest = { url, purpose: 'misplaced', ...resultOfAnswer(answer) };
  if ('failure' in answer || !wasRead(request)) return request;
  const text = new TextDecoder().decode(answer.body);
  const isRobotsTxt = kindOfNonRobots(text) === null && hasDirectives(parse(text));
  const rootText = readResponse(root).text;
  // While the root fails, nothing shows that it lacks this file.
  if (rootText === null) return { ...request, outcome: 'not-asked' };
  return isRobotsTxt && toUploadText(text) !== toUploadText(rootText)
    ? { ...request, text }
    : { ...request, outcome: 'wrong' };
}

/** Why a robots.txt got no answer, where crawlers would get none either. */
export function failureOfSite(error: unknown): string | undefined {
  return error instanceof UnreachableSite && error.noAnswer.cause !== 'ours'
    ? error.noAnswer.failure
    : undefined;
}
