import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, run, write } from '../support/cli.ts';
import { corpus } from '../support/corpus.ts';
import { CRAWL, HAR, workbook } from '../support/lists.ts';

const robots = write('robots.txt', 'User-agent: *\nDisallow: /b\n');
const table = write('links.csv', 'From;To\n/a;/b\n/a2;/b\n/a3;oops\n');

test('--urls takes a column, and accounts for every row', () => {
  const { status, stdout, stderr } = run([
    'check',
    robots,
    '/c',
    '--urls',
    table,
    '--column',
    'To',
    '--format',
    'jsonl',
  ]);
  expect(jsonLines(stdout).map(({ url, allowed }) => [url, allowed])).toEqual([
    ['/c', true],
    ['/b', false],
  ]);
  expect(stderr).toContain('1 URL, 1 duplicate, 1 row skipped, from the column "To"');
  expect(status).toBe(1);
});

test('--urls reads a workbook from standard input', async () => {
  const { status, stdout } = run(
    ['check', robots, '--urls', '-'],
    await workbook({ A: [['URL'], ['/a']] }),
  );
  expect([status, stdout]).toEqual([0, 'Allowed  /a  for Googlebot  (no rule)\n']);
});

test.each([
  [['--urls', table, '--column', 'Nope'], 'no column "Nope"'],
  [['--urls', write('plain.txt', '/a\n'), '--column', 'URL'], 'is not a table'],
  [['--urls', write('empty.txt', '')], 'No URLs were found'],
  [
    [
      '--urls',
      write(
        'index.xml',
        '<sitemapindex><sitemap><loc>https://x.test/1.xml</loc></sitemap></sitemapindex>',
      ),
    ],
    'sitemap index',
  ],
])('%j exits 2 with one line', (args, words) => {
  const { status, stderr } = run(['check', robots, ...args]);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(words)]]);
});

test.skipIf(!corpus)('each sample export gives ten URLs and five blocks', () => {
  const at = (name) => join(corpus, 'url-lists', name);
  const samples = readdirSync(at('')).filter((name) => name !== 'robots.txt');
  expect(samples.length).toBeGreaterThan(0);
  for (const name of samples) {
    const answers = jsonLines(
      run(['check', at('robots.txt'), '--urls', at(name), '--format', 'jsonl']).stdout,
    );
    const blocking = answers.filter(({ allowed }) => !allowed).map(({ line }) => line);
    expect([answers.length, blocking.sort()], name).toEqual([10, [2, 3, 5, 6, 7]]);
  }
});

test('a row with a conflict says which', () => {
  const old = write('old.txt', 'User-agent: *\nDisallow: /old/\n');
  const rows = jsonLines(
    run([
      'check',
      old,
      '--urls',
      write('crawl.csv', CRAWL),
      '--agent',
      'Bingbot',
      '--format',
      'jsonl',
    ]).stdout,
  );
  expect(
    rows.filter((row) => 'conflict' in row).map(({ path, conflict }) => [path, conflict]),
  ).toEqual([
    ['/old/all', 'noindex'],
    ['/old/summary', 'noindex'],
    ['/copy', 'canonical'],
    ['/moved', 'redirect'],
  ]);
});

test('of a HAR file, only the page’s own host is judged', () => {
  const { stdout, stderr } = run([
    'check',
    robots,
    '--urls',
    write('page.har', HAR),
    '--format',
    'jsonl',
  ]);
  expect(jsonLines(stdout).map(({ path }) => path)).toEqual(['/', '/theme?v=1']);
  expect(stderr).toContain(
    '4 URLs were not tested, because there is no robots.txt here for cdn.test and ads.test.',
  );
});

test('a list in place of the robots.txt is named, and so is a folder', () => {
  const list = write('pages.csv', 'URL,Clicks\nhttps://shop.example/cart,9\n');
  expect(run(['check', list, '/cart']).stderr).toContain('Give your robots.txt first.');
  expect(run(['check', '.', '/cart'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is a folder'),
  });
});
