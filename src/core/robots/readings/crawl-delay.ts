import type { Selection } from './select.ts';
import { settingLines } from './settings.ts';

export interface CrawlDelay {
  line: number;
  /** Null where the value is no number. */
  seconds: number | null;
}

export function delaySeconds(value: string): number | null {
  return /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(value) ? Number(value) : null;
}

export function crawlDelayOf(selection: Selection): CrawlDelay | null {
  const [line] = settingLines(selection, 'crawl-delay');
  return line ? { line: line.number, seconds: delaySeconds(line.value) } : null;
}
