import { groupBy } from '../../base/memo.ts';
import { crawlersFor, isKnown, nameOf } from '../../robots/crawlers/catalogue.ts';
import { everyone, isUnlisted, wellKnownFirst } from '../../robots/crawlers/everyone.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { defaultBlock } from '../../robots/proof/site-state.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { assetFolderOf } from '../url-kinds.ts';
import { commonSamplesUnder, ownSamplesOf, samplesIn, type NeededKind } from '../url-samples.ts';
import type { Entry } from './entries.ts';
import { contrastOf, summarizer, type Contrast, type RuleSummary } from './rule-summary.ts';

export const AUDIENCES = [
  'google',
  'bing',
  'ai-search',
  'ai-training',
  'link-previews',
  'others',
] as const;

/** Some crawlers that a file treats alike, as plain data. */
export interface Treatment {
  state: RuleSummary['state'];
  entries: Entry[];
  /** The best known first. */
  crawlers: string[];
  /** It holds for every crawler that the file does not name. */
  hasUnlisted: boolean;
  /** None of them follows the `*` group. */
  ignoreStar: boolean;
  /** The lines that block the site for them. */
  lines: number[];
  contrast: Contrast | null;
}

/** How one kind of file fares. `line` blocks all or some of them. */
export type FileAccess =
  { state: 'allowed' | 'seen-allowed' } | { state: 'blocked' | 'partly'; line: number };

/** One row of "Who can crawl what". */
export interface AccessRow {
  audience: (typeof AUDIENCES)[number];
  /** That of the audience's main crawler. */
  usual: Treatment;
  others: Treatment[];
  /** Null where the audience has no use for them. */
  resources: FileAccess | null;
  images: FileAccess | null;
}

function audienceOf(crawler: Crawler): AccessRow['audience'] {
  if (!isKnown(crawler)) return 'others';
  const { purpose, operator, name } = crawler;
  if (purpose === 'search' && operator === 'Google') return 'google';
  if (name === 'Bingbot') return 'bing';
  if (purpose === 'preview') return 'link-previews';
  const isCounted =
    (purpose === 'ai-search' || purpose === 'ai-training') &&
    crawlersFor(purpose).named.includes(crawler);
  return isCounted ? purpose : 'others';
}

function accessTo(kinds: readonly NeededKind[], set: RuleSet): FileAccess {
  const lineOf = (rule: Rule): number => rule.source?.number ?? 1;
  const general = samplesIn('', kinds)
    .map(({ shape }) => set.winner(shape))
    .find((rule) => rule?.blocks);
  const blockers = set.rules.filter(
    (rule) =>
      rule.blocks &&
      [...ownSamplesOf(rule), ...commonSamplesUnder(rule)].some(
        ({ kind, shape }) => kinds.includes(kind) && set.winner(shape) === rule,
      ),
  );
  const whole = general ?? blockers.find(({ pattern }) => assetFolderOf(pattern));
  if (whole) return { state: 'blocked', line: lineOf(whole) };
  return blockers[0] ? { state: 'partly', line: lineOf(blockers[0]) } : { state: 'allowed' };
}

export function accessTable(file: RobotsFile): AccessRow[] {
  const budget = new Budget();
  const summarize = summarizer(file, budget);
  const byAudience = groupBy(
    wellKnownFirst(everyone(file)).filter(
      (crawler) =>
        !(isKnown(crawler) && crawler.retired) || selectGroups(file, crawler).basis === 'named',
    ),
    audienceOf,
  );
  return AUDIENCES.flatMap((audience): AccessRow[] => {
    const members = byAudience.get(audience) ?? [];
    const lead = members.find(isUnlisted) ?? members[0];
    if (!lead) return [];
    const bySummary = summarize([...new Set([lead, ...members])]);
    const [usual] = bySummary.keys();
    if (!usual) return [];
    const treatmentOf = (summary: RuleSummary, crawlers: Crawler[]): Treatment => {
      const contrast = summary === usual ? null : contrastOf(summary, usual, budget);
      const lines = crawlers.flatMap(
        (crawler) => defaultBlock(ruleSetFor(file, crawler))?.source?.number ?? [],
      );
      return {
        state: summary.state,
        entries: contrast ? [] : summary.entries,
        crawlers: crawlers.filter((crawler) => !isUnlisted(crawler)).map(nameOf),
        hasUnlisted: crawlers.some(isUnlisted),
        ignoreStar: crawlers.every(
          (crawler) => selectGroups(file, crawler).basis === 'star-ignored',
        ),
        lines: summary.state === 'undescribed' ? [] : [...new Set(lines)],
        contrast,
      };
    };
    const imageCrawler = audience === 'google' ? resolveCrawler('Googlebot-Image') : lead;
    const rendersPages = ['google', 'bing', 'ai-search'].includes(audience);
    return [
      {
        audience,
        usual: treatmentOf(usual, bySummary.get(usual) ?? []),
        others: [...bySummary].flatMap(([summary, crawlers]) =>
          summary === usual ? [] : treatmentOf(summary, crawlers),
        ),
        resources: rendersPages ? accessTo(['css', 'javascript'], ruleSetFor(file, lead)) : null,
        images:
          rendersPages || audience === 'link-previews'
            ? accessTo(['image'], ruleSetFor(file, imageCrawler))
            : null,
      },
    ];
  });
}

/** For a site whose pages were seen to get their CSS and JavaScript. That outranks the guess from a folder's name. */
export function withCodeAllowed(rows: AccessRow[]): AccessRow[] {
  const lineOf = ({ resources }: AccessRow): number | undefined =>
    resources && 'line' in resources ? resources.line : undefined;
  const harmless = rows
    .filter(({ audience }) => audience === 'google' || audience === 'bing')
    .flatMap((row) => lineOf(row) ?? []);
  return rows.map((row) =>
    harmless.includes(lineOf(row) ?? 0) ? { ...row, resources: { state: 'seen-allowed' } } : row,
  );
}
