import { code, say, type Message } from '../../base/text/message.ts';
import type { Field } from '../../robots/readings/fields.ts';

export const FIELD_HELP: Record<Field, { does: Message; heededBy: Message }> = {
  'user-agent': {
    does: say`Names the crawler that the rules below are for. ${code('*')} is every crawler with no group of its own.`,
    heededBy: 'Every crawler that obeys robots.txt supports it.',
  },
  disallow: {
    does: 'Asks crawlers not to crawl URLs that start with this path. With no path, it blocks nothing.',
    heededBy:
      'Every crawler that obeys robots.txt supports it. It does not hide a page or remove it from search.',
  },
  allow: {
    does: 'Makes an exception to a Disallow. The longer rule wins, and Allow wins a tie.',
    heededBy: 'It is part of the standard, and the major search engines support it.',
  },
  sitemap: {
    does: 'Gives the full URL of a sitemap. It belongs to no group, and can be repeated.',
    heededBy: 'Google and other search engines read it.',
  },
  'crawl-delay': {
    does: 'Asks for this many seconds between requests.',
    heededBy:
      'Bing, Yahoo, Anthropic, Ahrefs and others support it. Google, Yandex and Apple don’t.',
  },
  'clean-param': {
    does: 'Names query parameters that don’t change a page, so that its duplicates are merged. It blocks nothing.',
    heededBy: 'It is a Yandex directive, and works anywhere in the file.',
  },
  host: {
    does: 'Used to set a site’s preferred host.',
    heededBy: 'Only Yandex read it, and it is reported to have stopped.',
  },
  'request-rate': {
    does: say`Limits how many pages are crawled in a period of time, as in ${code('1/10s')}.`,
    heededBy: 'SeznamBot is reported to support it. Google doesn’t.',
  },
  'visit-time': {
    does: 'Asks crawlers to come only during these hours, in UTC.',
    heededBy: 'No crawler is confirmed to follow it.',
  },
  noindex: {
    does: say`Used to keep pages out of search results. Use the robots meta tag or the ${code('X-Robots-Tag')} header instead.`,
    heededBy: 'Google stopped reading it in 2019.',
  },
  'content-signal': {
    does: 'States whether pages may be used for search, AI answers or AI training. It blocks nothing.',
    heededBy: 'It is Cloudflare’s proposal, not a standard. Google doesn’t use it.',
  },
  'content-usage': {
    does: 'States whether pages may be used for search or AI training. It blocks nothing.',
    heededBy: 'It is an IETF draft. Google doesn’t use it.',
  },
  license: {
    does: 'Gives the full URL of the site’s license terms, in the RSL format.',
    heededBy: 'It is for crawlers that support RSL. Google doesn’t use it.',
  },
};
