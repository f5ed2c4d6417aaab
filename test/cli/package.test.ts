import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { scratch, write } from '../support/cli.ts';
import { startLanguageServer } from '../support/language-client.ts';
import { workbook } from '../support/lists.ts';
import { fakeSite } from '../support/servers.ts';

const run = (program, args, cwd = scratch) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Lays out what an install would: the published files, and no other package. */
function install() {
  const target = join(scratch, 'node_modules', manifest.name);
  for (const entry of ['package.json', ...manifest.files]) {
    cpSync(entry, join(target, entry), { recursive: true });
  }
  return target;
}

/** `ROBOTS_INSTALL` names a tarball or a git URL for npm to install instead, which takes a minute. */
function installWithNpm(source) {
  write('package.json', '{}');
  run('npm', ['install', source]);
  return join(scratch, 'node_modules', manifest.name);
}

const installed = process.env.ROBOTS_INSTALL
  ? installWithNpm(process.env.ROBOTS_INSTALL)
  : install();

test('an install is one package of under 10 MB, with the licences of what it bundles', () => {
  expect(manifest.dependencies).toBeUndefined();
  const bytes = readdirSync(installed, { recursive: true })
    .map((path) => statSync(join(installed, path)).size)
    .reduce((sum, size) => sum + size);
  expect(bytes).toBeLessThan(10_000_000);
  const licences = (folder) => readFileSync(join(installed, folder, 'licences.md'), 'utf8');
  expect(licences('lib')).toMatch(/## fastest-levenshtein[^#]+Permission is hereby granted/);
  expect(licences('lib/cli')).toMatch(/## undici[^#]+Permission is hereby granted/);
});

test('the library imports nothing, so that it runs in a browser too', () => {
  expect(readFileSync(join(installed, 'lib/index.js'), 'utf8')).not.toMatch(/^import |"node:/m);
});

test('the library exports only what is promised', () => {
  const script = 'console.log(Object.keys(await import("robots-workbench")).join(" "))';
  expect(run(process.execPath, ['--input-type=module', '-e', script]).trim()).toBe(
    'InvalidUrlError compare createMatcher describe findCrawler fix lint parse tidy',
  );
});

test('the type declarations compile for a consumer', () => {
  const source = write(
    'consumer.mts',
    `import { compare, createMatcher, fix, lint, parse, tidy, type RobotsFile, type Verdict } from 'robots-workbench';
     export const verdict: Verdict = createMatcher(parse(''), { tokens: ['a'], reading: 'google' })('/');
     export const copy = { ...parse(''), name: 'a' };
     interface Named extends RobotsFile { name: string }
     const named: Named = copy;
     const viaType = (file: Readonly<RobotsFile>) => lint(file);
     export const results = [lint(copy), viaType(named), compare(copy, structuredClone(named))];
     // @ts-expect-error
     lint({ text: '' });
     // @ts-expect-error
     fix({ text: copy.text });
     // @ts-expect-error
     tidy({ text: '', lines: [], cutAt: null });`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(
    run(process.execPath, [tsc, '--strict', '--declaration', '--module', 'nodenext', source]),
  ).toBe('');
});

const bin = join(installed, manifest.bin['robots-workbench']);
const robots = write('robots.txt', 'User-agent: *\nDisallow: /cart\n');
const log = write('log.csv', 'url,user_agent,hits\n/a,Googlebot,2\n');
const sheet = write('urls.xlsx', await workbook({ A: [['URL'], ['/a']] }));
const saved = {
  format: 'robots-workbench-case',
  version: 1,
  text: '',
  checks: [{ url: '/', agents: ['Googlebot'], expect: 'allowed' }],
};
const CALLS = [
  [['check', robots, '--urls', sheet], /^Allowed/],
  [['lint', robots, '--format', 'sarif'], /"version":"2.1.0"/],
  [['compare', robots, robots, '--format', 'markdown'], /^## /],
  [['tidy', robots], /^User-agent/],
  [['logs', robots, log], /^Googlebot: 2 requests/],
  [['suggest', robots, log], /^# Googlebot made 2 requests/],
  [['report', robots, '--urls', sheet], /class="areas"/],
  [['export', robots, '--for', 'wordpress'], /^<\?php/],
  [['audit', write('audited.txt', 'User-agent: *\nDisallow: /cart\n')], /Rules: +Passed/],
  [['verify', write('case.json', JSON.stringify(saved))], /1 passed/],
];

test.each(CALLS)('the package runs %j', (args, output) => {
  expect(run(process.execPath, [bin, ...args])).toMatch(output);
});

test('the package serves the page, opens a site and runs the language server', async () => {
  const site = await fakeSite({ '/robots.txt': '' });
  onTestFinished(site.close);
  for (const args of [[], ['open', site.origin]]) {
    const command = spawn(process.execPath, [bin, ...args, '--port', '0'], { env: {} });
    onTestFinished(() => command.kill());
    const [address] = /http:\S+/.exec(await once(command.stdout, 'data'));
    expect(await (await fetch(address)).text()).toContain('<title>Robots Workbench');
  }
  const server = await startLanguageServer([process.execPath, bin]);
  expect(await server.open('Disallow: /cart')).toMatchObject([{ code: 'rule-outside-group' }]);
  await server.stop();
});

test('no command is left out above', () => {
  const listed = [...run(process.execPath, [bin, '--help']).matchAll(/^ {2}(\w+) \[options]/gm)];
  expect(listed.map(([, name]) => name).sort()).toEqual(
    [...CALLS.map(([[name]]) => name), 'lsp', 'open', 'serve'].sort(),
  );
});
