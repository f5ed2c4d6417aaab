export { findCrawler } from './crawlers/find.ts';
export { createMatcher } from './engine/matcher.ts';
export { parse, type RobotsFile } from './engine/parse.ts';
export type { Crawler, Verdict } from './engine/types.ts';
export { InvalidUrlError } from './engine/url.ts';
