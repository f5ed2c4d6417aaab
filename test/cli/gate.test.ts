import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sarifSchema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { jsonLines, run, scratch, write } from '../support/cli.ts';

const closed = write('closed.txt', 'User-agent: *\nDisallow: /\n');
const broken = write(
  'a, b.txt',
  '\uFEFF# 🤖\r\nUser-agent: *\r\nDisallow: /🤖 [a](b) {0} 5%\r\nDisalow: /x\r\n',
);
const read = (name) => readFileSync(join(scratch, name), 'utf8');

test.each([
  [[closed], 0],
  [[closed, '--fail-on', 'warning'], 1],
  [[closed, '--fail-on', 'warning', '--ignore', 'host,site-closed'], 0],
  [[closed, '--fail-on', 'info'], 2],
  [[closed, '--ignore', 'site-closd'], 2],
])('lint %j exits %i', (args, status) => expect(run(['lint', ...args]).status).toBe(status));

test('a file that cannot be read hides nothing about the others', () => {
  const { status, stdout } = run(['lint', closed, 'missing.txt', broken, '--format', 'jsonl']);
  expect([status, new Set(jsonLines(stdout).map(({ file }) => file))]).toEqual([
    2,
    new Set([closed, broken]),
  ]);
});

test('--fix leaves what is ignored or silenced', () => {
  const text = 'User-agent: *\nDisalow: /a\nDisallow /b # lint-ignore: missing-colon\n';
  run(['lint', write('fix.txt', text), '--fix', '--ignore', 'misspelt-field']);
  expect(read('fix.txt')).toBe(text);
});

test('annotations escape what GitHub would read as its own', () => {
  const lines = run(['lint', broken, '--format', 'github']).stdout.trim().split('\n');
  for (const line of lines)
    expect(line).toMatch(
      /^::(error|warning|notice) file=a%2C b\.txt,line=\d,col=\d+,endColumn=\d+,title=[^:,]+::./,
    );
  expect(lines.join()).not.toMatch(/%(?!25|2C|3A)/);
});

test('SARIF fits its schema, and its ranges and fixes fit the file', () => {
  const log = JSON.parse(run(['lint', broken, closed, '--format', 'sarif']).stdout);
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
    sarifSchema,
  );
  expect([validate(log), validate.errors]).toEqual([true, null]);
  expect(validate({ ...log, version: '2' })).toBe(false);

  const [{ tool, results }] = log.runs;
  for (const { ruleId, ruleIndex, message } of results) {
    expect(tool.driver.rules[ruleIndex]).toMatchObject({
      id: ruleId,
      help: { text: expect.stringMatching(/\.$/) },
    });
    expect(message.text).not.toMatch(/[^{]\{0\}|[^\\]\]\(/);
  }
  const onLine = (number) =>
    results.find(({ locations }) => locations[0].physicalLocation.region.startLine === number);
  expect(onLine(3).locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'a%2C%20b.txt' },
    region: { startLine: 3, startColumn: 11, endLine: 3, endColumn: 28 },
  });
  expect(onLine(4).fixes[0].artifactChanges[0].replacements).toEqual([
    {
      deletedRegion: { startLine: 4, startColumn: 1, endLine: 4, endColumn: 8 },
      insertedContent: { text: 'Disallow' },
    },
  ]);
});

test('SARIF has no fix that is risky', () => {
  const name = write('slashes.txt', 'User-agent: *\nDisallow: assets/\nDisallow: drafts/\n');
  const [{ results }] = JSON.parse(run(['lint', name, '--format', 'sarif']).stdout).runs;
  expect(results.map(({ ruleId, fixes = [] }) => [ruleId, fixes.length])).toEqual([
    ['no-leading-slash', 0],
    ['no-leading-slash', 1],
  ]);
});

test('a clean file gives SARIF with no results', () => {
  expect(
    JSON.parse(run(['lint', write('clean.txt', ''), '--format', 'sarif']).stdout).runs[0].results,
  ).toEqual([]);
});

test.each(['\n', '\r\n'])('tidy --check and --write keep the line end %j', (end) => {
  const name = write(
    'untidy.txt',
    ['user-agent:*', 'Disallow: /a', 'Disallow: /a/b', ''].join(end),
  );
  expect(run(['tidy', name, '--check'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('untidy.txt is not tidy: line 3 can be removed'),
  });
  expect(run(['tidy', name, '--write'])).toMatchObject({ status: 0, stdout: '' });
  expect(read(name)).toBe(['User-agent: *', 'Disallow: /a', ''].join(end));
  expect(run(['tidy', name, '--check'])).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('a pull request’s comment has the URLs and clicks lost, and mentions no one', () => {
  const before = write('before.txt', 'User-agent: *\nDisallow: /cart\n');
  const after = write(
    'after.txt',
    'User-agent: *\nDisallow: /cart\nDisallow: /blog/\n\nUser-agent: @team\nDisallow: /a|b\n',
  );
  const urls = write('clicks.csv', 'URL,Clicks\n/blog/a,1000\n/blog/b,200\n/,7\n');
  const { status, stdout } = run([
    'compare',
    before,
    after,
    '--urls',
    urls,
    '--format',
    'markdown',
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\| the folder `\/blog\/` \|.*\| 2 URLs with 1,200 clicks \|$/m);
  expect(stdout).toContain('`/a\\|b`');
  expect(stdout.replace(/`.*?`/g, '')).not.toContain('@');
  expect(run(['compare', before, before, '--format', 'markdown'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No crawler is affected.'),
  });
});
