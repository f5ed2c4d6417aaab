import { present } from '../../base/text/message.ts';
import { clip, count, formatDay, formatNumber, list } from '../../base/text/words.ts';
import { MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import type { Sampled } from '../../evidence/logs/refusals.ts';
import {
  blockerIn,
  during,
  hitsIn,
  MIN_REQUESTS,
  nameStatuses,
} from '../../evidence/logs/statuses.ts';
import type { CrawlerAnswers } from '../../evidence/logs/summary.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Evidence } from '../evidence.ts';
import type { AuditRule, Finding } from '../rule.ts';
import { shortfallsWith } from '../site-outcomes.ts';

/** One crawler's case. */
interface Refusal {
  name: string;
  /** `likely` rests on an imitation of the crawler, or on a handful of its requests. */
  state: keyof typeof VERBS;
  fact: string;
  /** It mostly got 5xx. */
  isFailure?: boolean;
  caveat?: string;
  examples: string[];
}

/** The gravest first. */
const VERBS = { certain: 'refuses', likely: 'may be refusing', ended: 'used to refuse' };
const FAILURE_VERBS = {
  certain: 'returns errors to',
  likely: 'may be returning errors to',
  ended: 'used to return errors to',
};
const STATES = Object.keys(VERBS);

function inLogs({ name, refusals }: CrawlerAnswers, file: RobotsFile): Refusal[] {
  if (!refusals) return [];
  const { refused, served, statuses, days, isPartOfLog, hasEnded } = refusals;
  const blocker = blockerIn(ruleSetFor(file, resolveCrawler(name)));
  function allowedOf({ hits, sample }: Sampled): {
    hits: number;
    paths: string[];
    isExact: boolean;
  } {
    const weigh = (urls: Sampled['sample']): number =>
      urls.reduce((sum, [, each]) => sum + each, 0);
    const allowed = sample.filter(([path]) => blocker(path) === 0);
    return {
      hits: Math.round((hits * weigh(allowed)) / (weigh(sample) || 1)),
      paths: allowed.map(([path]) => path),
      isExact: allowed.length === sample.length || weigh(sample) === hits,
    };
  }
  const { hits, paths, isExact } = allowedOf(refused);
  const others = allowedOf(served);
  const all = hits + others.hits;
  const amount =
    isExact && others.isExact
      ? `${formatNumber(hits)} of ${count(all, 'request')}`
      : 'most of the requests';
  // Some days of a long log can look bad by chance, so they need more.
  const isEnough = hits >= MIN_REQUESTS * (isPartOfLog ? 2 : 1);
  if (hits * 2 <= all || !(isEnough || (hits === all && !hasEnded))) return [];
  return [
    {
      name,
      state: hasEnded ? 'ended' : isEnough ? 'certain' : 'likely',
      fact: `In your logs, ${name} got ${nameStatuses(statuses)} for ${amount} that robots.txt allows${days ? `,${during(days)}` : ''}.`,
      isFailure: hitsIn(statuses, (status) => status >= 500) * 2 > hitsIn(statuses),
      caveat: hasEnded
        ? `The latest requests from ${name} were not refused.`
        : isEnough
          ? undefined
          : 'So few requests are not enough to be sure. Check a longer log.',
      examples: paths,
    },
  ];
}

function inSiteCheck(evidence: Evidence, logged: Refusal[]): Refusal[] {
  return shortfallsWith(evidence, 'crawler-refused').map(({ url, agent = '', reason, at }) => ({
    name: clip(agent, 40),
    state: 'likely',
    fact: `The home page is served to us, but not to a request as ${clip(agent, 40)}${at === undefined ? '' : `, on ${formatDay(at)}`}. ${reason}`,
    caveat: logged.some(({ name, state }) => name === agent && state === 'certain')
      ? undefined
      : 'CDNs also refuse requests that only imitate a crawler, as this one did. Confirm it in your server logs.',
    examples: [url],
  }));
}

/** One finding, however many crawlers and sources show it. */
function refusalsIn(evidence: Evidence): Finding[] {
  const { file, logs } = evidence;
  const logged = (logs?.crawlers ?? []).flatMap((crawler) => inLogs(crawler, file));
  const isUrgent = ({ name, state }: Refusal): number =>
    Number(MAIN_ENGINES.includes(name) && state !== 'ended');
  const all = [...logged, ...inSiteCheck(evidence, logged)].sort(
    (a, b) => isUrgent(b) - isUrgent(a) || STATES.indexOf(a.state) - STATES.indexOf(b.state),
  );
  const [first] = all;
  if (!first) return [];
  const { state, fact, examples, isFailure } = first;
  const namesOf = (refusals: Refusal[]): string[] => [...new Set(refusals.map(({ name }) => name))];
  const names = namesOf(all.filter((each) => each.state === state));
  return [
    {
      certainty: 'observed',
      severity:
        state === 'ended' ? 'info' : state === 'certain' && isUrgent(first) ? 'error' : 'warning',
      rank: isUrgent(first) ? RANKS.site : RANKS.otherServices,
      title: `Your server ${(isFailure ? FAILURE_VERBS : VERBS)[state]} ${list(names, 2, 'more')}`,
      message: `${fact} ${isFailure ? 'Search engines drop pages that keep failing.' : 'A firewall or CDN is the likely cause.'}`,
      details: present([
        ...all.slice(1).map((each) => each.fact),
        ...new Set(all.map(({ caveat }) => caveat)),
        logs?.crawlers.some((bot) => bot.isBehindProxy && namesOf(logged).includes(bot.name)) &&
          'The logs do not show the bots’ published IP addresses, so the refused requests may be from fake bots.',
      ]),
      advice: isFailure
        ? 'Look for the cause in your server’s error log, and in the bot settings of your firewall.'
        : undefined,
      subjects: namesOf(all),
      urls: examples,
    },
  ];
}

export const crawlerRefused: AuditRule = {
  code: 'crawler-refused',
  area: 'firewall',
  needs: ['logs', 'site'],
  title: 'Your server refuses a crawler that robots.txt allows',
  advice: 'Check the bot settings of your firewall or CDN.',
  examples: { invalid: { log: '/a,Googlebot,403' }, valid: { log: '/a,Googlebot,200' } },
  check: refusalsIn,
};
