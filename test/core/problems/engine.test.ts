import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/core/advice/advise.ts';
import { accessTable, withCodeAllowed } from '../../../src/core/effects/access/access.ts';
import { describeAccess } from '../../../src/core/effects/access/access-words.ts';
import { entriesOf } from '../../../src/core/effects/access/entries.ts';
import { summarizeLogs } from '../../../src/core/evidence/logs/summary.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import {
  describeOrigin,
  headlineOf,
  isAllClear,
  isCodeSeenAllowed,
} from '../../../src/core/problems/result.ts';
import { findCrawler } from '../../../src/core/robots/crawlers/find.ts';
import { createMatcher } from '../../../src/core/robots/match/matcher.ts';
import { ruleSetFor } from '../../../src/core/robots/match/rule-set.ts';
import { parse } from '../../../src/core/robots/syntax/parse.ts';
import { brief, CLOSED, evidenceFor, OPEN, statesOf } from '../../support/audit.ts';
import { messyFile } from '../../support/generators.ts';
import { lines, said } from '../../support/judge.ts';
import { read } from '../../support/lists.ts';
import { combined, readAsLogs } from '../../support/logs.ts';
import { html, look, NOINDEX, ORIGIN, urlset } from '../../support/site.ts';

const star = (...rules) => lines('User-agent: *', ...rules);
const auditOf = (text, more) => audit(evidenceFor(text, more));
const briefly = (text, more) => auditOf(text, more).problems.map(brief);
const live = (baseline) => ({ baseline, isBaselineLive: true });
const CLICKS = await read(`Page,Clicks\n${ORIGIN}/guides/boots,1200\n${ORIGIN}/,500\n`);
const STYLED = html('<link rel=stylesheet href="/theme/site.css">');
const SITE = {
  '/robots.txt': `${OPEN}Sitemap: ${ORIGIN}/sitemap.xml\n`,
  '/sitemap.xml': urlset('/', '/a'),
  '/': STYLED,
  '/a': STYLED,
};

describe('a blocked site', () => {
  test('is an error that names the clicks at stake', () => {
    const { problems } = auditOf(CLOSED, { list: CLICKS });
    expect(problems.map(brief)).toEqual(['error site-closed 1']);
    expect(said(problems[0].message)).toContain('2 URLs with 1,700 clicks');
  });

  test('keeps the areas of what it hides from passing', () =>
    expect(statesOf(auditOf(CLOSED, { list: CLICKS }))).toMatchObject({
      search: 'error',
      pages: 'error',
    }));

  test('that is meant still shows what an edit takes away', () => {
    const text = star('Disallow: / # lint-ignore: site-closed', 'Allow: /$');
    const more = { ...live(`${text}Allow: /guides/\n`), list: CLICKS };
    expect(briefly(text, more)).toEqual(['error newly-blocked 1']);
  });

  test.each(['OAI-SearchBot', 'Storebot-Google', 'Googlebot-Image', 'YandexBot'])(
    'for %s is a warning only where the edit blocks it, and the fix spares other bots',
    (name) => {
      const baseline = lines('User-agent: CCBot', 'Disallow: /');
      const text = `User-agent: ${name}\n${baseline}`;
      const { problems } = auditOf(text, { baseline });
      expect(problems.map(brief)).toEqual(['warning newly-blocked 1']);
      expect(said(problems[0].title)).toBe(`Your edit blocks the whole site for ${name}`);
      const fixed = advise(parse(text), problems[0].fix.request, {}).after;
      expect(briefly(fixed, { baseline })).toEqual([]);
      expect(createMatcher(parse(fixed), findCrawler('CCBot'))('/').allowed).toBe(false);
      expect(briefly(text).join()).not.toMatch(/closed|newly/);
    },
  );
});

describe('silencing', () => {
  const assets = (comment) =>
    briefly(star(`Disallow: /assets/ # lint-ignore: ${comment}`), { baseline: OPEN });

  test('a problem’s own code silences all of it', () => {
    expect(assets('newly-blocked')).toEqual([]);
    expect(
      briefly(star('Disallow: /assets/'), { baseline: OPEN, ignored: ['newly-blocked'] }),
    ).toEqual([]);
  });

  test('a weaker code that was merged into an error does not', () =>
    expect(assets('assets-blocked')).toEqual(['error newly-blocked 1']));

  test('leaves a blocked site in view, and not green', () => {
    const { areas } = auditOf(CLOSED, { ignored: ['site-closed'] });
    expect(areas[1]).toMatchObject({
      state: 'inapplicable',
      summary: 'You block Googlebot and Bingbot on purpose',
    });
  });

  test('a problem reveals no other', async () => {
    const { evidenceOf } = await look({ ...SITE, '/a': html(NOINDEX) });
    const paths = [
      '/',
      '/$',
      '/assets/',
      '/theme/',
      '/*.css$',
      '/*.png$',
      '/a',
      '/guides/',
      '/admin/',
      'x',
    ];
    const group = fc
      .tuple(
        fc.constantFrom('*', '*', 'Googlebot', 'Bingbot', 'OAI-SearchBot'),
        fc.array(
          fc.tuple(fc.constantFrom('Disallow', 'Disallow', 'Allow'), fc.constantFrom(...paths)),
          { maxLength: 3 },
        ),
      )
      .map(([agent, rules]) =>
        lines(`User-agent: ${agent}`, ...rules.map((rule) => rule.join(': '))),
      );
    const file = fc.array(group, { maxLength: 3 }).map((groups) => groups.join(''));
    const sources = fc.constantFrom(
      { list: null, siteCheck: null },
      { list: CLICKS, siteCheck: null },
      {},
    );
    const keysOf = ({ problems }) =>
      problems.flatMap(({ code, severity, lines }) =>
        [0, ...lines].map((line) => `${code} ${severity} ${line}`),
      );
    fc.assert(
      fc.property(file, file, sources, (text, baseline, more) => {
        const evidence = evidenceOf(text, { baseline, ...more });
        const result = audit(evidence);
        const before = keysOf(result);
        for (const { code, severity, lines } of result.problems) {
          const ignored = audit({ ...evidence, ignored: [code] });
          expect(keysOf(ignored)).toEqual(before.filter((key) => !key.startsWith(`${code} `)));
          if (lines.length === 0) continue;
          const marked = advise(evidence.file, { kind: 'mark', code, lines }, {}).after;
          const after = keysOf(audit({ ...evidence, file: parse(marked) })).filter(
            (key) => !key.startsWith('unused-ignore'),
          );
          expect(before).toEqual(expect.arrayContaining(after));
          expect(after).not.toContain(`${code} ${severity} ${lines[0]}`);
        }
      }),
    );
  });
});

describe('a guess from a name', () => {
  test('goes by whole words', () => {
    expect(briefly(star('Disallow: /badminton/*.css'), { baseline: OPEN })).toEqual([
      'error newly-blocked 1',
    ]);
    expect(briefly(star('Disallow: /wp-admin/*.css'), { baseline: OPEN })).toEqual([]);
  });

  test('says that it is one, and yields to what the pages load', async () => {
    const text = star('Disallow: /styles/');
    const [guess] = auditOf(text).problems;
    expect([guess.code, said(guess.details)]).toEqual([
      'assets-blocked',
      expect.stringContaining('a guess'),
    ]);
    expect(said(guess.message)).not.toContain('site.css');
    const { evidenceOf } = await look(SITE);
    expect(audit(evidenceOf(text)).problems).toEqual([]);
    expect(audit(evidenceOf(text, { baseline: text })).problems).toEqual([]);
  });

  test('yields in the table of who can crawl what too', async () => {
    const text = star('Disallow: /styles/');
    const { evidenceOf } = await look(SITE);
    expect([audit(evidenceOf(text)), auditOf(text)].map(isCodeSeenAllowed)).toEqual([true, false]);
    const [google] = withCodeAllowed(accessTable(parse(text))).map(describeAccess);
    expect(google.resources).toMatchObject({ word: 'Allowed', rest: 'on checked pages' });
  });

  test('stays where no page could be read', async () => {
    const { evidenceOf } = await look({
      '/robots.txt': star('Disallow: /styles/'),
      '*': { status: 403 },
    });
    expect(audit(evidenceOf()).problems.map(brief)).toContain('warning assets-blocked 1');
  });
});

describe('Bing', () => {
  const text = lines(
    'User-agent: *',
    'Disallow: /*.css$',
    'Disallow: /*.js$',
    'User-agent: Googlebot',
    'Disallow:',
  );

  test('losing its styles is a problem, though Google keeps them', async () => {
    const [problem] = auditOf(text).problems;
    expect([brief(problem), said(problem.message)]).toEqual([
      'warning assets-blocked 2',
      expect.stringContaining('blocks Bingbot from'),
    ]);
    const { evidenceOf } = await look({ ...SITE, '/robots.txt': text });
    expect(said(audit(evidenceOf()).problems[0].title)).toBe(
      'Bing can’t load 1 CSS or JavaScript file',
    );
  });

  test('is tested by its own reading of the same line', async () => {
    const list = await read('Page,Clicks\n/a%20b,7\n/%7Ejoe,3\n');
    for (const rule of ['/a b', '/~joe'])
      expect(said(auditOf(star(`Disallow: ${rule}`), { list }).problems[0].title)).toMatch(
        /^Bing can’t crawl 1 URL/,
      );
  });

  test('and Google losing one page by two lines is one problem', () => {
    const copies = ['Googlebot', '*']
      .map((name) => `User-agent: ${name}\nDisallow: /guides/\n`)
      .join('');
    expect(auditOf(copies, { list: CLICKS }).problems).toMatchObject([{ count: 1, lines: [2, 4] }]);
  });

  test('has its own rules and lines in its row', () =>
    fc.assert(
      fc.property(messyFile, (messy) => {
        const file = parse(
          `${messy}\nUser-agent: Googlebot\nDisallow: /a/\nUser-agent: *\nDisallow: /a/`,
        );
        const { state, entries } = accessTable(file).find(
          ({ audience }) => audience === 'bing',
        ).usual;
        const own = entriesOf(ruleSetFor(file, findCrawler('Bingbot')));
        expect(entries).toEqual(state.startsWith('mostly') ? own : []);
      }),
    ));
});

describe('newly allowed', () => {
  const baseline = star('Disallow: /admin/', 'Disallow: /old/');

  test.each([
    ['', 1],
    ['# Nothing\n', 1],
    [star('Disallow: /old/'), 1],
    [`${baseline}Allow: /admin/users\n`, 1],
    [star('Disallow: /admin/'), 0],
    [`${baseline}Allow: /admin/admin-ajax.php\n`, 0],
  ])('%j', (text, amount) => {
    const problems = auditOf(text, { baseline }).problems.filter(
      ({ code }) => code === 'newly-allowed',
    );
    expect(problems).toHaveLength(amount);
    for (const { fix } of problems)
      expect(
        briefly(advise(parse(text), fix.request, {}).after, { baseline }).join(),
      ).not.toContain('newly');
  });

  test('spares the file that unblocks a site', () =>
    expect(briefly('', live(CLOSED))).toEqual(['info live-site-closed 1']));
});

describe('a staging host whose pages say noindex', () => {
  const staging = ['www.shop.example'];
  const problemsFor = async (text) =>
    audit((await look({ '/robots.txt': text, '/': html(NOINDEX) })).evidenceOf(text, { staging }))
      .problems;

  test('is told that Google cannot see the tag behind a block, and to use a password', async () =>
    expect(await problemsFor(CLOSED)).toMatchObject([
      { code: 'noindex-blocked', advice: expect.stringContaining('password'), fix: undefined },
    ]));

  test('has no problem where it is allowed', async () =>
    expect(await problemsFor(OPEN)).toEqual([]));
});

describe('a problem’s origin', () => {
  const broken = star('Disallow: old/');
  const originsOf = (result) =>
    result.problems.map((each) => `${each.code} ${describeOrigin(each, result)}`);

  test('is the live file, after any unrelated edit', () => {
    const result = auditOf(`# Shop\n${broken}Disallow: /tmp/\n`, live(broken));
    expect(originsOf(result)).toEqual(['no-leading-slash Live now']);
    expect(headlineOf(result)).toBe('Fix 1 error on your live site');
  });

  test('tells a new line from an old one of the same kind', () => {
    const result = auditOf(`${broken}Disallow: new/\n`, live(broken));
    expect(originsOf(result)).toEqual([
      'no-leading-slash Not live yet',
      'no-leading-slash Live now',
    ]);
    expect(headlineOf(result)).toBe('Fix 2 errors');
  });

  test('is not called live where the baseline is only a file', () =>
    expect(originsOf(auditOf(`${broken}Disallow: new/\n`, { baseline: broken }))).toEqual([
      'no-leading-slash From your edit',
      'no-leading-slash In the original too',
    ]));

  test('is not the edit, where that only narrows a block', () => {
    const result = auditOf(star('Disallow: /assets/'), live(CLOSED));
    expect(originsOf(result)).toEqual([
      'live-site-closed Fixed by your edit',
      'assets-blocked Live now',
    ]);
  });

  test('blocking a page does not fix its blocked stylesheet', async () => {
    const { evidenceOf } = await look({
      '/robots.txt': star('Disallow: /t/'),
      '/': html('<link rel=stylesheet href=/t/a.css>'),
    });
    expect([OPEN, CLOSED].map((text) => audit(evidenceOf(text)).fixed.length)).toEqual([1, 0]);
    expect(statesOf(audit(evidenceOf(CLOSED))).resources).toBe('inapplicable');
  });

  test('what the edit fixes is told apart from the problems', () => {
    const { problems, fixed } = auditOf(OPEN, {
      ...live(`${broken}Disallow: /guides/\n`),
      list: CLICKS,
    });
    expect([problems, fixed.map(brief)]).toEqual([
      [],
      ['error no-leading-slash 1', 'warning protected-url-blocked 1'],
    ]);
  });
});

describe('green is earned', () => {
  test('a file alone passes two areas of eight', () =>
    expect(Object.values(statesOf(auditOf(OPEN)))).toEqual([
      'passed',
      'passed',
      ...Array(6).fill('unchecked'),
    ]));

  test('a healthy site passes all, once its firewall is tested', async () => {
    const untested = audit((await look(SITE)).evidenceOf());
    expect([isAllClear(untested), statesOf(untested).firewall]).toEqual([false, 'unchecked']);
    expect(isAllClear(audit((await look(SITE, { agents: ['Googlebot'] })).evidenceOf()))).toBe(
      true,
    );
  });

  test('a site with no sitemap has no important pages to pass', async () => {
    const { evidenceOf } = await look({ '/robots.txt': OPEN, '/': STYLED });
    expect(statesOf(audit(evidenceOf()))).toMatchObject({
      sitemaps: 'inapplicable',
      pages: 'unchecked',
    });
  });

  test('a plain list says nothing of important pages', async () =>
    expect(statesOf(auditOf(OPEN, { list: await read('/a\n/b') })).pages).toBe('unchecked'));

  test.each([
    '<html>',
    '503 Service Unavailable',
    'export default function robots() {}',
    '{{ rules }}',
  ])('no area passes for %j', (text) =>
    expect(Object.values(statesOf(auditOf(text, { list: CLICKS })))).not.toContain('passed'),
  );

  test('a host that matches none of the evidence is an error', async () => {
    const host = 'www.shpo.example';
    const { traffic, accounts } = await readAsLogs(`www.shop.example:443 ${combined('/a')}`);
    const checks = [{ url: `${ORIGIN}/`, agents: ['Googlebot'], expect: 'allowed' }];
    for (const more of [
      { list: CLICKS },
      { checks },
      { logs: summarizeLogs(traffic.totalsFor(host), accounts, traffic.hosts) },
    ])
      expect(briefly(OPEN, { host, ...more })).toEqual(['error not-checked 1']);
  });
});
