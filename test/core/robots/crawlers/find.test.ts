import { expect, test } from 'vitest';
import { catalogue } from '../../../../src/core/robots/crawlers/catalogue.ts';
import { findCrawler } from '../../../../src/index.ts';

const CHROME =
  'Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36';

test.each([
  [' GOOGLEBOT ', ['Googlebot']],
  ['Googlebot-Image/1.0', ['Googlebot-Image', 'Googlebot']],
  ['bingbot 2.0', ['Bingbot', 'msnbot']],
  ['User-Agent: Applebot', ['Applebot', 'Googlebot']],
  [`${CHROME} (compatible; Googlebot/2.1; +http://www.google.com/bot.html)`, ['Googlebot']],
  [
    `${CHROME} (compatible; AdsBot-Google-Mobile; +http://www.google.com/mobile/adsbot.html)`,
    ['AdsBot-Google-Mobile'],
  ],
  [
    'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.1; +https://openai.com/gptbot',
    ['GPTBot'],
  ],
  ['Mozilla/5.0 (compatible; adidxbot/2.0; +http://www.bing.com/bingbot.htm)', ['AdIdxBot']],
  [
    'Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)',
    ['Slurp'],
  ],
  [
    'Mozilla/5.0 (Macintosh) Version/17.4 Safari/605.1.15 (Applebot/0.1; +http://www.apple.com/go/applebot)',
    ['Applebot', 'Googlebot'],
  ],
  [
    'Mozilla/5.0 (compatible; archive.org_bot +http://archive.org/details/archive.org_bot)',
    ['archive.org_bot'],
  ],
  ['Screaming Frog SEO Spider/19.0', ['Screaming Frog SEO Spider', 'Googlebot']],
  ['Sogou web spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)', ['Sogou web spider']],
  ['Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)', ['Slackbot-LinkExpanding']],
  ['Mozilla/5.0 (compatible; MJ12bot/v1.4.8; http://mj12bot.com/)', ['MJ12bot']],
])('finds %s', (name, tokens) => {
  expect(findCrawler(name).tokens).toEqual(tokens);
});

test.each([
  ['FooBot', 'FooBot'],
  ['FooBot/1.2', 'FooBot'],
  ['Googlebot-Imitation', 'Googlebot-Imitation'],
  ['constructor', 'constructor'],
  ['ChatBot (like TwitterBot)', 'ChatBot'],
  ['Mozilla/5.0 (compatible; Foo/1.0; +http://foo.example/googlebot)', 'Foo'],
  [`${CHROME} FooCrawler/2`, 'FooCrawler'],
  [CHROME, 'Mozilla'],
  [`${CHROME} Code/1.85.1 Cursor/2 Electron/25`, 'Mozilla'],
  ['Mozilla/5.0 (compatible; Acme Spider/1.0)', 'Acme Spider'],
  ['Mozilla/5.0 (compatible; Acme/1.0; Spider; Operator)', 'Acme'],
])('%s is an unknown standard crawler', (name, token) => {
  expect(findCrawler(name)).toEqual({ tokens: [token], reading: 'standard' });
});

test('every catalogue name finds its own entry', () => {
  for (const crawler of catalogue) expect(findCrawler(crawler.name.toUpperCase())).toEqual(crawler);
});

test('only Google’s crawlers use its reading', () => {
  const operators = catalogue.filter((c) => c.reading === 'google').map((c) => c.operator);
  expect(new Set(operators)).toEqual(new Set(['Google']));
});

test('changing a result leaves the catalogue alone', () => {
  findCrawler('Googlebot').tokens.push('Other');
  expect(findCrawler('Googlebot').tokens).toEqual(['Googlebot']);
});
