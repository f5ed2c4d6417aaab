export { compare, type Comparison } from './changes/compare.ts';
export { tidy } from './edits/tidy/tidy.ts';
export { findCrawler } from './crawlers/find.ts';
export { createMatcher } from './engine/matcher.ts';
export { parse, type RobotsFile } from './engine/parse.ts';
export type { Crawler, Verdict } from './engine/types.ts';
export { InvalidUrlError } from './engine/url.ts';
export { fix } from './lint/fix.ts';
export { lint, type Finding } from './lint/lint.ts';
