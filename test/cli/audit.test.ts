import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jsonLines, run, runAsync, scratch, write } from '../support/cli.ts';
import { combined } from '../support/logs.ts';
import { fakeSite, sitemap, sitemapIndex } from '../support/servers.ts';

const OPEN = 'User-agent: *\nDisallow: /cart\n';
const EDITED = `${OPEN}Disallow: /product/\n`;
const live = write('live.txt', OPEN);
const edited = write('edited.txt', EDITED);
const closed = write('closed.txt', 'User-agent: *\nDisallow: /\n');
const clicks = write(
  'clicks.csv',
  'Top pages,Clicks\nhttps://www.shop.example/product/boot,50000\nhttps://www.shop.example/product/hat,802\nhttps://www.shop.example/,9\n',
);
const EDIT = [edited, '--baseline', live, '--urls', clicks];

const audit = (...args) => run(['audit', ...args]);
const problemsIn = ({ stdout }) => (stdout === '' ? [] : jsonLines(stdout));
const problemsOf = (...args) => problemsIn(audit(...args, '--format', 'jsonl'));
const codesOf = (...args) => problemsOf(...args).map(({ code }) => code);

async function site(routes) {
  const server = await fakeSite(routes);
  onTestFinished(server.close);
  return server;
}

describe('an edit that loses clicks', () => {
  test('text says what, where and what to do, then what was checked', () => {
    const { status, stdout } = audit(...EDIT);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^error: .*50,802 clicks.*\[newly-blocked\]\n[^]*line 3: Disallow: \/product\/\n[^]*\/product\/boot\n {2}What to do: [^]*\n {2}Important pages: +Has problems. 2 of 3 blocked.\n[^]*Firewall: +Not checked. Add --logs/,
    );
  });

  test('jsonl has only problems', () => {
    const result = audit(...EDIT, '--format', 'jsonl');
    expect(problemsIn(result)).toEqual([
      {
        severity: 'error',
        code: 'newly-blocked',
        message: expect.stringContaining('50,802 clicks'),
        lines: [3],
        count: 2,
        examples: ['/product/boot'],
        origin: 'edit',
      },
    ]);
    expect(result.stderr).toMatch(/Live robots.txt: +Not checked/);
  });

  test('an annotation is on the line, where there is one', () => {
    const { stdout } = audit(...EDIT, '--other', `m.shop.example=${closed}`, '--format', 'github');
    expect(stdout).toMatch(
      /^::error file=edited.txt,title=.*\(host-closed\)::.*\n::error file=edited.txt,line=3,col=1,endColumn=19,.*50,802 clicks/,
    );
  });

  test('SARIF has the audit’s problems, and lint’s with their fixes', () => {
    const file = write('misspelt.txt', `${EDITED}Disalow: /tmp/\n`);
    const [{ tool, results }] = JSON.parse(
      audit(file, ...EDIT.slice(1), '--format', 'sarif').stdout,
    ).runs;
    expect(
      results.map(({ ruleIndex, locations, fixes = [] }) => [
        tool.driver.rules[ruleIndex].id,
        locations[0].physicalLocation.region.startLine,
        fixes.length,
      ]),
    ).toEqual([
      ['newly-blocked', 3, 0],
      ['misspelt-field', 4, 1],
    ]);
  });

  test('--ignore and --fail-on decide the exit code', () => {
    expect(audit(...EDIT, '--ignore', 'newly-blocked').status).toBe(0);
    expect(run(['lint', edited, '--ignore', 'newly-blocked']).status).toBe(0);
    expect(audit(edited, '--urls', clicks).status).toBe(0);
    expect(audit(edited, '--urls', clicks, '--fail-on', 'warning').status).toBe(1);
  });
});

describe('hosts', () => {
  test('a migration has a problem for each thing that is wrong', () => {
    const crawl = write(
      'crawl.csv',
      [
        'Address,Status Code,Redirect URL,Canonical Link Element 1',
        'https://www.shop.example/cart-old,301,https://www.shop.example/new,',
        'https://www.shop.example/new,200,,https://staging.shop.example/new',
        'https://m.shop.example/a,200,,',
      ].join('\n'),
    );
    const others = [
      '--other',
      `M.shop.example=${closed}`,
      '--other',
      `https://staging.shop.example/=${live}`,
    ];
    expect(
      codesOf(live, '--urls', crawl, ...others, '--staging', 'staging.shop.example').sort(),
    ).toEqual(['host-closed', 'leads-to-blocked', 'redirect-blocked', 'staging-open']);
    const rows = jsonLines(run(['check', live, '--urls', crawl, '--format', 'jsonl']).stdout);
    expect(rows.map(({ allowed, conflict }) => [allowed, conflict])).toEqual([
      [false, undefined],
      [true, undefined],
      [true, undefined],
    ]);
  });

  test('another host’s URL is tested by that host’s file', () => {
    const args = [live, '--host', 'blog.shop.example', '--urls', clicks];
    expect(problemsOf(...args, '--other', `www.shop.example=${edited}`)).toMatchObject([
      { code: 'protected-url-blocked', count: 2, lines: [] },
    ]);
  });

  test('a Sitemap line on a CDN hides no loss', () => {
    const file = write('cdn.txt', `${EDITED}Sitemap: https://cdn.assets.example/sitemap.xml\n`);
    expect(codesOf(file, ...EDIT.slice(1))).toContain('newly-blocked');
    expect(run(['compare', live, file, '--urls', clicks]).stdout).toContain('50,802 clicks');
  });

  test.each([
    [['audit', ...EDIT]],
    [['report', ...EDIT]],
    [['compare', live, edited, '--urls', clicks]],
  ])('%j does not take another site’s URLs for its own', (args) => {
    const { stdout } = run([...args, '--host', 'client-b.example', '--format', 'markdown']);
    expect(stdout).toContain('3 URLs were not tested');
    expect(stdout).not.toMatch(/50,802|\b0 URLs/);
  });

  test('a log’s other host is left out and named', () => {
    const lines = ['www', 'm', 'm'].map((name) => `${name}.shop.example:443 ${combined('/a')}`);
    expect(audit(...EDIT, '--logs', write('hosts.log', lines.join(''))).stdout).toMatch(
      /Only requests for www.shop.example .* m.shop.example \(2 hits\)/,
    );
  });
});

test('every command protects a page that has clicks in the second export only', () => {
  const page = '/products/boot-1?sort=red';
  const paths = Array.from({ length: 30 }, (_, number) =>
    ['', '?sort=red', '?sort=green', '?sort=blue'].map(
      (query) => `/products/boot-${number}${query}`,
    ),
  );
  const log = write(
    'sort.log',
    paths
      .flat()
      .map((path) => combined(path))
      .join(''),
  );
  const lists = [
    write('views.csv', 'Page path,Views\n/,70\n/about,3\n'),
    write('search.csv', `Top pages,Clicks\nhttps://www.shop.example${page},5000\n`),
  ];
  const given = (flag) => lists.flatMap((list) => [flag, list]);
  const sorted = write('sorted.txt', `${OPEN}Disallow: /*?sort=\n`);
  expect(problemsOf(sorted, '--baseline', live, ...given('--urls'))[0].message).toContain(
    '5,000 clicks',
  );
  expect(run(['compare', live, sorted, ...given('--urls')]).stdout).toContain('5,000 clicks');

  const isAllowedAfter = (args) => {
    const rules = run(args).stdout.match(/(?:Allow|Disallow): \/[^\s`"]*/g) ?? [];
    return run(['check', '-', page], OPEN + rules.join('\n')).status === 0;
  };
  const suggest = ['suggest', live, log, '--format', 'jsonl'];
  const report = ['report', live, '--logs', log, '--format', 'markdown'];
  expect([suggest, report].map(isAllowedAfter)).toEqual([false, false]);
  expect(isAllowedAfter([...suggest, ...given('--keep')])).toBe(true);
  expect(isAllowedAfter([...suggest, '--keep', write('plain.txt', page)])).toBe(true);
  expect(isAllowedAfter([...report, ...given('--urls')])).toBe(true);
});

describe('cautions about the inputs', () => {
  test.each(['audit', 'report'])('%s names a cut log, without folders', (command) => {
    mkdirSync(join(scratch, 'private'), { recursive: true });
    const lines = Array.from({ length: 9000 }, (_, number) => combined(`/page-${number}`));
    const packed = gzipSync(lines.join(''));
    const logs = [write('private/cut.log.gz', packed.subarray(0, packed.length / 2))];
    const { stdout } = run([
      command,
      live,
      ...logs.flatMap((log) => ['--logs', log]),
      '--format',
      'markdown',
    ]);
    expect(stdout).toMatch(/cut.log.gz: .*cut short/);
    expect(stdout).not.toContain('private/');
  });

  test('a missing sitemap is in every Markdown', async () => {
    const { origin, routes } = await site({});
    routes['/index.xml'] = sitemapIndex([`${origin}/pages.xml`, `${origin}/gone.xml`]);
    routes['/pages.xml'] = sitemap([`${origin}/`]);
    for (const args of [
      ['audit', live],
      ['report', live],
      ['compare', live, edited],
    ]) {
      const { stdout } = await runAsync([
        ...args,
        '--urls',
        `${origin}/index.xml`,
        '--format',
        'markdown',
      ]);
      expect(stdout).toMatch(/gone\.xml` .*answered with status 404/);
    }
  });

  test('so is the 501st', async () => {
    const { origin, routes } = await site({});
    const paths = Array.from({ length: 501 }, (_, number) => `/${number}.xml`);
    routes['/index.xml'] = sitemapIndex(paths.map((path) => origin + path));
    for (const path of paths) routes[path] = sitemap([`${origin}${path}.html`]);
    const { stdout } = await runAsync([
      'audit',
      live,
      '--urls',
      `${origin}/index.xml`,
      '--format',
      'markdown',
    ]);
    expect(stdout).toContain('1 sitemap past the cap of 500');
  });
});

describe('the live site', () => {
  const auditLive = (...args) => runAsync(['audit', ...args, '--format', 'jsonl']);

  test.each([
    [[503], 1, 'error', 'robots-status'],
    [[429], 1, 'error', 'robots-status'],
    [[404], 0, 'info', 'robots-status'],
    [
      [200, 'User-agent: *\nDisallow: /\n', { 'content-type': 'text/plain' }],
      1,
      'error',
      'live-site-closed',
    ],
  ])('that answers %j', async (served, status, severity, code) => {
    const { origin } = await site({ '/robots.txt': served, '/': '<p>Home' });
    const result = await auditLive(origin);
    expect([result.status, problemsIn(result)]).toMatchObject([status, [{ severity, code }]]);
  });

  test('that is down gets no all-clear, as the file, the baseline or another host', async () => {
    const { origin } = await site({ '/robots.txt': [503] });
    for (const args of [
      [origin, '--urls', clicks],
      [live, '--baseline', origin],
      [live, '--other', `m.shop.example=${origin}`],
    ]) {
      const { status, stdout } = await runAsync(['audit', ...args, '--format', 'markdown']);
      expect([status, stdout]).toEqual([1, expect.stringContaining('status 503')]);
    }
    expect((await runAsync(['report', origin])).status).toBe(2);
  });

  test('of a staging host is safe behind a password', async () => {
    const { origin } = await site({ '/robots.txt': [401] });
    const result = await auditLive(
      live,
      '--other',
      `dev.shop.example=${origin}`,
      '--staging',
      'dev.shop.example',
    );
    expect([result.status, problemsIn(result)]).toEqual([0, []]);
  });

  test('is what the baseline says, and may have no file', () => {
    expect(problemsOf(live, '--baseline', closed)[0]).toMatchObject({
      code: 'live-site-closed',
      severity: 'info',
    });
    expect(audit(live, '--baseline', write('empty.txt', '')).status).toBe(0);
  });
});

test('--checks runs a case’s checks on the file', () => {
  const checks = [{ url: '/product/boot', expect: 'allowed', agents: ['Googlebot'] }];
  const saved = write(
    'case.json',
    JSON.stringify({ format: 'robots-workbench-case', version: 1, text: OPEN, checks }),
  );
  expect(codesOf(edited, '--checks', saved)).toEqual(['check-failed']);
  expect(codesOf(live, '--checks', saved)).toEqual([]);
});

test.each([
  [
    ['--baseline', write('page.html', '<!doctype html><title>Not found</title>')],
    'page.html: This is a web page',
  ],
  [['--other', 'm.shop.example=page.html'], 'page.html: This is a web page'],
  [['--other', live], 'HOST=FILE'],
  [['--other', `a.example=${live}`, '--other', `a.example=${closed}`], 'two files'],
  [['--host', 'a.example', '--other', `a.example=${closed}`], 'cannot name that host'],
  [['--staging', '/path'], 'takes a host'],
  [['--ignore', 'newly-bloked'], 'Did you mean newly-blocked?'],
])('%j exits 2', (args, words) => {
  expect(audit(live, ...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

describe('a pull request', () => {
  test.each([
    ['empties the file', '', 'newly-allowed'],
    ['blocks AI search', `${OPEN}\nUser-agent: OAI-SearchBot\nDisallow: /\n`, 'newly-blocked'],
  ])('that %s fails on a warning, and its comment agrees', (_, text, code) => {
    const args = [write('pull.txt', text), '--baseline', live];
    expect(problemsOf(...args)).toMatchObject([{ code, severity: 'warning', origin: 'edit' }]);
    const { status, stdout } = audit(...args, '--fail-on', 'warning', '--format', 'markdown');
    expect([status, stdout.match(/Warning:/g).length]).toEqual([1, 1]);
    expect(stdout).toContain('Look at 1 warning before you upload.');
  });
});

test('a typo in --host fails, since no URL was tested', () => {
  const result = audit(live, '--urls', clicks, '--host', 'www.shpo.example', '--format', 'jsonl');
  expect([result.status, problemsIn(result)]).toMatchObject([1, [{ code: 'not-checked' }]]);
});

test('source code gets no verdict and no fix, and is told where the built file is', () => {
  const text =
    "export default function robots() {\n  return { rules: {\n    userAgent: '*',\n    disallow: '/',\n  } };\n}\n";
  const source = write('robots.ts', text);
  for (const args of [
    ['check', source, '/'],
    ['compare', live, source],
    ['tidy', source],
  ])
    expect(run(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('robots.txt.body'),
    });
  expect(run(['lint', source, '--fix']).stdout).toMatch(
    /^robots.ts:1:1: error: This is source code.*\n$/,
  );
  expect(readFileSync(join(scratch, source), 'utf8')).toBe(text);
  expect(codesOf(source)).toEqual(['not-robots-txt']);
});
