import { expect, test } from 'vitest';
import { describeDisagreements } from '../../../../src/core/effects/verdict/disagreement.ts';
import {
  describeCrawlDelay,
  describeGroups,
} from '../../../../src/core/effects/verdict/verdict-words.ts';
import { explain } from '../../../../src/core/robots/match/explain.ts';
import { findCrawler, parse } from '../../../../src/index.ts';
import { lines, said } from '../../../support/judge.ts';

function ask(text, agent, path) {
  const [file, crawler] = [parse(text), findCrawler(agent)];
  return { file, crawler, explanation: explain(file, crawler, path) };
}

test('says why each rule lost', () => {
  const text = lines('User-agent: *', 'Disallow: /', 'Disallow: /ab', 'Allow: /a*', 'Allow: /*b');
  const { matches } = ask(text, 'Googlebot', '/ab').explanation;
  expect(matches.map(({ line, outcome }) => [line.number, outcome])).toEqual([
    [4, 'wins'],
    [5, 'earlier-wins-tie'],
    [3, 'allow-wins-tie'],
    [2, 'shorter'],
  ]);
});

test('marks the matched parts in the path as it is shown', () => {
  const path = '/%7Eme/x%20y.pdf';
  const { spans } = ask('User-agent: *\nDisallow: /~me/*.pdf$', 'Bingbot', path).explanation;
  expect(spans.map((span) => path.slice(...span))).toEqual(['/%7Eme/', '.pdf']);
});

const GROUPS = lines(
  ...['User-agent: *', 'Crawl-delay: 30', 'Disallow: /'],
  ...['User-agent: Googlebot', 'Crawl-delay: 2', 'Disallow: /a'],
  ...['User-agent: Googlebot', 'Disallow: /b'],
);

test.each([
  [
    'Googlebot',
    GROUPS,
    'named in the groups on line 4 and line 7, which count as one. The `*` rules don’t apply',
  ],
  ['Googlebot-Image', GROUPS, 'No group names Googlebot-Image, so it follows the Googlebot groups'],
  ['Bingbot', GROUPS, 'follows the `*` group on line 1'],
  ['AdsBot-Google', GROUPS, 'it ignores the `*` rules'],
  ['Bingbot', '', 'there is no `*` group'],
])('says which group applies to %s', (agent, text, words) => {
  const { file, crawler, explanation } = ask(text, agent, '/');
  expect(said(describeGroups(file, crawler, explanation.selection))).toContain(words);
});

test.each([
  ['Googlebot', /line 5 asks for 2 seconds.*ignores Crawl-delay/],
  ['ClaudeBot', /line 2 asks for 30 seconds.*follows it\./],
  ['Bingbot', /wait 20 seconds at most/],
  ['GPTBot', /not known/],
])('says whether %s heeds the Crawl-delay', (agent, words) => {
  const { crawler, explanation } = ask(GROUPS, agent, '/');
  expect(said(describeCrawlDelay(crawler, explanation.selection))).toMatch(words);
});

test.each([
  ['User-agent: *\nDisalow: /', 'Googlebot', '/', 'spelling `Disalow` on line 2'],
  ['User-agent: *\nDisallow /', 'Bingbot', '/', 'missing colon on line 2'],
  ['User-agent: MJ12bot\nDisallow: /', 'MJ12bot', '/', '`MJ12bot` on line 1 as `MJ`'],
  ['User-agent: *\nDisallow: /a b', 'Googlebot', '/a%20b', 'space on line 2'],
  ['User-agent: *\nDisallow: /~a', 'Googlebot', '/%7Ea', 'escape'],
  ['User-agent: *\nDisallow: /\nAllow: /index.html', 'Googlebot', '/', 'index page on line 3'],
  [
    'User-agent: *\nAllow: /a\nUser agent: b\nDisallow: /',
    'Googlebot',
    '/',
    '`User agent` on line 3',
  ],
])('names the cause where the readings disagree: %j', (text, agent, path, words) => {
  const { file, crawler, explanation } = ask(text, agent, path);
  expect(said(describeDisagreements(file, crawler, explanation.verdict.path)[0].message)).toContain(
    words,
  );
});

test.each([
  [
    'User-agent: *\nDissallow: /cart\nUser-agent: Googlebot\nDisallow /sale\nUser-agent: b\nDisallow: /stats\n',
    'the missing colon on line 4',
  ],
  [
    'User-agent: Googlebot\nDisallow: /x\nDissallow: /y\nUser agent: b\nDisallow: /stats\nDisalow: /z\n',
    'User agent on line 4',
  ],
  [
    'User agent: Googlebot\nDisallow: /x\nUser-agent: b\nDisallow: /y\nUser-agent: Googlebot\nDisallow /stats\nDisalow: /z\n',
    'the missing colon on line 6',
  ],
])('a disagreement names the typo that causes it, and no other: %j', (text, words) => {
  const [{ message }] = describeDisagreements(parse(text), findCrawler('Applebot'), '/stats');
  expect(said(message).replaceAll('`', '')).toContain(words);
});
