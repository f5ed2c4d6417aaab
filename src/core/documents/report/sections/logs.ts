import {
  describeLeftOut,
  describeQuestion,
  KIND_NAMES,
  titleOfSuggestion,
} from '../../../advice/budget/words.ts';
import { code, present, say, sentences, type Message } from '../../../base/text/message.ts';
import { clip, count, formatNumber } from '../../../base/text/words.ts';
import { MAIN_ENGINES } from '../../../effects/access/site-blocks.ts';
import { MAIN_CRAWLER } from '../../../evidence/lists/judge.ts';
import { spanOf, type BotActivity } from '../../../evidence/logs/activity.ts';
import {
  describeBreach,
  describeErrors,
  describeNeverCrawled,
  describeOthersHits,
  describeStatuses,
  EVIDENCE_NOTE,
  formatBytes,
  formatShare,
  loggedUrl,
} from '../../../evidence/logs/log-words.ts';
import { describeSpan, hitsIn, isError } from '../../../evidence/logs/statuses.ts';
import type { Evidence } from '../../../problems/evidence.ts';
import { bullets, footnote, paragraph, section, subsection, table, type Block } from '../blocks.ts';
import type { LogFigures } from '../extras.ts';

const MAX_BOTS_WITH_BREACHES = 8;
const MAX_URLS = 10;
const MAX_PATTERNS = 8;

type Bot = BotActivity & { judged: NonNullable<BotActivity['judged']> };

function sum(bots: Bot[], amountOf: (bot: Bot) => number): number {
  return bots.reduce((total, bot) => total + amountOf(bot), 0);
}

function describeSaving(bots: Bot[]): Message | null {
  const hits = sum(bots, ({ judged }) => judged.saved.hits);
  const bytes = sum(bots, ({ judged }) => judged.saved.bytes);
  const all = sum(bots, ({ judged }) => judged.own.hits);
  if (hits === 0) return null;
  const engines = bots.filter(({ name }) => MAIN_ENGINES.some((engine) => engine === name));
  const fromSearch = sum(engines, ({ judged }) => judged.saved.hits);
  return sentences(
    `The changes would have blocked ${count(hits, 'request')}${bytes > 0 ? ` and ${formatBytes(bytes)}` : ''}, which is ${formatShare(hits, all)} of the bots’ own requests.`,
    fromSearch > 0 &&
      `Google and Bing made ${formatNumber(fromSearch)} of them. Those are a loss, and no saving, where the URLs belong in search.`,
  );
}

function rowOf(bot: Bot): string[] {
  const { name, purpose, hits, bytes, unverified } = bot;
  const { blocked, saved, own } = bot.judged;
  const others = describeOthersHits(bot);
  const errors = hitsIn(own.statuses, isError);
  return [
    clip(name, 40),
    purpose ?? '',
    formatNumber(hits),
    unverified ? formatNumber(unverified) : '',
    errors > 0 ? `${formatNumber(errors)} (${formatShare(errors, hitsIn(own.statuses))})` : '',
    bytes > 0 ? formatBytes(bytes) : '',
    formatNumber(blocked) + (others ? ` (${others})` : ''),
    saved.hits > 0 ? `${formatNumber(saved.hits)} (${formatShare(saved.hits, own.hits)})` : '',
  ];
}

function statusBlocks(bots: Bot[]): Block[] {
  const items = bots.map(({ name, judged: { own } }) => {
    const errors = describeErrors(clip(name, 40), own.statuses);
    const isListed = MAIN_ENGINES.includes(name) && own.statuses.length > 0;
    return isListed
      ? sentences(errors, `${name}’s statuses are ${describeStatuses(own.statuses)}.`)
      : errors;
  });
  return bullets(present(items));
}

function neverCrawledBlocks({ activity, neverCrawled }: LogFigures): Block[] {
  if (!neverCrawled) return [];
  const { length } = neverCrawled;
  return [
    paragraph(describeNeverCrawled(MAIN_CRAWLER, length, activity)),
    ...bullets(neverCrawled.slice(0, MAX_URLS).map(loggedUrl), MAX_URLS, length),
  ];
}

function breachBlocks(bots: Bot[]): Block[] {
  const items = bots.flatMap(({ name, judged: { breaches } }) =>
    breaches
      .slice(0, 1)
      .map((breach) =>
        sentences(
          say`${clip(name, 40)}: ${describeBreach(breach, code(breach.text))}`,
          breaches.length > 1 && `It went against ${count(breaches.length - 1, 'other rule')} too.`,
        ),
      ),
  );
  return items.length > 0
    ? [...bullets(items, MAX_BOTS_WITH_BREACHES), footnote(EVIDENCE_NOTE)]
    : [];
}

function patternBlocks({ budget }: LogFigures): Block[] {
  if (!budget?.patterns.length) return [];
  const { patterns, notes } = budget;
  const hitsOf = (some: typeof patterns): number => some.reduce((all, { hits }) => all + hits, 0);
  const shareOf = (hits: number): string =>
    `${formatNumber(hits)} (${formatShare(hits, hitsOf(patterns))})`;
  const rows = patterns.slice(0, MAX_PATTERNS).map((pattern) => {
    const { label, kind, hits, urls, protectedUrls, statuses, blockedHits } = pattern;
    return [
      loggedUrl(label),
      KIND_NAMES[kind],
      shareOf(hits),
      formatNumber(urls),
      protectedUrls > 0 ? formatNumber(protectedUrls) : '',
      statuses.length === 1 ? String(statuses[0]?.[0]) : describeStatuses(statuses, 2),
      blockedHits > 0 ? formatShare(blockedHits, hits) : '',
    ];
  });
  const rest = patterns.slice(MAX_PATTERNS);
  if (rest.length > 0)
    rows.push([count(rest.length, 'smaller pattern'), '', shareOf(hitsOf(rest)), '', '', '', '']);
  const head = [
    'URL pattern',
    'What it is',
    'Requests',
    'URLs',
    'Important URLs',
    'Statuses',
    'Blocked',
  ];
  return [...table(head, rows), ...notes.map((note) => paragraph(note))];
}

function suggestionBlocks({ budget }: LogFigures): Block[] {
  if (!budget) return [];
  const taken = budget.suggestions.filter(({ row }) => row.isTicked);
  const rules = taken.flatMap((suggestion): Block[] => [
    paragraph(
      say`${titleOfSuggestion(suggestion)}: blocking this would have saved ${count(suggestion.hits, 'request')}.`,
    ),
    { kind: 'edits', edits: [{ place: 'Add', removed: [], added: suggestion.rules }] },
  ]);
  return [
    ...(taken.length > 0 ? [paragraph(sentences(...budget.cautions)), ...rules] : []),
    ...bullets(budget.suggestions.filter(({ row }) => !row.isTicked).map(describeLeftOut)),
    ...bullets(budget.patterns.filter(({ isQuestion }) => isQuestion).map(describeQuestion)),
  ];
}

export function logsSection({ baseline }: Evidence, figures: LogFigures): Block[] {
  const { activity, listsDate } = figures;
  const bots = activity.flatMap(({ judged, ...bot }) => (judged ? { ...bot, judged } : []));
  if (bots.length === 0) return [];
  const days = describeSpan(spanOf(activity));
  const hits = sum(bots, (bot) => bot.hits);
  return section('Bot activity', [
    paragraph(
      sentences(
        `In the server logs${days && ` of ${days}`}, ${count(bots.length, 'bot')} made ${count(hits, 'request')}.`,
        describeSaving(bots),
      ),
    ),
    ...table(
      [
        'Bot',
        'Purpose',
        'Hits',
        'From other IP addresses',
        'Errors (4xx, 5xx)',
        'Bytes',
        'Hits on blocked URLs',
        'Requests saved',
      ],
      bots.map(rowOf),
    ),
    footnote(
      sentences(
        `Hits count requests with the bot’s user-agent. Blocked URLs are those that ${baseline ? 'were blocked before the changes' : 'this file blocks'}.`,
        bots.some(({ unverified }) => unverified) &&
          `Other IP addresses are those that the bot’s operator had not published on ${listsDate}. Such hits can come from fake bots.`,
      ),
    ),
    ...subsection('What the server answered', statusBlocks(bots)),
    ...subsection('Sitemap URLs that were never crawled', neverCrawledBlocks(figures)),
    ...subsection('Bots that crawled blocked URLs', breachBlocks(bots)),
    ...subsection(`Where ${MAIN_CRAWLER}’s requests go`, patternBlocks(figures)),
    ...subsection(
      `Rules that would save ${MAIN_CRAWLER}’s crawl budget`,
      suggestionBlocks(figures),
    ),
  ]);
}
