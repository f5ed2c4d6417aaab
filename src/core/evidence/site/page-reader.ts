import { KIB, MIB } from '../../base/limits.ts';
import { getOrCreate } from '../../base/memo.ts';
import { clip } from '../../base/text/words.ts';
import { tryQuickAddress } from '../../robots/match/request-path.ts';
import { hostOf, InvalidUrlError } from '../../robots/match/url.ts';
import { isOnHost } from '../lists/hosts.ts';
import { LOOP, resultOfAnswer } from './answers.ts';
import type { Answer } from './fetcher.ts';
import { PoliteFetcher } from './polite-fetcher.ts';
import { isHtml, locationOf, readPage } from './read-page.ts';
import { isGap, wasRead, type RequestPurpose, type RequestResult } from './site-check.ts';
import type { CheckedPage, SiteRequest } from './stored-check.ts';

export const MAX_PAGE_BYTES = 2 * MIB;
/** As for Googlebot. */
const MAX_HOPS = 10;
/** The links of the first few pages are enough to sample from, and resolving them is slow. */
const PAGES_WITH_LINKS = 12;
/** The previews to which Vercel and Netlify add a noindex header. A production name has no such form. */
const PREVIEW =
  /(?:-git-[\w-]+|-(?=[a-z]*\d)[a-z\d]{9}-[\w-]+)\.vercel\.app$|^(?:deploy-preview-\d+|[\da-f]{24})--[\w-]+\.netlify\.app$/;

/** A whole title, or a whole part of one. */
const ERROR_TITLE =
  /^(?:(?:error )?[45]0\d[ :]+)?(?:(?:page )?not found|database error|access denied|service unavailable|(?:site )?(?:under|down for) maintenance)$/i;

interface Visit extends RequestResult {
  pages: CheckedPage[];
  links: string[];
}

/** Reads pages of one site, through the redirects that stay on it. */
export class PageReader {
  /** A preview's header said noindex, and was left out. */
  sawPreviewHeader = false;
  private readonly visits = new Map<string, Promise<Visit>>();

  constructor(
    private readonly fetcher: PoliteFetcher,
    private readonly origin: string,
    /** Whether a redirect to this path may be followed. */
    private readonly mayFollow: (path: string) => boolean,
    private readonly now: number,
  ) {}

  /** Undefined for a URL on another host. */
  pathOf(url: string): string | undefined {
    const address = tryQuickAddress(url);
    return address instanceof InvalidUrlError || !isOnHost(address.site, hostOf(this.origin))
      ? undefined
      : address.path;
  }

  async read(
    path: string,
    purpose: RequestPurpose,
    userAgent?: string,
  ): Promise<[SiteRequest, links: string[]]> {
    const url = this.origin + path;
    const pages: CheckedPage[] = [];
    const end = (
      { outcome, reason }: RequestResult,
      links: string[] = [],
    ): [SiteRequest, string[]] => [{ url, purpose, outcome, reason, pages }, links];
    for (let next = url; ;) {
      const visit = await getOrCreate(this.visits, `${userAgent} ${next}`, () =>
        this.visit(next, userAgent),
      );
      pages.push(...visit.pages);
      const target = visit.pages.at(-1)?.redirect;
      if (!target) {
        const lead = next === url ? '' : `It redirects to ${clip(next, 200)}. `;
        return end(
          {
            ...visit,
            reason: visit.reason && lead + visit.reason.replace(/^It /, lead ? 'That ' : 'It '),
          },
          visit.links,
        );
      }
      if (pages.some((page) => page.url === target) || pages.length > MAX_HOPS) return end(LOOP);
      const targetPath = this.pathOf(target);
      if (targetPath === undefined || !this.mayFollow(targetPath)) {
        // For a page of the sample, the redirect is all there is to know.
        if (!['home', 'named-page', 'probe'].includes(purpose)) return end({ outcome: 'read' });
        const why =
          targetPath === undefined
            ? 'is on another host, with a robots.txt of its own'
            : 'looks like a private page or an action';
        return end({
          outcome: 'not-asked',
          reason: `It redirects to ${clip(target, 200)}, which ${why}.`,
        });
      }
      next = target;
    }
  }

  private async visit(url: string, userAgent?: string): Promise<Visit> {
    const request = { url, userAgent, maxBytes: MAX_PAGE_BYTES, followsRedirects: false };
    const wantsLinks = this.visits.size < PAGES_WITH_LINKS;
    let answer = await this.fetcher.fetch(request, 'pages');
    const pages: CheckedPage[] = [];
    // A browser does not tell where a redirect leads, but it can follow one.
    if ('status' in answer && answer.status === 0) {
      answer = await this.fetcher.fetch({ ...request, followsRedirects: true }, 'pages');
      if ('status' in answer) pages.push({ url, status: 0, redirect: answer.finalUrl });
      if ('status' in answer && this.pathOf(answer.finalUrl) === undefined)
        return { outcome: 'read', pages, links: [] };
    }
    const result = resultOfAnswer(answer);
    if ('failure' in answer || isGap(result)) return { ...result, pages: [], links: [] };
    if (!wasRead(result)) {
      pages.push({ url: answer.finalUrl, status: answer.status, redirect: locationOf(answer) });
      return { ...result, pages, links: [] };
    }
    const { page, links } = readPage(this.withoutPreviewHeader(answer), {
      now: this.now,
      wantsLinks,
    });
    return { ...resultOfBody(answer), pages: [...pages, page], links };
  }

  private withoutPreviewHeader(answer: Answer): Answer {
    const { 'x-robots-tag': tag, ...headers } = answer.headers;
    if (tag?.trim() !== 'noindex' || !PREVIEW.test(hostOf(this.origin))) return answer;
    this.sawPreviewHeader = true;
    return { ...answer, headers };
  }
}

function resultOfBody(answer: Answer): RequestResult {
  if (!isHtml(answer)) return { outcome: 'wrong', reason: 'It is not a web page.' };
  const { status, headers, body } = answer;
  if (body.length === 0 && (status !== 200 || headers['content-type']))
    return { outcome: 'wrong', reason: `It answered with status ${status}, but is empty.` };
  const [, title = ''] =
    /<title[^>]{0,100}>([^<]{0,200})/i.exec(new TextDecoder().decode(body.subarray(0, 16 * KIB))) ??
    [];
  if (
    headers['content-type'] &&
    title.split(/ [|:–—-] /).some((part) => ERROR_TITLE.test(part.trim()))
  )
    return {
      outcome: 'wrong',
      reason: `It answered with status ${status}, but has the title of an error page: “${clip(title.trim())}”.`,
    };
  return answer.isCut
    ? { outcome: 'cut', reason: 'It is larger than 2 MiB, and only that much of it was read.' }
    : { outcome: 'read' };
}
