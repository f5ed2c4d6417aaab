import { describe, expect, test } from 'vitest';
import { plainText } from '../../../src/core/base/text/message.ts';
import { install } from '../../../src/core/documents/install/install.ts';
import { checkUpload } from '../../../src/core/documents/upload.ts';
import { detectPlatform } from '../../../src/core/evidence/platforms/detect.ts';
import { parse } from '../../../src/core/robots/syntax/parse.ts';
import { toUploadText } from '../../../src/core/robots/syntax/text-edit.ts';
import { lines } from '../../support/judge.ts';

const file = (...texts) => parse(lines(...texts));
const live = (text) => ({ text, isLive: true });
const told = ({ headline, differences, cautions, notes }) =>
  [headline, ...differences, ...cautions, ...notes].map(plainText).join('\n');

test('Yoast gets letters without their escapes, which its editor would delete', () => {
  const draft = file(
    '# 100%ab <b>',
    'User-agent: *',
    'Disallow: /%E3%82%AB$',
    'Sitemap: https://a.test/%C3%A9.xml',
  );
  expect(install(draft, { platform: 'yoast' })).toMatchObject({
    state: 'exact',
    output: expect.stringContaining(
      'User-agent: *\nDisallow: /カ$\nSitemap: https://a.test/é.xml\n',
    ),
  });
});

test('an escape that Yoast cannot keep is refused, and a plain file is offered', () => {
  const result = install(file('User-agent: *', 'Disallow: /%20$'), { platform: 'yoast' });
  expect(result).toMatchObject({ state: 'refused', output: null, otherWay: 1 });
  expect(told(result)).toMatch(/`\/` would be blocked for Googlebot/);
});

test('Rank Math gets the whole file, and never an empty box', () => {
  const text = lines('User-agent: *', 'Disallow: /a%20b', '', 'Sitemap: https://a.test/s.xml');
  expect(install(parse(text), { platform: 'rank-math' }).output).toBe(toUploadText(text));
  const empty = install(parse(''), { platform: 'rank-math' });
  expect(empty.output).toBe('User-agent: *\nDisallow:\n');
  expect(told(empty)).toContain('no Sitemap line');
});

const WORDPRESS = ['User-agent: *', 'Disallow: /wp-admin/', 'Allow: /wp-admin/admin-ajax.php'];

test.each([
  [
    'exact',
    [...WORDPRESS, 'Disallow: /a', 'User-agent: A', 'User-agent: B', 'Disallow:'],
    /will serve/,
  ],
  ['refused', ['User-agent: *', 'Disallow: /a'], /`\/wp-admin\/` would be blocked/],
  [
    'refused',
    [...WORDPRESS, 'Content-Signal: ai-train=no'],
    /would not get `Content-Signal: ai-train=no`/,
  ],
  ['refused', [...WORDPRESS, 'Sitemap: https://a.test/news.xml'], /would not get `Sitemap/],
])('All in One SEO is %s for %j', (state, texts, words) => {
  const result = install(file(...texts), { platform: 'aioseo' });
  expect([result.state, told(result)]).toEqual([state, expect.stringMatching(words)]);
});

test('in Next.js, a group that allows everything does not join the next one', () => {
  const draft = file('User-agent: Googlebot', 'Disallow:', '', 'User-agent: GPTBot', 'Disallow: /');
  expect(install(draft, { platform: 'next' })).toMatchObject({
    state: 'exact',
    output: expect.stringContaining('disallow: [""]'),
  });
});

test('Next.js is refused a typo that only Google reads, and names what it leaves out or needs', () => {
  expect(install(file('User-agent: *', 'Disalow: /a'), { platform: 'next' })).toMatchObject({
    state: 'refused',
    otherWay: 1,
  });
  const result = install(
    file('User-agent: *', 'Content-Signal: ai-train=no', 'Allow: /', 'Owner: me'),
    { platform: 'next' },
  );
  expect(told(result)).toMatch(/Next\.js 16\.3[^]*leaves out `Owner: me`/);
});

test('a difference for Wget and Python alone is no reason to refuse', () => {
  const draft = file('User-agent: Wget', 'User-agent: *', 'Disallow: /a', 'Allow: /a/b');
  expect(install(draft, { platform: 'next' }).state).toBe('exact');
});

describe('Shopify', () => {
  const served = lines(
    '# we use Shopify as our ecommerce platform',
    'User-agent: *',
    'Disallow: /cart',
    'Disallow: /search',
    '',
  );
  const request = { platform: 'shopify', original: { text: served, isLive: false } };

  test('gets exactly the file where its own is known, and is told of later changes', () => {
    const result = install(parse(`${served}Disallow: /a\n`), request);
    expect([result.state, result.output]).toEqual(['exact', `${served}Disallow: /a\n`]);
    expect(told(result)).toContain('will not get those changes');
  });

  test('can keep its defaults, unless one of them was removed', () => {
    const added = install(parse(`${served}Disallow: /a\n`), { ...request, way: 1 });
    expect(added).toMatchObject({
      state: 'unconfirmed',
      output: expect.stringMatching(/== '\*' %}\nDisallow: \/a\n{%- endif/),
    });
    expect(
      install(parse(served.replace('Disallow: /search', '')), { ...request, way: 1 }),
    ).toMatchObject({ state: 'refused', otherWay: 0 });
  });

  test('takes a template as it is, and is refused one that is too large', () => {
    const template =
      '{% for group in robots.default_groups %}\n{% endfor %}\nUser-agent: *\nDisallow: /a\n';
    expect(install(parse(template), { platform: 'shopify' })).toMatchObject({
      state: 'unconfirmed',
      output: template,
    });
    expect(told(install(parse(served + '# x\n'.repeat(70_000)), request))).toContain('256 KB');
  });
});

test('Squarespace gets its two switches, and is told what it cannot change', () => {
  const served = lines('User-agent: GPTBot', 'User-agent: *', 'Disallow: /config', '');
  const request = { platform: 'squarespace', original: live(served) };
  expect(install(parse(served), request).state).toBe('exact');
  const result = install(
    file('User-agent: *', 'Disallow: /config', 'Disallow: /a', 'User-agent: GPTBot', 'Disallow: /'),
    request,
  );
  expect(result).toMatchObject({
    state: 'partial',
    output: expect.stringMatching(/search engine crawlers: off\n.*: on/),
  });
  expect(told(result)).toMatch(/`\/a` would be allowed.*line 3 blocks it/);
});

describe('behind Cloudflare', () => {
  const BLOCK = lines(
    '# As a condition of accessing this website',
    '# BEGIN Cloudflare Managed content',
    'User-agent: *',
    'Content-Signal: search=yes',
    'Allow: /',
    'User-agent: GPTBot',
    'Disallow: /',
    '# END Cloudflare Managed Content',
    '',
  );
  const OWN = 'User-agent: *\nDisallow: /a\n';
  const originals = [[live(BLOCK + OWN)], [undefined]];

  test.each(originals)('its lines are left out', (original) => {
    expect(install(parse(BLOCK + OWN), { platform: 'server', original })).toMatchObject({
      state: 'exact',
      output: OWN,
    });
  });

  test.each(originals)('a rule that was added among them is the site’s own', (original) => {
    const draft = parse(BLOCK.replace('Allow: /\n', '$&Disallow: /b\n') + OWN);
    expect(install(draft, { platform: 'server', original })).toMatchObject({
      state: 'exact',
      output: `User-agent: *\nDisallow: /b\n\n${OWN}`,
    });
  });

  test.each([BLOCK.replace('User-agent: GPTBot\nDisallow: /\n', '') + OWN, OWN])(
    'an edit to them is sent to its setting',
    (text) => {
      const result = install(parse(text), { platform: 'server', original: live(BLOCK + OWN) });
      expect([result.state, result.output]).toEqual(['partial', OWN]);
      expect(told(result)).toMatch(/Bot traffic[^]*would be blocked for GPTBot/);
    },
  );

  test('its comments for a site with no file are left out too', () => {
    const policy = '# As a condition of accessing this website\n# you agree.\n';
    expect(
      install(parse(policy + OWN), { platform: 'server', original: live(policy) }).output,
    ).toBe(OWN);
  });
});

test('what is no robots.txt is installed nowhere', () => {
  expect(install(parse('<!doctype html><p>Hello'), { platform: 'server' })).toMatchObject({
    output: null,
    otherWay: undefined,
  });
});

test.each([
  [
    'yoast',
    true,
    'User-agent: *\nDisallow: /wp-content/uploads/wc-logs/\nAllow: /wp-admin/admin-ajax.php\n# START YOAST BLOCK\n',
  ],
  ['wordpress', false, lines(...WORDPRESS)],
  ['wix', false, '# Auto generated, go to SEO Tools > Robots.txt Editor to change this'],
])('%s shows in its robots.txt', (id, isShop, text) => {
  expect(detectPlatform(undefined, [text])).toEqual({ id, isShop, source: 'robots.txt' });
});

test('the upload check tells added lines that are live from ones that are not', () => {
  const draft = file('User-agent: *', 'Disallow: /a');
  const headlineFor = (...texts) =>
    checkUpload(draft, file('User-agent: *', 'Disallow: /cart', ...texts)).headline;
  expect(headlineFor('Disallow: /a')).toContain('has all of your lines');
  expect(headlineFor()).toContain('is different');
});
