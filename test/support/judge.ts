import { plainText } from '../../src/core/base/text/message.ts';
import { createMatcher, parse } from '../../src/index.ts';

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** A verdict in brief, such as "blocked 3" or "allowed". */
export function brief({ allowed, line }) {
  return `${allowed ? 'allowed' : 'blocked'}${line === null ? '' : ` ${line}`}`;
}

export function judge(text, url, reading = 'google', crawler = {}) {
  return brief(createMatcher(parse(text), { tokens: ['FooBot'], reading, ...crawler })(url));
}

/** Whether each URL is allowed, for each crawler, as one string to compare. */
export function allowances(text, crawlers, urls) {
  const file = parse(text);
  return crawlers
    .map((crawler) => {
      const match = createMatcher(file, crawler);
      return `${crawler.tokens[0]} ${crawler.reading} ${urls.map((url) => Number(match(url).allowed)).join('')}`;
    })
    .join('\n');
}

/** A message as a terminal shows it. */
export const said = (message) => message && plainText(message);
