import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCase, writeCase } from '../../../src/core/documents/stored/case-file.ts';
import { packLink, unpackLink } from '../../../src/core/documents/stored/link.ts';
import { fixture, STORED } from '../../support/fixtures.ts';
import { anyText } from '../../support/generators.ts';

const openLink = async (fragment) => readCase('This link', (await unpackLink(fragment)).json);
const LINK = fixture('link-v1.txt');
const CASE = JSON.parse(fixture('case-v1.json'));

test('version 1 of the case file and the link open whole', async () => {
  expect(readCase('case', fixture('case-v1.json'))).toEqual({
    ...STORED,
    name: 'Shop',
    history: CASE.history,
  });
  expect(await openLink(LINK)).toEqual({ ...STORED, name: 'Shop', history: [] });
  expect(await openLink(`${LINK}).`)).toMatchObject(STORED);
});

test('any draft survives a link', () =>
  fc.assert(
    fc.asyncProperty(anyText, anyText, fc.boolean(), async (text, other, isSame) => {
      const draft = {
        ...STORED,
        name: other,
        text,
        url: other,
        baseline: { ...STORED.baseline, text: isSame ? text : other },
      };
      expect(await openLink(await packLink(writeCase(draft).json))).toEqual({
        ...draft,
        history: [],
      });
    }),
    { numRuns: 60 },
  ));

test('a link cut at any length is refused, and says so', async () => {
  for (let length = 3; length < LINK.length; length++) {
    await expect(openLink(LINK.slice(0, length))).rejects.toThrow('incomplete');
  }
});

const bomb = gzipSync(Buffer.alloc(17 << 20)).toString('base64url');

test.each([
  ['damaged', `${LINK.slice(0, 60)}AAAA${LINK.slice(64)}`],
  ['damaged', LINK.replace(/.{5}$/, '%20!?')],
  ['damaged', '#something-else'],
  ['newer version', LINK.replace('#v1', '#v2')],
  ['limit of 16 MiB', `#v1.${bomb.length}.${bomb}`],
])('a bad link is refused: %s', (words, fragment) =>
  expect(openLink(fragment)).rejects.toThrow(words),
);

test.each([
  [{ version: 2 }, 'newer version'],
  [{ text: undefined }, '"text": missing'],
  [
    { checks: [{ url: 'mailto:x', agents: ['A'], expect: 'allowed' }] },
    '"checks.0.url": not a URL',
  ],
  [{ checks: [{ url: '/', agents: [], expect: 'allowed' }] }, 'no crawler is named'],
  [{ checks: [{ url: '/', agents: ['A'], expect: 'yes' }] }, '"checks.0.expect": expected'],
])('a case with %j is refused', (fault, words) => {
  expect(() => readCase('case', JSON.stringify({ ...CASE, ...fault }))).toThrow(words);
});

test('a case file drops its oldest versions sooner than outgrow the limit', () => {
  const history = [4, 3, 2, 1].map((at) => ({ at, label: '', text: 'é'.repeat(2_500_000) }));
  const { json, leftOut } = writeCase({ ...STORED, name: '' }, history);
  expect([leftOut, readCase('case', json).history.map(({ at }) => at)]).toEqual([1, [4, 3, 2]]);
});
