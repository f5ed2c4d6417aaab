import type { CrawlBudget } from '../../../advice/budget/budget.ts';
import { describeLeftOut, KIND_NAMES, QUESTION } from '../../../advice/budget/words.ts';
import { code, sentences } from '../../../base/text/message.ts';
import { clip, count, formatNumber } from '../../../base/text/words.ts';
import { MAIN_CRAWLER } from '../../../evidence/lists/judge.ts';
import { spanOf } from '../../../evidence/logs/activity.ts';
import {
  describeErrors,
  describeNeverCrawled,
  formatShare,
} from '../../../evidence/logs/log-words.ts';
import { describeSpan } from '../../../evidence/logs/statuses.ts';
import { bullets, paragraph, section, table, type Block } from '../blocks.ts';
import { savingOf, type Findings } from './summary.ts';

const MAX_PATTERNS = 5;
const MAX_BOTS = 5;

function patternTable({ patterns, hits, suggestions }: CrawlBudget, isApplied: boolean): Block[] {
  const rows = patterns.map((pattern) => {
    const { label, kind, blockedHits, suggestion, isQuestion } = pattern;
    let action = isQuestion ? QUESTION : '';
    if (blockedHits * 2 > pattern.hits) action = 'Blocked';
    else if (isApplied && suggestions[suggestion ?? -1]?.row.isTicked)
      action = 'The new file blocks it';
    return [code(clip(label, 50)), KIND_NAMES[kind], formatShare(pattern.hits, hits), action];
  });
  return table(
    ['URL pattern', 'What it is', `${MAIN_CRAWLER}’s requests`, 'Status'],
    rows,
    MAX_PATTERNS,
  );
}

export function logsSection(findings: Findings): Block[] {
  const { logs, corrected } = findings;
  const bots = logs?.activity.filter(({ judged }) => judged) ?? [];
  if (!logs || bots.length === 0) return [];
  const { activity, budget, neverCrawled } = logs;
  const days = describeSpan(spanOf(activity));
  const hits = bots.reduce((sum, bot) => sum + bot.hits, 0);
  const saving = savingOf(findings);
  const main = bots.find(({ name }) => name === MAIN_CRAWLER)?.judged;
  const rows = bots.map(({ name, purpose, hits: own, unverified, judged }) => [
    clip(name, 40),
    purpose ?? '',
    formatNumber(own) + (unverified ? ` (${formatNumber(unverified)} may be fake)` : ''),
    // Only its own, since anyone can use a bot's name.
    formatNumber(judged?.own.blocked ?? 0),
  ]);
  return section('Crawl budget', [
    paragraph(
      sentences(
        `In the server logs${days && ` of ${days}`}, ${count(bots.length, 'bot')} made ${count(hits, 'request')}.`,
        saving && `The new file would have saved ${saving} of ${MAIN_CRAWLER}’s.`,
        main && describeErrors(MAIN_CRAWLER, main.own.statuses),
        neverCrawled && describeNeverCrawled(MAIN_CRAWLER, neverCrawled.length, activity),
      ),
    ),
    ...(budget ? patternTable(budget, corrected.budgetRules.length > 0) : []),
    ...bullets(
      budget?.suggestions.filter(({ row }) => !row.isTicked).map(describeLeftOut) ?? [],
      1,
    ),
    ...table(['Bot', 'Purpose', 'Requests', 'Hits on blocked URLs'], rows, MAX_BOTS),
  ]);
}
