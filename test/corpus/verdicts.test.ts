import { describe, expect, test } from 'vitest';
import { groupBy } from '../../src/core/base/memo.ts';
import { explain } from '../../src/core/robots/match/explain.ts';
import { requestPath } from '../../src/core/robots/match/request-path.ts';
import { createMatcher, parse } from '../../src/index.ts';
import { corpus, corpusCases, realFiles } from '../support/corpus.ts';
import { brief } from '../support/judge.ts';
import { disagreementsWith, PYTHON_PROGRAMS } from '../support/python.ts';

function disagreements(cases, reading, fileOf, expectedOf = (entry) => entry) {
  expect(cases.length).toBeGreaterThan(0);
  return cases.filter((entry) => {
    const [file, crawler] = [fileOf(entry), { tokens: [entry.agent], reading }];
    const indexed = createMatcher(file, crawler)(entry.url);
    const explained = explain(file, crawler, indexed.path).verdict;
    return [indexed, explained].some((verdict) => brief(verdict) !== brief(expectedOf(entry)));
  });
}

const inline = (entry) => parse(entry.robots);

describe.skipIf(!corpus)('verdicts and deciding lines of the corpus', () => {
  test('Google’s conformance cases', () => {
    const cases = corpusCases('google-spec.jsonl');
    expect(disagreements(cases, 'google', inline)).toEqual([]);
    const shared = cases.filter((entry) => !entry.googleOnly);
    expect(disagreements(shared, 'standard', inline)).toEqual([]);
  });

  test.each(['google', 'standard'])('known mistakes under the %s reading', (reading) => {
    const cases = corpusCases('mistakes.jsonl');
    expect(disagreements(cases, reading, inline, (entry) => entry[reading])).toEqual([]);
  });

  test('real files', () => {
    const files = new Map(realFiles().map(({ name, text }) => [name, parse(text)]));
    const cases = corpusCases('real-verdicts.jsonl');
    expect(disagreements(cases, 'google', (entry) => files.get(entry.file))).toEqual([]);
  });

  for (const [reading, program] of Object.entries(PYTHON_PROGRAMS)) {
    test.skipIf(!program.python)(
      `real files under the ${reading} reading, against the program`,
      () => {
        const casesOf = groupBy(corpusCases('real-verdicts.jsonl'), (entry) => entry.file);
        const files = realFiles().map(({ name, text }) => ({
          name,
          text,
          questions: (casesOf.get(name) ?? [])
            .flatMap(({ agent, url }) =>
              [agent, program.agent].map((token) => [token, requestPath(url)]),
            )
            .filter(([, path]) => !program.hasBugOn?.(path)),
        }));
        expect(disagreementsWith(reading, files)).toEqual([]);
      },
    );
  }
});
