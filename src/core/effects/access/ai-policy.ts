import { catalogue, crawlersFor, isAiCrawler } from '../../robots/crawlers/catalogue.ts';
import { TRAINING_OPT_OUT } from '../../robots/crawlers/data/ai.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { outlineOf, type Group } from '../../robots/readings/groups.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { settingsOf } from '../../robots/readings/settings.ts';
import { standard } from '../../robots/readings/standard.ts';
import { preferencesIn } from '../../robots/syntax/field-values.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { gapToSearch, isMostlyBlocked, searchAccessIn } from './search-access.ts';
import { isFullyBlocked } from './site-blocks.ts';

export const AI_USES = ['ai-training', 'ai-search', 'user-fetch'] as const;

export type AiUse = (typeof AI_USES)[number];

/** Each signal's key for a use, and its words for yes and no. One key covers both kinds of answer. */
export const SIGNAL_KEYS = {
  'content-signal': { training: 'ai-train', answers: 'ai-input', yes: 'yes', no: 'no' },
  'content-usage': { training: 'train-ai', answers: 'ai-use', yes: 'y', no: 'n' },
} as const;

export const SIGNAL_FIELDS = ['content-signal', 'content-usage'] as const;

export function signalsIn(groups: readonly Group[]): Line[] {
  return groups
    .flatMap(settingsOf)
    .filter(({ key }) => SIGNAL_FIELDS.some((field) => field === key));
}

/** What a file says about one use, by its groups and its signals together. */
interface Stance {
  /** `allow` is exactly the access that search engines have. `mixed` is anything between the two. */
  choice: 'allow' | 'block' | 'mixed';
  /** Of the `total` crawlers of that purpose, those blocked from the whole site. */
  blocked: number;
  total: number;
  /** Blocked from all but some paths, unlike search engines. */
  mostlyBlocked: number;
  /** Otherwise blocked from URLs that search engines can crawl. */
  narrower: number;
  /** Not mostly blocked, and able to crawl URLs that search engines cannot. */
  wider: number;
  /** What its signals for the whole site say. */
  signal: 'yes' | 'no' | 'both' | null;
}

export type AiPolicy = Record<AiUse, Stance> & { hasOptOut: boolean };

function signalOn(file: RobotsFile, topic: 'training' | 'answers'): Stance['signal'] {
  const lines = outlineOf(file, standard)
    .groups.flatMap(settingsOf)
    .filter(({ value }) => !/^\/\S/.test(value));
  const answers = SIGNAL_FIELDS.flatMap((field) => {
    const words = SIGNAL_KEYS[field];
    const values = lines
      .flatMap(({ key, value }) => (key === field ? preferencesIn(field, value.toLowerCase()) : []))
      .flatMap(([key, value]) => (key === words[topic] ? value : []));
    return (['yes', 'no'] as const).filter((answer) => values.includes(words[answer]));
  });
  return new Set(answers).size > 1 ? 'both' : (answers[0] ?? null);
}

function stanceOn(file: RobotsFile, use: AiUse): Stance {
  const { named: crawlers } = crawlersFor(use);
  const admitted = crawlers.filter((crawler) => !isFullyBlocked(file, crawler));
  const blocked = crawlers.length - admitted.length;
  const [access] = searchAccessIn(file);
  const limited = admitted.filter((crawler) => gapToSearch(file, crawler).missing);
  const isSiteOpen = access && !isMostlyBlocked(file, access.engine);
  const nearlyBlocked = limited.filter((crawler) => isSiteOpen && isMostlyBlocked(file, crawler));
  const mostlyBlocked = nearlyBlocked.length;
  const wider = admitted
    .filter((crawler) => !nearlyBlocked.includes(crawler))
    .filter((crawler) =>
      access ? gapToSearch(file, crawler).extra : !crawler.fetchesNothing,
    ).length;
  const signal = signalOn(file, use === 'ai-training' ? 'training' : 'answers');
  const isBlocked = blocked === crawlers.length && (signal === null || signal === 'no');
  const isAllowed = blocked + limited.length + wider === 0 && (signal === null || signal === 'yes');
  return {
    choice: isBlocked ? 'block' : isAllowed ? 'allow' : 'mixed',
    blocked,
    total: crawlers.length,
    mostlyBlocked,
    narrower: limited.length - mostlyBlocked,
    wider,
    signal,
  };
}

export function readAiPolicy(file: RobotsFile): AiPolicy {
  return {
    'ai-training': stanceOn(file, 'ai-training'),
    'ai-search': stanceOn(file, 'ai-search'),
    'user-fetch': stanceOn(file, 'user-fetch'),
    hasOptOut: isFullyBlocked(file, resolveCrawler(TRAINING_OPT_OUT)),
  };
}

/** The groups in which an AI crawler that may fetch pages would look for signals. */
export function groupsReadByAi(file: RobotsFile): Group[][] {
  const readers = catalogue.filter(
    (crawler) =>
      isAiCrawler(crawler) &&
      crawler.reading !== 'yandex' &&
      !crawler.fetchesNothing &&
      !isFullyBlocked(file, crawler),
  );
  const selections = readers.map(
    (crawler) => selectGroups(file, { ...crawler, reading: 'standard' }).groups,
  );
  return [
    ...new Map(
      selections
        .filter(({ length }) => length > 0)
        .map((groups) => [groups.map(({ firstLine }) => firstLine).join(), groups]),
    ).values(),
  ];
}
