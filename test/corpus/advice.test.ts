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
  'copying the * rules of %s blocks nothing unknown for the image crawler',
  (name) => {
    const { text } = [...realFiles(), ...realFiles('real-2026')].find((each) => each.name === name);
    const copies = fixRequests(parsed(text))
      .filter(({ finding, option }) => finding.code === 'drops-general-rules' && option === 0)
      .map((request) => advise(parsed(text), request, {}));
    const rows = copies.flatMap((copy) => copy.rows ?? []);
    const forImages = rows.filter(({ rules }) => /images?\b/i.test(rules[0]));
    expect(forImages.length).toBeGreaterThan(0);
    expect(forImages.filter(({ isTicked }) => isTicked)).toEqual([]);
  },
);
