import { count, formatNumber } from '../../base/text/words.ts';
import type { BotActivity } from '../../evidence/logs/activity.ts';
import { catalogue, lookUp } from '../../robots/crawlers/catalogue.ts';
import type { KnownCrawler, Purpose } from '../../robots/crawlers/types.ts';
import { agentMatchFor, type AgentMatch } from './agent-match.ts';

/** A bot that requested blocked URLs, and that a server rule can refuse. */
export interface Offender {
  name: string;
  match: AgentMatch;
  /** Both count only its own requests. */
  blockedHits: number;
  hits: number;
  /** Why it is not refused by default. Null where it is. */
  caution: string | null;
}

/** Fewer can come from a cached robots.txt, or from someone who borrows the user-agent. */
const MIN_BLOCKED_HITS = 10;
const MIN_BLOCKED_SHARE = 0.1;
const MAX_OFFENDERS = 30;

/** What a site stands to lose by refusing a bot. */
const RISKS: Record<Purpose, string | null> = {
  search: 'Refusing it removes your site from its search results.',
  'ai-training': null,
  'ai-search': 'Refusing it removes your site from its AI search results.',
  'user-fetch': 'Refusing it turns away people who ask an AI assistant for your pages.',
  ads: 'Refusing it can stop your ads.',
  seo: 'It may be an SEO tool that you use.',
  preview: 'Refusing it breaks link previews.',
  tool: 'It may be a service that you use.',
  'ai-other': null,
};
const UNKNOWN_RISK = 'It is not a known bot, and may be your own monitor or payment service.';

const SEARCH_ENGINES = catalogue.filter(({ purpose }) => purpose === 'search');

/** Search engines have more crawlers than the catalogue lists, such as YandexVideo and Google Favicon. */
function isSearchCrawler({ kind, name, headers, isSearchEngine }: BotActivity): boolean {
  if (kind === 'crawler') return isSearchEngine;
  const words = [name, ...headers].flatMap((text) => text.toLowerCase().split(/[^\w-]+/));
  return SEARCH_ENGINES.some(
    (engine) =>
      words.some((word) => word.startsWith(engine.name.toLowerCase())) ||
      name.startsWith(`${engine.operator} `),
  );
}

/** An SEO tool that promises to obey, and does not, is no audit that the site's owner set up. */
function riskOf({ purpose, obeys }: KnownCrawler): string | null {
  return purpose === 'seo' && obeys === 'yes' ? null : RISKS[purpose];
}

/** A search engine's hits on blocked URLs more likely mean that the file was another then. */
export function ignoresRobotsTxt(bot: BotActivity): boolean {
  const { blocked = 0, hits = 0 } = bot.judged?.own ?? {};
  return blocked >= Math.max(MIN_BLOCKED_HITS, hits * MIN_BLOCKED_SHARE) && !isSearchCrawler(bot);
}

function cautionFor(bot: BotActivity): string | null {
  const crawler = bot.kind === 'crawler' ? lookUp(bot.name) : undefined;
  const risk = crawler ? riskOf(crawler) : UNKNOWN_RISK;
  return (
    risk ?? (ignoresRobotsTxt(bot) ? null : 'That is too few to show that it ignores robots.txt.')
  );
}

/** Those refused by default come first. Search engines lag behind a new file, and are left out. */
export function offendersAmong(evidence: readonly BotActivity[]): Offender[] {
  return evidence
    .flatMap((visitor) => {
      const { judged } = visitor;
      if (!judged?.breaches.length || isSearchCrawler(visitor)) return [];
      const blockedHits = judged.own.blocked;
      const { hits } = judged.own;
      return [{ visitor, blockedHits, hits, caution: cautionFor(visitor) }];
    })
    .sort((a, b) => Number(!b.caution) - Number(!a.caution) || b.blockedHits - a.blockedHits)
    .slice(0, MAX_OFFENDERS)
    .flatMap(({ visitor, ...facts }) => {
      const others = evidence.flatMap((other) => (other === visitor ? [] : other.headers));
      const match = agentMatchFor(visitor.name, visitor.headers, others);
      return match ? [{ name: visitor.name, match, ...facts }] : [];
    });
}

export function describeOffender({ blockedHits, hits, caution }: Offender): string {
  const share = `It requested blocked URLs in ${formatNumber(blockedHits)} of ${count(hits, 'hit')}.`;
  return caution ? `${share} ${caution}` : share;
}
