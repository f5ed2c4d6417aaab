import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOfProblem } from '../../../src/core/documents/report/extras.ts';
import { REPORT_FORMATS } from '../../../src/core/documents/report/formats.ts';
import { writeReport } from '../../../src/core/documents/report/report.ts';
import { lineEditsOf } from '../../../src/core/documents/report/sections/fixes.ts';
import { readCase, writeCase } from '../../../src/core/documents/stored/case-file.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { applyEdits } from '../../../src/core/robots/syntax/text-edit.ts';
import { parse } from '../../../src/index.ts';
import { read } from '../../support/lists.ts';

const LOGO = 'data:image/png;base64,AAAA';
const robots = (...rules) => parse(['User-agent: *', ...rules, ''].join('\n'));
const evidenceOf = (file, more = {}) => ({
  file,
  baseline: null,
  baselineLabel: 'the live file',
  isBaselineLive: true,
  host: 'www.test',
  isHostStated: true,
  others: new Map(),
  staging: [],
  checks: [],
  siteCheck: null,
  list: null,
  logs: null,
  ...more,
});
const written = (evidence, details, format = 'markdown') =>
  REPORT_FORMATS[format].render(writeReport(evidence, { name: 'draft', time: 0, details }));

test('lost clicks lead, with the line to remove, and are told once', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/product/a,500\nhttps://www.test/,5\n');
  const file = robots('Disallow: https://www.test/x', 'Disallow: /product/');
  const text = written(evidenceOf(file, { baseline: robots(), list }));
  expect(text).toMatch(/### 1\. Error: Your edit blocks .*500/);
  expect(text).toMatch(
    /We found 2 problems.*500 clicks go to blocked pages.*Remove `Disallow: \/product\/`.*## Problems/s,
  );
  expect(text.split('## The new file')[1]).toContain('User-agent: *\nDisallow: /x\n```');
  expect(text).not.toContain('Only sample URLs');
});

test('a newly blocked site is one problem, and no warning says it again', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/product/a,500\n');
  const text = written(evidenceOf(robots('Disallow: /'), { baseline: robots(), list }));
  expect(text).toContain('1. Error: Your edit blocks the whole site');
  expect(text).not.toContain('Warning:');
});

test('a page that only starts like a private one can be allowed', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/cartoons,450\n');
  expect(written(evidenceOf(robots('Disallow: /cart'), { list }))).toContain('+ Allow: /cartoons$');
});

test('a risky fix is named and not recommended', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/product/a,500\n');
  const text = written(evidenceOf(robots('Disallow: https://www.test/product/'), { list }));
  expect(text).toMatch(/not recommended\. .*500/);
  expect(text).not.toMatch(/\+ Disallow: \/product|write only the path/);
});

test('a blocked live site leads, and nothing advises an upload while a list is missing', () => {
  const fixed = evidenceOf(robots('Disallow: /cart'), { baseline: robots('Disallow: /') });
  expect(written(fixed)).toMatch(
    /> Your live site is blocked: upload.*1\. Urgent: Your live site/s,
  );
  for (const list of ['reading', { failure: 'The gzip is cut short.' }]) {
    const text = written({ ...fixed, unread: { list } });
    expect(text).toMatch(/Your live site is blocked.*but check your URL list first/s);
    expect(text).not.toMatch(/\bupload (?:it|this)/i);
  }
});

test('every caution about a source is printed', () => {
  const logs = { served: [], crawlers: [], cautions: ['It is cut short.', 'It is counted twice.'] };
  expect(written(evidenceOf(robots('Disallow: /cart'), { logs }))).toMatch(
    /Firewall +\| Not checked.*- It is cut short\.\n- It is counted twice\./s,
  );
});

test('one file has all the fixes, and the original is there only when asked for', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/a/1,5\nhttps://www.test/b/1,5\n');
  const evidence = evidenceOf(robots('Disallow: /a/', 'Disallow /c/', 'Disallow: /*.css$'), {
    list,
  });
  const [, corrected] = /## The new file.*```text\n(.*)```/s.exec(written(evidence));
  expect(
    audit({ ...evidence, file: parse(corrected) }).problems.filter(
      ({ severity }) => severity !== 'info',
    ),
  ).toEqual([]);
  expect(written(evidence)).not.toContain('The original file');
  expect(written(evidence, { withOriginal: true })).toContain(evidence.file.text);
});

test('a stand-in is not the site’s file', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/cart,500\n');
  const example = written(evidenceOf(robots('Disallow: /cart'), { placeholder: 'example', list }));
  const empty = written(evidenceOf(parse(''), { placeholder: 'empty', list }));
  for (const text of [example, empty]) {
    expect(text).toContain('Your site’s robots.txt was not checked.');
    expect(text).not.toMatch(/No problems|complete file|URLs? tested|500/);
  }
  expect(example).not.toContain('www.test');
});

test('another host’s line is not passed off as this file’s', async () => {
  const list = await read('URL,Clicks\nhttps://www.test/,1\nhttps://shop.test/b,5\n');
  const others = new Map([['shop.test', { file: robots('Disallow: /b'), baseline: null }]]);
  const [, problem] = written(evidenceOf(robots('Disallow: /cart/'), { list, others })).split(
    '## Problems',
  );
  expect(problem).toContain('It is in the robots.txt of `shop.test`: `Disallow: /b`');
  expect(problem).not.toContain('line 2');
});

test('a problem that is left out is counted, and there is no all-clear', () => {
  const evidence = evidenceOf(robots('Disallow: https://www.test/x'));
  const text = written(evidence, { leftOut: audit(evidence).problems.map(keyOfProblem) });
  expect(text).toContain('1 problem was found, and 1 was left out of this report.');
  expect(text).not.toMatch(/## Problems|No problems/);
  expect(written(evidence, { leftOut: ['gone'] })).toBe(written(evidence));
});

test('the user’s details open the report, as text', () => {
  const details = { title: '<b>Audit', author: '<i>Agency', note: 'One\n\n<u>Two', logo: LOGO };
  const html = written(evidenceOf(robots()), details, 'html');
  expect(html).toMatch(/&lt;b>Audit.*src="data:image.*www\.test.*by &lt;i>Agency.*One.*&lt;u>Two/s);
});

test('a case file keeps the details, and takes no logo but a small raster one', () => {
  const baseline = { text: '', label: '', isLive: false };
  const draft = { name: '', text: '', agent: 'a', url: '/', baseline, checks: [] };
  const reopened = (report) => readCase('It', writeCase({ ...draft, report }).json).report;
  const details = { title: 'Audit', logo: LOGO, leftOut: ['a'] };
  expect(reopened(details)).toEqual(details);
  expect(reopened(undefined)).toBeUndefined();
  for (const logo of [
    'https://x.test/a.png',
    'data:image/svg+xml;base64,AAAA',
    LOGO + 'A'.repeat(400_000),
  ])
    expect(() => reopened({ logo })).toThrow(/damaged at "report.logo"/);
});

test('making the printed line edits by hand gives the fixed text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 12 });
  const cuts = fc.array(fc.tuple(fc.nat(12), fc.nat(12), text), { maxLength: 3 });
  fc.assert(
    fc.property(text, cuts, (before, drawn) => {
      const ends = drawn
        .flatMap(([from, to]) => [from, to].map((at) => Math.min(at, before.length)))
        .sort((a, b) => a - b);
      const edits = drawn.map(([, , insert], at) => ({
        from: ends[2 * at],
        to: ends[2 * at + 1],
        insert,
      }));
      const after = applyEdits(before, edits);
      const lines = before.split('\n');
      for (const { line, removed, added } of lineEditsOf({
        before,
        after,
        changes: [edits],
      }).reverse())
        expect(lines.splice(line - 1, removed.length, ...added)).toEqual(removed);
      expect(lines.join('\n')).toBe(after);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
