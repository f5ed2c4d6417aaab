import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/core/advice/advise.ts';
import { hostOfFile } from '../../../src/core/evidence/lists/hosts.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { knownUrlsIn } from '../../../src/core/problems/evidence.ts';
import { describeProblem, headlineOf } from '../../../src/core/problems/result.ts';
import { lint, parse } from '../../../src/index.ts';
import {
  brief,
  CLOSED,
  evidenceFor,
  limitsIn,
  MIGRATION,
  OPEN,
  statesOf,
} from '../../support/audit.ts';
import { lines, said } from '../../support/judge.ts';
import { HAR, read } from '../../support/lists.ts';

const star = (...rules) => lines('User-agent: *', ...rules);
const problemsOf = (text, more) => audit(evidenceFor(text, more)).problems;
const briefly = (text, more) => problemsOf(text, more).map(brief);
const sitemap = (...paths) =>
  `<urlset>${paths.map((path) => `<url><loc>https://www.shop.example${path}</loc></url>`).join('')}</urlset>`;

describe('a migration', async () => {
  const { text, lists, problems: expected, ...rest } = MIGRATION;
  const evidence = evidenceFor(text, { ...rest, list: await read(Object.values(lists)) });
  const result = audit(evidence);

  test('has every problem, the most harmful first', () => {
    expect(result.problems.map(brief)).toEqual(expected);
    expect(headlineOf(result)).toBe('Fix 2 errors before you upload');
  });

  test('counts clicks, though a file of views came first', () => {
    expect(said(describeProblem(result.problems[1]))).toBe(
      'Your edit blocks 2 URLs with 50,802 clicks. They can drop out of search. The most important is `/product/boots`.',
    );
  });

  test('names the host that it could not test', () => {
    expect(limitsIn(result)).toMatch(/1 URL was not tested.*blog\.shop\.example/);
  });

  test('each fix removes its problem, and adds none', () => {
    const fixable = result.problems.filter(({ fix }) => fix);
    expect(fixable).toHaveLength(3);
    for (const problem of fixable) {
      const { after, risks } = advise(evidence.file, problem.fix.request, {
        urls: knownUrlsIn(evidence),
      });
      expect(risks).toEqual([]);
      expect(audit({ ...evidence, file: parse(after) }).problems.map(brief)).toEqual(
        expected.filter((other) => other !== brief(problem)),
      );
    }
  });

  test('a comment or --ignore silences one problem, and lint does not call the comment unused', () => {
    const request = { kind: 'mark', code: 'newly-blocked', lines: [4] };
    const file = parse(advise(evidence.file, request, {}).after);
    const others = expected.filter((each) => !each.includes('newly-blocked'));
    expect(audit({ ...evidence, file }).problems.map(brief)).toEqual(others);
    expect(audit({ ...evidence, ignored: ['newly-blocked'] }).problems.map(brief)).toEqual(others);
    expect(lint(file)).toEqual([]);
  });
});

describe('a blocked site is one problem', async () => {
  const list = await read(sitemap('/a', '/app.js'));

  test.each([
    ['with no baseline', {}, ['warning site-closed 1']],
    ['by the edit', { baseline: OPEN }, ['error newly-blocked 2']],
    ['when it is live', { baseline: CLOSED, isBaselineLive: true }, ['error live-site-closed 1']],
    ['and none on staging', { baseline: OPEN, staging: ['www.shop.example'] }, []],
  ])('%s', (_, more, expected) => expect(briefly(CLOSED, { list, ...more })).toEqual(expected));

  test('and leads the summary where the draft fixes it', () => {
    const result = audit(
      evidenceFor(star('Disallow: x'), { baseline: CLOSED, isBaselineLive: true }),
    );
    expect(result.problems.map(brief)).toEqual([
      'info live-site-closed 1',
      'error no-leading-slash 1',
    ]);
    expect(headlineOf(result)).toBe(
      'Your live site is blocked: fix 1 error and upload this file now',
    );
  });
});

describe('newly blocked', () => {
  test.each([
    ['/$', 'error'],
    ['/*.css$', 'error'],
    ['/*.png$', 'warning'],
  ])('%s needs no list, and takes the place of lint’s finding', (pattern, severity) => {
    expect(briefly(star(`Disallow: ${pattern}`), { baseline: OPEN })).toEqual([
      `${severity} newly-blocked 1`,
    ]);
  });

  test('by a removed Allow is fixed by putting it back', async () => {
    const text = star('Disallow: /help/');
    const list = await read(sitemap('/help/faq'));
    const [problem] = problemsOf(text, { baseline: `${text}Allow: /help/faq\n`, list });
    expect(advise(parse(text), problem.fix.request, {}).after).toContain('\nAllow: /help/faq\n');
  });

  test('by a staging file in the real one’s place is fixed by restoring that', () => {
    const baseline = star('Disallow: /admin/');
    const [{ fix }] = problemsOf(CLOSED, { baseline });
    expect(advise(parse(CLOSED), fix.request, {}).after).toBe(baseline);
  });

  test('covers an edit to another host’s file', async () => {
    const list = await read('Page,Clicks\nhttps://blog.shop.example/tips/a,40\n');
    const others = { 'blog.shop.example': [star('Disallow: /tips/'), OPEN] };
    const [problem] = problemsOf(OPEN, { list, others });
    expect(said(problem.title)).toBe(
      'Your edit blocks 1 URL with 40 clicks on `blog.shop.example`',
    );
    expect([problem.lines, problem.fix]).toEqual([[], undefined]);
  });
});

test('a recorded page’s blocked stylesheet is an error', async () => {
  const more = { list: await read(HAR), host: 'www.test' };
  expect(briefly(star('Disallow: /theme'), more)).toEqual(['error resource-blocked 1']);
});

test('a check is run by the file of its own host, or said not to be', () => {
  const checks = ['store', 'blog'].map((name) => ({
    url: `https://${name}.shop.example/cart`,
    agents: ['Googlebot'],
    expect: 'blocked',
  }));
  const result = audit(
    evidenceFor(star('Disallow: /cart'), { checks, others: { 'store.shop.example': OPEN } }),
  );
  expect(result.problems.map(brief)).toEqual(['error check-failed 1']);
  expect(limitsIn(result)).toMatch(/1 check was not run.*blog\.shop\.example/);
});

test('a Sitemap line is judged by the site that is being checked', () => {
  const text = (host) => `${OPEN}Sitemap: https://${host}/sitemap.xml\n`;
  expect(briefly(text('shop-4k2j9x1ab-team.vercel.app'))).toEqual(['warning sitemap-other-host 1']);
  expect(briefly(text('localhost:3000'), { host: 'localhost:3000' })).toEqual([]);
  expect(briefly(text('localhost:3000'), { host: 'localhost:3000', isHostStated: false })).toEqual([
    'warning sitemap-unreachable 1',
  ]);
});

describe('there is no all-clear', () => {
  const headline = (more, text = OPEN) => headlineOf(audit(evidenceFor(text, more)));

  test('without saying what was checked', () => {
    expect(headline({})).toBe('No problems in the file. The live site was not checked.');
  });

  test('for a stand-in, or while a list is read', () => {
    expect(headline({ placeholder: 'empty' }, '')).toBe('Not checked: your robots.txt');
    expect(headline({ unread: { list: 'reading' } })).toBe('Still reading your URL list');
  });

  test('for a list of another site, or one that was cut short', async () => {
    expect(briefly(OPEN, { list: await read('https://example.com/a') })).toEqual([
      'error not-checked 1',
    ]);
    const cut = await read(sitemap('/a').replace('</urlset>', ''));
    expect(statesOf(audit(evidenceFor(OPEN, { list: cut }))).pages).toBe('partial');
  });
});

test.each([
  ['https://client-b.example', '', ['example.com'], 'client-b.example'],
  [undefined, 'client-b.example', ['example.com'], 'client-b.example'],
  [undefined, 'cdn.shop.example', ['www.shop.example', 'cdn.shop.example'], 'www.shop.example'],
  [undefined, 'd111.cloudfront.net', ['shop.example'], 'shop.example'],
  [undefined, 'shop-1.vercel.app', ['shop.example'], 'shop.example'],
  [undefined, 'shop.example', ['blog.example', 'www.shop.example'], 'www.shop.example'],
  [undefined, 'blog.shop.example', ['www.shop.example', 'blog.shop.example'], 'blog.shop.example'],
  [undefined, 'staging.a.example', ['www.a.example', 'staging.a.example'], 'www.a.example'],
  [undefined, 'staging.a.example', ['staging.a.example', 'www.a.example'], 'staging.a.example'],
  [undefined, '', [], ''],
])('a file for %s with a sitemap on %j, among %j, is for %j', (site, named, hosts, expected) => {
  expect(hostOfFile(site, parse(named && `Sitemap: https://${named}/s.xml`), hosts)).toBe(expected);
});
