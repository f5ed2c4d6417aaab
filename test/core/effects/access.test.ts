import { expect, test } from 'vitest';
import { accessTable } from '../../../src/core/effects/access/access.ts';
import {
  describeAccess,
  describeTreatment,
} from '../../../src/core/effects/access/access-words.ts';
import { parse } from '../../../src/index.ts';
import { said } from '../../support/judge.ts';

const rows = (...text) =>
  Object.fromEntries(accessTable(parse(text.join('\n'))).map((row) => [row.audience, row]));
const told = (cell) => `${cell.tone}: ${cell.word} ${said(cell.rest)}`.trim();

test('a row has its main crawler’s paths, and those who are treated otherwise', () => {
  const table = rows(
    ...['User-agent: GPTBot', 'Disallow: /', 'User-agent: CCBot', 'Disallow: /*'],
    ...['User-agent: *', 'Disallow: /a/', 'Allow: /a/b', 'Allow: /i/', 'Disallow: /*?sort='],
    ...['User-agent: AhrefsBot', 'Disallow: /'],
  );
  expect(table.google.usual.entries).toMatchObject([
    { subject: '/a/', exceptions: [{ subject: '/a/b' }] },
    { subject: 'sort', only: 'first' },
  ]);
  expect(told(describeAccess(table.bing).pages)).toBe('allowed: Allowed except `/a/`, `?sort=`');
  expect(told(describeAccess(table['ai-training']).pages)).toMatch(
    /^blocked: 2 bots are blocked\. The other \d+ are allowed\.$/,
  );
  expect(describeAccess(table.others).exceptions).toBe('AhrefsBot is blocked.');
  expect(table.others.others.map((each) => said(describeTreatment(each)))).toContain(
    'The whole site is blocked for AhrefsBot by line 11.',
  );
});

test('the same rules are told apart where they come out otherwise', () => {
  const { others } = rows(
    'User-agent: *',
    'Disallow: /abcd/',
    'Allow: /*.css',
    'Disallow: /x/',
  ).others;
  expect(others.find(({ crawlers }) => crawlers.includes('YandexBot')).contrast).toEqual({
    extra: [],
    missing: [],
    example: expect.stringMatching(/^\/abcd\/.*\.css/),
  });
});

test('only what a main engine loses is a danger', () => {
  const table = rows('User-agent: *', 'Disallow: /', 'Allow: /$');
  expect(told(describeAccess(table.google).pages)).toBe('danger: Blocked except `/`');
  expect(describeAccess(table['link-previews']).pages.tone).toBe('blocked');
});

test.each([
  ['Disallow: /assets/', 'danger: Blocked by line 2', 'allowed: Allowed'],
  [
    'Disallow: /lib/old.js\nDisallow: /*.jpg$',
    'blocked: Some blocked by line 2',
    'danger: Blocked by line 3',
  ],
  [
    'Disallow: /admin/js/\nUser-agent: Googlebot-Image\nDisallow: /',
    'allowed: Allowed',
    'danger: Blocked by line 4',
  ],
  ['Disallow: /wp-content/', 'danger: Blocked by line 2', 'danger: Blocked by line 2'],
])('resources and images under %j', (rules, resources, images) => {
  const worded = describeAccess(rows('User-agent: *', rules).google);
  expect([told(worded.resources), told(worded.images)]).toEqual([resources, images]);
});

test('names that share a large group are summed up only so far, and the rest say so', () => {
  const names = Array.from({ length: 400 }, (_, index) => `User-agent: bot${index}x`);
  const shared = Array.from({ length: 1000 }, (_, index) => `Disallow: /${index}/`);
  const { others } = rows(
    ...names,
    ...shared,
    ...names.flatMap((name, index) => [name, `Allow: /${index}/a`]),
  ).others;
  expect(others.length).toBeLessThan(130);
  expect(said(describeTreatment(others.at(-1)))).toContain('too many rules');
});
