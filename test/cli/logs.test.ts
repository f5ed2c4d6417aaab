import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SERVER_RULES } from '../../src/core/advice/server-rules/server-rules.ts';
import { jsonLines, run, write } from '../support/cli.ts';
import { corpus, corpusText } from '../support/corpus.ts';
import { combined, GOOGLE, plantedShop } from '../support/logs.ts';

const robots = () => write('robots.txt', 'User-agent: *\nDisallow: /cart\n');

test('logs takes several files and a newer list, and exits 0 whatever it finds', () => {
  const log = combined('/cart', { ...GOOGLE, address: '203.0.113.9' });
  const args = ['logs', robots(), write('a.1.gz', gzipSync(log)), '-', '--format', 'csv'];
  expect(run(args, combined('/a'))).toMatchObject({
    status: 0,
    stdout: 'agent,hits,blocked,unverified,blockedUnverified\r\nGooglebot,2,1,1,1\r\n',
  });
  const ranges = write('googlebot.json', '{"prefixes":[{"ipv4Prefix":"203.0.113.0/24"}]}');
  expect(run([...args, '--ranges', ranges], combined('/a')).stdout).toContain('Googlebot,2,1,0,0');
});

test.each([
  ['logs', combined('/a')],
  ['suggest', gzipSync(combined('/a'))],
])('%s does not take a log for the robots.txt', (command, content) => {
  const log = write('first.log', content);
  expect(run([command, log, log])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('first.log is an access log, not a robots.txt'),
  });
});

test('logs shows purposes, statuses, days and the listed URLs that were never crawled', () => {
  const log = write(
    'd.log',
    combined('/caf%c3%a9', GOOGLE, 1) +
      combined('/gone', GOOGLE, 7, 404).repeat(12) +
      combined('/new', { ...GOOGLE, address: '192.0.2.1' }, 7, 403),
  );
  const urls = ['a.test/café', 'a.test/new', 'a.test/cart', 'b.test/other'];
  const list = write('urls.txt', urls.map((url) => `https://${url}`).join('\n'));
  const { stdout, stderr } = run(['logs', robots(), log, '--urls', list]);
  expect(stdout).toContain(
    'Web search. Statuses of its own requests: 404 (12), 200 (1). Googlebot got status 404 for 12 of 13 requests.',
  );
  expect(stdout).toMatch(/2026-12-07 +12 +0 +12 +0\n/);
  expect(stdout).toMatch(/In the 2 days .* never requested 1 listed URL .*\n {2}\/new\n$/);
  expect(stderr).toContain('1 URL on other hosts than a.test');

  const bare = 'url,user_agent,hits\n/a,Bingbot,5\n';
  const rows = jsonLines(run(['logs', robots(), log, '-', '--format', 'jsonl'], bare).stdout);
  expect(rows.map(({ statuses }) => statuses)).toEqual([{ 200: 1, 403: 1, 404: 12 }, null]);
});

test('large logs start a second thread, which would warn if it failed', () => {
  // The work is judged by the packed size.
  const logs = ['/a', '/cart'].map((url, index) =>
    write(`large.${index}.gz`, gzipSync(combined(url).repeat(20_000), { level: 0 })),
  );
  const { stdout, stderr } = run(['logs', robots(), ...logs, '--format', 'jsonl']);
  expect(jsonLines(stdout)).toMatchObject([{ agent: 'Googlebot', hits: 40_000, blocked: 20_000 }]);
  expect(stderr).toBe(
    logs
      .map((log) => `${log}: 20,000 lines counted, read as the combined or common format\n`)
      .join(''),
  );
});

test('logs gives a server’s rule, and keeps a robot’s name inert', () => {
  const log = write(
    'b.log',
    combined('/cart', { address: '192.0.2.1', header: 'Evil\\x1b[2JBot/1.0' }),
  );
  const { stdout } = run([
    'logs',
    robots(),
    log,
    '--server',
    'nginx',
    '--refuse',
    'Evil\x1b[2JBot',
  ]);
  expect(stdout).toContain('return 403');
  expect(stdout).not.toContain('\x1b');
});

test('a server’s rule leaves out AI search, unless --refuse names it', () => {
  const hits = (header) => combined('/cart', { address: '192.0.2.1', header }).repeat(12);
  const log = write('c.log', hits('Bytespider') + hits('YouBot/1.0'));
  const args = ['logs', robots(), log, '--server', 'nginx'];
  const { stdout, stderr } = run(args);
  expect(stderr).toContain('Left out: YouBot');
  expect(stdout).toBe(`${SERVER_RULES.nginx([{ word: 'Bytespider' }]).join('\n')}\n`);
  expect(run([...args, '--refuse', 'youbot']).stdout).toContain('(YouBot)');
  expect(run([...args, '--refuse', 'Googlebot'])).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  [['logs', 'robots.txt']],
  [['logs', 'robots.txt', 'missing']],
  [['suggest', 'robots.txt', 'robots.txt']],
])('%j exits 2', (args) => {
  robots();
  expect(run(args)).toMatchObject({ status: 2, stdout: '' });
});

test('suggest prints the largest first, and spares the URLs to keep', () => {
  const { log, listed } = plantedShop(1);
  const { status, stdout } = run([
    'suggest',
    robots(),
    write('shop.log', log),
    '--keep',
    write('keep.txt', listed.join('\n')),
    '--format',
    'jsonl',
  ]);
  const rows = jsonLines(stdout);
  expect(status).toBe(0);
  expect(rows.map(({ hits }) => hits)).toEqual(rows.map(({ hits }) => hits).sort((a, b) => b - a));
  const tightened = write(
    'new.txt',
    ['User-agent: *', ...rows.flatMap(({ rules }) => rules)].join('\n'),
  );
  expect(rows.length).toBeGreaterThan(3);
  expect(run(['check', tightened, '--urls', 'keep.txt']).status).toBe(0);
});

test.skipIf(!corpus)(
  'every sample gives its answers',
  () => {
    const folder = join(corpus, 'logs');
    const samples = readdirSync(folder).filter(
      (name) => !['robots.txt', 'answers.jsonl'].includes(name),
    );
    const sorted = (text) =>
      jsonLines(text)
        .map((row) => JSON.stringify({ ...row, statuses: undefined }))
        .sort();
    expect(samples.length).toBeGreaterThan(0);
    for (const name of samples) {
      const { stdout } = run([
        'logs',
        join(folder, 'robots.txt'),
        join(folder, name),
        '--format',
        'jsonl',
      ]);
      expect(sorted(stdout), name).toEqual(sorted(corpusText('logs', 'answers.jsonl')));
    }
  },
  60_000,
);
