import {
  crawlBudgetOf,
  visitorOf,
  withMediaFrom,
  type CrawlBudget,
} from '../../core/advice/budget/budget.ts';
import type { KnownPaths } from '../../core/advice/budget/patterns.ts';
import { list } from '../../core/base/text/words.ts';
import type { LogFigures } from '../../core/documents/report/extras.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { activityOf, neverCrawled, type BotActivity } from '../../core/evidence/logs/activity.ts';
import type { LogAccount } from '../../core/evidence/logs/log-account.ts';
import { wholeDaysIn } from '../../core/evidence/logs/periods.ts';
import { LISTS_DATE } from '../../core/evidence/logs/published-lists.ts';
import { mergeLogs, type Logs } from '../../core/evidence/logs/read-logs.ts';
import { summarizeLogs, type LogSummary } from '../../core/evidence/logs/summary.ts';
import type { HostTotals, Visitor } from '../../core/evidence/logs/totals.ts';
import { Traffic } from '../../core/evidence/logs/traffic.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import { parse } from '../../core/robots/syntax/parse.ts';
import type { FileContents, FileJobs } from './files.ts';
import { openLogFiles } from './log-files.ts';
import type { SitePaths } from './site-paths.ts';

/** All that the page knows of some logs. Their URLs stay here, and their addresses nowhere. */
export interface LogContents extends FileContents {
  logs: { account: LogAccount; days: number[] }[];
  /** The busiest first. */
  hosts: string[];
  hitsByHost: Map<string, number>;
  /** Those that the logs cover from start to end, and the likeliest for a new file to have gone live on. */
  wholeDays: number[];
  likeliestDay: number | undefined;
  listsDate: string;
  /** Says which of the added logs were here already. */
  notice: string | null;
}

/** What a job needs to test one crawler's requests. */
export interface Question {
  host: string;
  baseline: string;
  text: string;
  crawler: Crawler;
  answers: StoredDraft['patternAnswers'];
  /** `SitePaths`, with an id that lasts as long as they do. */
  paths: { id: string; json: Blob };
}

interface Subject {
  visitor: Visitor | undefined;
  known: KnownPaths;
  sitemap: string[];
}

const MAX_NEVER_CRAWLED = 5000;

export class LogJobs implements FileJobs {
  private merged: Logs = { traffic: new Traffic(), accounts: [] };
  /** The latest result of each kind. The same objects let the URL patterns be used again. */
  private readonly latest = new Map<string, { key: string; value: unknown }>();

  async load(...[files, choices, onProgress]: Parameters<FileJobs['load']>): Promise<LogContents> {
    const { logs, ranges, repeated, hasNew } = await openLogFiles(files, onProgress);
    // Only new logs are refused for having no requests, so that any file can be removed.
    if (hasNew || logs.some(({ account }) => account.lines > 0))
      this.merged = await mergeLogs(logs, { ids: new Set(logs.map(({ id }) => id)) });
    else this.merged.accounts = logs.map(({ account }) => account);
    const wholeDays = wholeDaysIn(logs.map(({ hours }) => hours));
    const lastAdded = Math.max(...logs.map(({ file }) => file.lastModified));
    const newest = logs.flatMap(({ file, hours }) =>
      file.lastModified === lastAdded ? hours.map(([day]) => day) : [],
    );
    const start = wholeDays.findIndex((day) => newest.includes(day));
    const { traffic, accounts } = this.merged;
    return {
      storable: [...logs.map(({ file }) => file), ...ranges],
      unusable: new Map(),
      choices,
      logs: accounts.map((account, index) => ({
        account,
        days: logs[index]?.hours.map(([day]) => day) ?? [],
      })),
      hosts: traffic.rankedHosts(),
      hitsByHost: traffic.hosts,
      wholeDays,
      likeliestDay: wholeDays[start > 0 ? start : Math.ceil(wholeDays.length / 2)],
      listsDate: LISTS_DATE,
      notice:
        repeated.length > 0
          ? `You had already added ${list(repeated)}. No request is counted twice.`
          : null,
    };
  }

  summary(host: string): LogSummary {
    return summarizeLogs(this.totalsFor(host), this.merged.accounts, this.merged.traffic.hosts);
  }

  evidence(host: string, baseline: string, draft: string): BotActivity[] {
    const before = parse(baseline);
    return activityOf(this.totalsFor(host), before, draft === baseline ? before : parse(draft));
  }

  async neverCrawled(
    question: Question,
  ): Promise<{ hasSitemap: boolean; total: number; paths: string[] }> {
    const paths = await this.missedPaths(question);
    return {
      hasSitemap: Boolean(paths),
      total: paths?.length ?? 0,
      paths: paths?.slice(0, MAX_NEVER_CRAWLED) ?? [],
    };
  }

  /** Null where the crawler did not come. Each of `periods` is a list of days. */
  async budget(
    question: Question,
    periods: number[][] = [],
    onProgress?: (percent: number) => void,
  ): Promise<CrawlBudget | null> {
    const { visitor, known } = await this.subjectOf(question);
    const options = {
      answers: question.answers,
      periods: periods.map((days) => new Set(days)),
      onProgress,
    };
    return visitor ? crawlBudgetOf(visitor, parse(question.text), known, options) : null;
  }

  async reportFigures(question: Question): Promise<Pick<LogFigures, 'budget' | 'neverCrawled'>> {
    return {
      budget: (await this.budget(question)) ?? undefined,
      neverCrawled: await this.missedPaths(question),
    };
  }

  private async missedPaths(question: Question): Promise<string[] | undefined> {
    const { visitor, sitemap } = await this.subjectOf(question);
    if (!visitor || sitemap.length === 0) return undefined;
    return neverCrawled(visitor, sitemap, parse(question.baseline), parse(question.text));
  }

  private async subjectOf({ host, crawler, paths }: Question): Promise<Subject> {
    const totals = this.totalsFor(host);
    const site = await this.remembered('paths', paths.id, async () => {
      const read = JSON.parse(await paths.json.text()) as SitePaths;
      const known = {
        protected: new Set(read.protected),
        resources: new Set(read.resources),
        canonicals: new Map(read.canonicals),
      };
      return { known: withMediaFrom(totals, known), sitemap: read.sitemap };
    });
    return { ...site, visitor: visitorOf(totals, crawler) };
  }

  private totalsFor(host: string): HostTotals {
    return this.remembered('totals', host, () => this.merged.traffic.totalsFor(host));
  }

  private remembered<Value>(kind: string, key: string, make: () => Value): Value {
    if (this.latest.get(kind)?.key !== key) this.latest.set(kind, { key, value: make() });
    return this.latest.get(kind)?.value as Value;
  }
}
