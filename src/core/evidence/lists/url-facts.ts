import { code, say, type Message } from '../../base/text/message.ts';
import { clip, count } from '../../base/text/words.ts';
import { readable } from '../../effects/phrases.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { hostOf } from '../../robots/match/url.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { latestCheckOf, refusedProbesOf } from '../site/site-check.ts';
import type { SiteCheck } from '../site/stored-check.ts';
import { isOnHost } from './hosts.ts';
import type { Judgement } from './judge.ts';
import { tagNamesOf } from './robots-tag.ts';
import { UrlList } from './url-list.ts';

/** Something that is known of a URL, besides its verdict. */
export interface UrlFact {
  /** Completes "Allowed, but …", where being allowed is not enough. */
  but?: string;
  message: Message;
}

function refusalOf(check: SiteCheck | null, name: string): UrlFact | null {
  return refusedProbesOf(check).some(({ agent }) => agent === name)
    ? {
        but: 'a firewall may refuse it',
        message: `The home page refused a request with ${name}’s user-agent. Firewalls also refuse imitations, so confirm it in your logs.`,
      }
    : null;
}

/** What a site check or a crawl export saw at a URL, worst first. `site` is an origin or a host. */
export function factsOfUrl(
  list: UrlList,
  siteChecks: readonly SiteCheck[],
  { lines }: Judgement,
  crawler: Crawler,
  site: string,
  path: string,
): UrlFact[] {
  const host = hostOf(site);
  const name = clip(nameOf(crawler), 40);
  const row = list.paths.findIndex(
    (each, index) => each === path && isOnHost(list.sites[index] ?? '', host),
  );
  const { status, noindex, redirect } = list.facts.get(row) ?? {};
  const isBlocked = (index: number): boolean => (lines[index] ?? 0) < 0;
  const tagNames = tagNamesOf(crawler);
  const lacking = [...list.facts].flatMap(([index, { loadedBy }]) =>
    isBlocked(index) && loadedBy?.includes(row) ? (list.paths[index] ?? '') : [],
  );
  const shown = (target = ''): Message => code(clip(readable(target), 200));
  const facts = [
    refusalOf(latestCheckOf(siteChecks, host), name),
    noindex?.some((tag) => tagNames.has(tag)) && {
      but: 'the page says noindex',
      message: isBlocked(row)
        ? `The page has a noindex tag or header, which ${name} can’t see while it is blocked. The URL can stay in search results.`
        : 'A noindex tag or header keeps this page out of search results.',
    },
    (status ?? redirect) !== undefined &&
      (redirect
        ? {
            message: say`It redirects with ${status ? `status ${status}` : 'a meta refresh'} to ${shown(redirect.site + redirect.path)}.`,
          }
        : {
            but: status && status >= 400 ? `the page has status ${status}` : undefined,
            message: `It answered with status ${status} when it was checked.`,
          }),
    lacking.length > 0 &&
      !isBlocked(row) && {
        but: `${count(lacking.length, 'of its files is', 'of its files are')} blocked`,
        message: say`${name} can’t load ${count(lacking.length, 'file')} that this page uses, such as ${shown(lacking[0])}.`,
      },
  ];
  return facts.flatMap((fact) => fact || []);
}
