import { expect, test } from 'vitest';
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
