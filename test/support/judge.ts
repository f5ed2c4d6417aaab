import { createMatcher, parse } from '../../src/index.ts';

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** A verdict in brief, such as "blocked 3" or "allowed". */
export function brief({ allowed, line }) {
  return `${allowed ? 'allowed' : 'blocked'}${line === null ? '' : ` ${line}`}`;
}

export function judge(text, url, reading = 'google', crawler = {}) {
  return brief(createMatcher(parse(text), { tokens: ['FooBot'], reading, ...crawler })(url));
}
