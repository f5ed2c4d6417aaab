import { expect, test } from 'vitest';
import { advise } from '../../src/core/advice/advise.ts';
import { checkAdvice, EDITS, fixRequests } from '../support/advice.ts';
import { corpus, realFiles } from '../support/corpus.ts';
import { parsed } from '../support/parsed.ts';

test.skipIf(!corpus)('advice on real files names every risk and problem that it causes', () => {
  const files = [...realFiles(), ...realFiles('real-2026')];
  const taken = files.flatMap(({ text }, index) =>
    [...fixRequests(parsed(text), 1), EDITS[index % EDITS.length]].flatMap(
      (request) => checkAdvice(text, request) ?? [],
    ),
  );
  expect(taken.length).toBeGreaterThan(files.length);
});

test.skipIf(!corpus).each(['www.xero.com.txt', 'au.indeed.com.txt'])(
  'copying the * rules of %s ticks only well-known kinds, and gives no assurance',
  (name) => {
    const { text } = [...realFiles(), ...realFiles('real-2026')].find((each) => each.name === name);
    const copies = fixRequests(parsed(text))
      .filter(({ finding, option }) => finding.code === 'drops-general-rules' && option === 0)
      .map((request) => advise(parsed(text), request, {}));
    expect(copies.filter(({ summary }) => summary?.includes('No URL is newly blocked'))).toEqual(
      [],
    );
    const rows = copies.flatMap((copy) => copy.rows ?? []);
    const ticked = rows.filter(({ rules, isTicked }) => isTicked && /^Disallow/.test(rules[0]));
    expect(rows.length).toBeGreaterThan(50);
    expect(ticked.filter(({ source }) => !/’s name$/.test(source))).toEqual([]);
  },
);
