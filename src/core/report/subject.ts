import type { KnownUrls } from '../analysis/known-urls.ts';
import type { Check } from '../formats/check.ts';
import type { ListDigest } from '../lists/digest.ts';
import type { BotActivity } from '../logs/activity.ts';
import type { LogAccount } from '../logs/read-logs.ts';
import type { Suggestion } from '../logs/waste/suggest.ts';
import type { RobotsFile } from '../syntax/parse.ts';

export interface LogDigest {
  /** Judged by the baseline, or by the file where there is none. */
  evidence: BotActivity[];
  accounts: LogAccount[];
  listsDate: string;
  /** For `REPORT_CRAWLER`. */
  suggestions: Suggestion[];
}

/** A report's URLs and suggestions are for the crawler that matters most, whatever was tested last. */
export const REPORT_CRAWLER = 'Googlebot';

/** What a report is about. */
export interface Subject {
  /** The site's host or, where that is not known, the name of the file or draft. */
  name: string;
  /** In milliseconds since 1970. */
  time: number;
  file: RobotsFile;
  /** Null where there is none, or it is the same text. */
  baseline: { file: RobotsFile; label: string } | null;
  checks: Check[];
  list: ListDigest | null;
  known: KnownUrls | null;
  logs: LogDigest | null;
}
