import { describe, expect, test } from 'vitest';
import { createMatcher, parse, tidy } from '../../src/index.ts';
import { corpus, corpusCases, corpusText, realFiles } from '../support/corpus.ts';

describe.skipIf(!corpus)('tidying real files', () => {
  test('changes none of Google’s verdicts, and settles', () => {
    const tidied = new Map(realFiles().map(({ name, text }) => [name, parse(tidy(parse(text)))]));
    const changed = corpusCases('real-verdicts.jsonl').filter(
      ({ file, agent, url, allowed }) =>
        createMatcher(tidied.get(file), { tokens: [agent], reading: 'google' })(url).allowed !==
        allowed,
    );
    expect(changed).toEqual([]);
    expect(
      [...tidied].filter(([, file]) => tidy(file) !== file.text).map(([name]) => name),
    ).toEqual([]);
  });

  test('halves a file whose groups repeat one another', () => {
    const text = corpusText('real', 'www.linkedin.com.txt');
    expect(tidy(parse(text)).split('\n').length).toBeLessThan(text.split('\n').length / 2);
  });
});
