import { expect, test } from 'vitest';
import {
  AI_STANCES,
  startingFile,
  UNWANTED_WORDS,
  writeGuided,
} from '../../../src/core/advice/templates/guided.ts';
import { install } from '../../../src/core/documents/install/install.ts';
import {
  ANY_PLATFORM,
  PLATFORMS,
  platformWithId,
} from '../../../src/core/evidence/platforms/table.ts';
import { siteOf } from '../../../src/core/robots/match/site.ts';
import { createMatcher, findCrawler, lint, parse } from '../../../src/index.ts';
import { blockedAmongOrdinary } from '../../support/ordinary-urls.ts';

const ORIGIN = 'https://www.garden-tools.org';
// Squarespace's own rules cannot be changed, and one of them gets a warning.
const cases = PLATFORMS.filter(({ id }) => id !== 'squarespace').flatMap((platform) =>
  Object.keys(AI_STANCES).flatMap((ai) => [
    [platform.name, ai, { platform, ai, unwanted: [], paths: '' }],
    [
      platform.name,
      ai,
      { platform, ai, unwanted: Object.keys(UNWANTED_WORDS), paths: 'drafts, /print/' },
    ],
  ]),
);
const allowsIn = (text, agent, url) => createMatcher(parse(text), findCrawler(agent))(url).allowed;

test.each(cases)('%s with "%s" is a clean file that does what was chosen', (name, ai, answers) => {
  const text = writeGuided({ ...answers, origin: ORIGIN });
  const allows = (agent, url) => allowsIn(text, agent, url);
  expect(lint(parse(text)).filter(({ severity }) => severity !== 'info')).toEqual([]);
  if (name !== 'Shopify') expect(siteOf({}, parse(text)).origin).toBe(ORIGIN);
  expect(blockedAmongOrdinary(text)).toEqual([]);
  for (const agent of ['Googlebot', 'Bingbot', 'YandexBot']) {
    expect(allows(agent, '/a-page/')).toBe(true);
    expect(allows(agent, '/drafts/a')).toBe(answers.paths === '');
    for (const pattern of answers.unwanted.flatMap((what) => answers.platform.unwanted[what] ?? []))
      expect(allows(agent, pattern.replace('*', 'a?b=1'))).toBe(false);
  }
  expect(allows('GPTBot', '/')).toBe(ai === 'Allow all AI');
  expect(allows('OAI-SearchBot', '/')).toBe(ai !== 'No AI at all');
});

test.each(cases.filter(([name]) => name !== 'All in One SEO'))(
  '%s serves all that "%s" wrote',
  (_, ai, answers) => {
    const text = writeGuided({ ...answers, origin: ORIGIN });
    const { state, output } = install(parse(text), { platform: answers.platform.id });
    expect(state).toBe('exact');
    expect(/ai-train=no/.test(output)).toBe(ai !== 'Allow all AI');
  },
);

test.each([
  ['wordpress', '/p?a=1&add-to-cart=2', '/wp-admin/admin-ajax.php'],
  ['magento', '/checkout/cart', '/shoes?p=2'],
  ['drupal', '/core/install.php', '/core/misc/a.js?v=1'],
])('a new file for %s blocks %s and allows %s', (id, ...urls) => {
  const text = writeGuided({
    ...cases[0][2],
    platform: platformWithId(id),
    isShop: true,
    origin: ORIGIN,
  });
  expect(urls.map((url) => allowsIn(text, 'Googlebot', url))).toEqual([false, true]);
});

test('Shopify keeps its default groups where they were not read', () => {
  const answers = {
    ...cases[0][2],
    platform: platformWithId('shopify'),
    origin: ORIGIN,
    paths: '/a/',
  };
  const original = { text: startingFile(answers), isLive: false };
  const { output, state } = install(parse(writeGuided(answers)), { platform: 'shopify', original });
  expect(output).toMatch(/in robots\.default_groups.*group\.rules.*group\.sitemap/s);
  expect([state, output.match(/^Disallow.*/gm)]).toEqual(['unconfirmed', ['Disallow: /a/']]);
});

const withPaths = (paths) =>
  writeGuided({ ...cases[0][2], platform: ANY_PLATFORM, origin: ORIGIN, paths });

test.each([
  [
    '/Trade Prices/, thank-you.html',
    '/Trade Prices/a|/thank-you.html|/thank-you.html?o=1',
    '/Trade/|/Prices/|/thank-you.html5',
  ],
  ['/a/ /b/ c.html d.pdf', '/a/x|/b/x|/c.html|/d.pdf', '/ab'],
  ['drafts,print; old', '/drafts|/drafts/a|/print/a|/old?a', '/drafts-2026|/printer'],
  ['/a/ and /b and "/c"', '/a/x|/b/x|/c', '/and/'],
  ['/Terms and Conditions/', '/Terms and Conditions/a', '/Terms|/Conditions/'],
  [`"Trade Prices" “/a,b/”, '/c d'`, '/Trade Prices/a|/a,b/c|/c d', '/a|/b/|/c'],
  ["/men's/, /women's/", "/men's/a|/women's/a", '/men'],
  [`${ORIGIN}/a/ www.garden-tools.org/b.php?id=1`, '/a/x|/b.php?id=1', '/b.php|/b.php?id=12'],
  ['/Über uns/，价格', '/%C3%9Cber%20uns/a|/价格/a', '/Über'],
  ['Disallow: /a/ Disallow: /b/', '/a/x|/b/x', '/'],
  ['\\old\\files\\', '/old/files/a', '/old/'],
  ['index.php', '/index.php', '/index.php?page=shop'],
])('%s blocks what was meant', (typed, blocked, allowed) => {
  const text = withPaths(typed);
  expect(blocked.split('|').filter((url) => allowsIn(text, 'Googlebot', url))).toEqual([]);
  expect(allowed.split('|').filter((url) => !allowsIn(text, 'Googlebot', url))).toEqual([]);
  expect(lint(parse(text)).filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test.each([
  ['/a/ /', 'whole site'],
  ['/a/..', 'whole site'],
  [ORIGIN, 'whole site'],
  ['drafts print', 'one path or several'],
  ['/a,b/', 'one path or several'],
  ['"/a/', 'not closed'],
  ['https://blog.other.example/drafts/', 'its own robots.txt'],
  ['/#!/account', 'never request'],
  ['/*.pdf', 'a pattern'],
  ['C:\\site\\drafts', 'C:'],
])('%s is refused: %s', (typed, cause) => {
  expect(() => withPaths(typed)).toThrow(cause);
});

const fromLive = (name, text, more = {}) =>
  writeGuided({
    origin: ORIGIN,
    platform: PLATFORMS.find((platform) => platform.name === name),
    ai: 'Allow all AI',
    unwanted: [],
    paths: '/drafts/',
    live: { text, sitemaps: [`${ORIGIN}/maps/all.xml`] },
    ...more,
  });

test('a site’s own file is kept and added to', () => {
  const live = 'User-agent: *\nDisallow: /kept/\n\nUser-agent: GPTBot\nAllow: /\n';
  const text = fromLive('WordPress', live, { ai: 'No AI training' });
  const allows = (agent, path) => allowsIn(text, agent, path);
  expect(['/kept/', '/drafts/a', '/'].map((path) => allows('Googlebot', path))).toEqual([
    false,
    false,
    true,
  ]);
  expect(allows('GPTBot', '/')).toBe(false);
});

test.each([
  ['Something else', ''],
  ['Something else', 'User-agent: *\nDisallow: /a/\n'],
  ['WordPress', 'User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n'],
])('%s with the file %j gets the sitemap that was found', (name, live) => {
  const text = fromLive(name, live);
  expect(text.match(/^Sitemap.*/gm)).toEqual([`Sitemap: ${ORIGIN}/maps/all.xml`]);
});
