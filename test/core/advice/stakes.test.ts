import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/core/advice/advise.ts';
import { describePreview } from '../../../src/core/advice/preview.ts';
import { reportChanges } from '../../../src/core/effects/changes/change-report.ts';
import { summarizeChanges } from '../../../src/core/effects/changes/change-words.ts';
import { createMatcher, findCrawler, fix, lint, parse } from '../../../src/index.ts';
import { fixRequests, knownPages } from '../../support/advice.ts';
import { concerns } from '../../support/audit.ts';
import { said } from '../../support/judge.ts';

const file = (rows) => parse(`${rows.replaceAll('|', '\n')}\n`);
const allows = (text, agent, url) => createMatcher(parse(text), findCrawler(agent))(url).allowed;
const changes = (before, after, known) => reportChanges(file(before), file(after), { known });
const ranked = ({ risks }) => risks.map(({ rank, stakes }) => `${rank} ${stakes}`);

function fixesOf(rows, code, knowledge = {}, more = {}) {
  return fixRequests(file(rows))
    .filter(({ finding }) => finding.code === code)
    .map((request) => advise(file(rows), { ...request, ...more }, knowledge));
}

describe('stakes', () => {
  test.each([
    ['/', ['1 site']],
    ['/$', ['1 home-page']],
    ['/*.js$', ['3 javascript']],
    ['/wp-', ['3 css,javascript', '4 image']],
    ['/theme/fonts/', ['3 font']],
    ['/*.png', ['4 image']],
    ['/products/', ['4 product']],
    ['/*?gclid=', ['4 campaign']],
    ['/*?*color=', ['4 variant']],
    ['/*.json$', []],
    ['/admin/js/', []],
    ['/*?sort=', []],
    ['/a', []],
  ])('of blocking %s are %j', (pattern, expected) => {
    expect(ranked(changes('', `User-agent: *|Disallow: ${pattern}`))).toEqual(expected);
  });

  test('a removed Allow loses what it had spared', () => {
    const after = 'User-agent: *|Disallow: /core/';
    expect(ranked(changes(`${after}|Allow: /core/*.css$`, after))).toEqual(['3 css']);
  });

  test('only those who need a thing can lose it', () => {
    expect(ranked(changes('', 'User-agent: GPTBot|Disallow: /'))).toEqual([]);
    expect(ranked(changes('', 'User-agent: OAI-SearchBot|Disallow: /'))).toEqual(['4 site']);
    expect(ranked(changes('', 'User-agent: Twitterbot|Disallow: /*.js$'))).toEqual([]);
  });

  test('the worst comes first, however many rules stand before it', () => {
    const filler = Array.from({ length: 400 }, (_, n) => `Disallow: /folder${n}/`).join('|');
    const report = changes(
      'User-agent: *|Disallow: /admin/',
      `User-agent: *|${filler}|Disallow: /*.gif$|Disallow: /*.css$|Disallow: /few/|Disallow: /many/`,
      knownPages({ '/few/a': 3, '/many/a': 50, '/many/b': 900, '/folder1/': 0 }),
    );
    expect(ranked(report)).toEqual(['2 protected', '3 css', '4 image', '5 private']);
    expect(report.risks[0].urls).toMatchObject({ count: 3, weight: 953, example: '/many/b' });
    expect(report.blocked.shown.slice(0, 4).map(({ term }) => term.subject)).toEqual([
      '/many/',
      '/few/',
      'css',
      'gif',
    ]);
  });

  test('the last check stops newly blocked images', () => {
    expect(said(concerns('User-agent: *\nDisallow: /*.webp$', ''))).toContain('images');
  });
});

describe('a change is called what it is', () => {
  const summary = (before, after) => said(summarizeChanges(changes(before, after), 'present'));

  test('a longer delay', () => {
    expect(summary('User-agent: *|Crawl-delay: 10', 'User-agent: *|Crawl-delay: 600')).toMatch(
      /^This gives `Crawl-delay: 600` to all crawlers that follow the \* group.* in place of `Crawl-delay: 10`/,
    );
  });

  test('a delay that a new group hides', () => {
    const before = 'User-agent: *|Crawl-delay: 10|Disallow: /x/';
    expect(summary(before, `${before}||User-agent: Bingbot|Disallow: /x/`)).toMatch(
      /^This takes `Crawl-delay: 10` away from Bingbot\./,
    );
  });

  test.each([
    ['/*id=', 'URLs that contain `id=`'],
    ['/*?*id=', 'URLs that match `/*?*id=`'],
    ['/*?id=', 'URLs that contain `?id=`'],
    ['/*.js', 'URLs that contain `.js`'],
    ['/*.js$', '`.js` files'],
  ])('%s', (pattern, words) => {
    expect(summary('', `User-agent: *|Disallow: ${pattern}`)).toContain(`blocks ${words} for`);
  });
});

describe('copying the * rules', () => {
  const rows =
    'User-agent: *|Disallow: /checkout|Disallow: /*.js$|Disallow: /*.jpg$|Disallow: old/|Disallow: /sale/|Disallow: /wishlist||User-agent: Googlebot|Disallow: /tmp/';
  const urls = knownPages({ '/sale/a': 1930, '/checkout': 0 });

  test('leaves out and names what is risky or broken', () => {
    const [{ rows: shown, after, risks }] = fixesOf(rows, 'drops-general-rules', { urls });
    expect(shown.map(({ rules, effect, isTicked }) => [...rules, said(effect), isTicked])).toEqual([
      ['Disallow: /*.js$', 'JavaScript', false],
      ['Disallow: /*.jpg$', 'Images', false],
      ['Disallow: old/', 'A path without a leading / matches no URL', false],
      ['Disallow: /sale/', '1 URL with 1,930 clicks', false],
      ['Disallow: /wishlist', 'Not known', false],
      ['Disallow: /checkout', '1 URL, none with clicks', true],
    ]);
    expect(risks).toEqual([]);
    expect(after.split('Googlebot')[1]).toBe('\nDisallow: /tmp/\nDisallow: /checkout\n');
  });

  test('names the risk of a rule that the user ticks', () => {
    const [advice] = fixesOf(rows, 'drops-general-rules', {}, { ticked: [1] });
    expect(said(advice.risks)).toMatch(/^This will block JavaScript for Googlebot/);
    expect(allows(advice.after, 'Googlebot', '/checkout')).toBe(true);
  });
});

describe('advice that could hurt', () => {
  test('a typo whose fix would block the site for Bing is no safe fix', () => {
    const text = fix(file('User-agent: *|Disalow: /||User-agent: Foo|Disalow: /tmp/'));
    expect(text).toBe('User-agent: *\nDisalow: /\n\nUser-agent: Foo\nDisallow: /tmp/\n');
  });

  test('another host’s URL never becomes this site’s path unasked', () => {
    const rule = 'User-agent: *|Disallow: https://blog.other.example/drafts/';
    const blocksDrafts = (rows) =>
      fixesOf(rows, 'full-url').map(({ after, risks }) => [
        !allows(after, 'Googlebot', '/drafts/'),
        risks.length,
      ]);
    expect(blocksDrafts(`${rule}|Sitemap: https://shop.example/s.xml`)).toEqual([[false, 0]]);
    expect(blocksDrafts(`${rule}|Sitemap: https://blog.other.example/s.xml`)).toEqual([[true, 0]]);
    expect(blocksDrafts(rule)).toEqual([
      [true, 1],
      [false, 0],
    ]);
  });

  test('a fragment that blocks the site has a fix, which keeps the groups apart', () => {
    const [{ after }] = fixesOf(
      'User-agent: *|Disallow: /#!/account|User-agent: GPTBot|Disallow: /',
      'hash-in-path',
    );
    expect([allows(after, 'Googlebot', '/'), allows(after, 'GPTBot', '/')]).toEqual([true, false]);
    expect(lint(parse(after))).toEqual([]);
  });

  test('a day’s delay is named as a problem first', () => {
    const advice = advise(file(''), { kind: 'crawl-delay', agent: '', seconds: '86400' }, {});
    expect(said(advice.cautions)).toContain('about 1 page a day');
    expect(advice.needsReview).toBe(true);
  });

  test('an index page for one crawler says that it opens its folder', () => {
    const patterns = ['/shop/index.html?product=42$'];
    const request = { kind: 'allow', patterns, agent: 'Googlebot', audience: 'crawler' };
    const advice = advise(file('User-agent: *|Disallow: /shop/'), request, {});
    expect(said(advice.cautions)).toContain('also allow `/shop/` for Googlebot');
  });

  test.each([
    ['utm_source', 'Twitterbot'],
    ['variant', 'Storebot-Google'],
  ])('a rule for %s starts unticked, and says what %s would lose', (name, bystander) => {
    const request = {
      kind: 'rules',
      steps: [{ add: [`Disallow: /*?${name}=`] }],
      agents: ['Googlebot'],
    };
    const before = file('User-agent: *|Disallow: /admin/');
    expect(advise(before, request, {})).toMatchObject({
      after: before.text,
      rows: [{ isRisky: true }],
    });
    expect(said(describePreview(advise(before, { ...request, ticked: [0] }, {})))).toContain(
      bystander,
    );
  });

  test.each([
    ['Googlebot-Image', '/catalog/boots/'],
    ['Storebot-Google', '/shop/'],
    ['Googlebot-News', '/2026/'],
  ])('blocking a folder for %s gets no assurance', (agent, pattern) => {
    const request = { kind: 'disallow', patterns: [pattern], agent, audience: 'crawler' };
    const { summary, risks, needsReview } = advise(file('User-agent: *|Disallow: /a'), request, {});
    expect(needsReview).toBe(true);
    expect(summary || said(risks)).toMatch(/We don’t know|This will block/);
  });

  test('what happens to Wget is not told, unless it is being tested', () => {
    const text = file('User-agent: *|Disallow: /a/b|Allow: /a/b');
    const told = (knowledge) => advise(text, { kind: 'tidy' }, knowledge);
    expect(told({}).cautions).toEqual([]);

    expect(said(told({ tested: findCrawler('Wget') }).cautions)).toContain('Wget');
  });
});
