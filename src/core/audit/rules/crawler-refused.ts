import { MAIN_ENGINES } from '../../analysis/site-blocks.ts';
import { RANKS } from '../../analysis/ranks.ts';
import { resolveCrawler } from '../../crawlers/find.ts';
import { homePageOf, isRefusal } from '../../formats/site-check.ts';
import { createMatcher } from '../../match/matcher.ts';
import { clip, list } from '../../text/words.ts';
import { siteCheckIn } from '../evidence.ts';
import { isIntended, type AuditRule } from '../problem.ts';

/** A site that refuses every request has told nothing about crawlers, and the sources say so. */
export const crawlerRefused: AuditRule = (evidence) => {
  const { file, host, staging } = evidence;
  const check = siteCheckIn(evidence);
  const home = homePageOf(check);
  if (!check || !home || isRefusal(home) || staging.includes(host)) return [];
  const refused = check.probes.filter(
    (probe) =>
      isRefusal(probe) && createMatcher(file, resolveCrawler(probe.agent))(home.url).allowed,
  );
  const [first] = refused;
  if (!first || isIntended(file, null, 'crawler-refused')) return [];
  const names = refused.map(({ agent }) => clip(agent, 40));
  const isSearch = names.some((name) => MAIN_ENGINES.includes(name));
  return [
    {
      code: 'crawler-refused',
      severity: 'warning',
      rank: isSearch ? RANKS.site : RANKS.otherServices,
      title: `Your server may be refusing ${list(names, 2, 'more')}`,
      message: `robots.txt allows the home page, but a request as ${names[0]} got ${first.isChallenge ? 'a challenge page' : `status ${first.status}`}. A firewall or CDN is the likely cause.`,
      details: [
        'CDNs also refuse requests that only imitate a crawler, as this one did. Confirm it in your server logs.',
      ],
      advice: 'Check the bot settings of your firewall or CDN.',
      lines: [],
      count: refused.length,
      examples: [home.url],
    },
  ];
};
