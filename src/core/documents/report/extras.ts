import type { CrawlBudget } from '../../advice/budget/budget.ts';
import type { BotActivity } from '../../evidence/logs/activity.ts';
import type { Problem } from '../../problems/result.ts';
import type { ReportDetails } from '../stored/case.ts';

/** What the logs show of the file's host. Their cautions are part of the evidence. */
export interface LogFigures {
  /** Tested against the baseline, or against the file where there is none. */
  activity: BotActivity[];
  /** This and the rest are for `MAIN_CRAWLER`. */
  budget?: CrawlBudget;
  /** The allowed sitemap paths that it never requested. Left out with no sitemap, or where it did not come. */
  neverCrawled?: string[];
}

/** What a report holds beyond the audit. */
export interface ReportExtras {
  /** The name of the file or draft, for where the host is not known. */
  name: string;
  /** In milliseconds since 1970. */
  time: number;
  logs?: LogFigures | null;
  details?: ReportDetails;
}

/** Tells a problem from the others of its audit, and lasts while lines move and counts change. */
export function keyOfProblem({ code, severity, rank, examples }: Problem): string {
  return [code, severity, rank, ...examples.slice(0, 1)].join(' ');
}
