import { describe, expect, test } from 'vitest';
import { lint, parse } from '../../src/index.ts';
import { corpus, corpusCases, realFiles } from '../support/corpus.ts';

const rank = (severity) => ['info', 'warning', 'error'].indexOf(severity);

function holds({ atLeast, lines, atMost = 'error', only }, findings) {
  return (
    (!atLeast ||
      findings.some(
        ({ severity, line }) => rank(severity) >= rank(atLeast) && lines.includes(line),
      )) &&
    findings.every(({ severity }) => rank(severity) <= rank(atMost)) &&
    (!only || findings.length === 1)
  );
}

describe.skipIf(!corpus)('linting the corpus', () => {
  test('every expectation of the known mistakes holds', () => {
    const failed = corpusCases('mistakes.jsonl').filter(
      (entry) => !holds(entry.lint, lint(parse(entry.robots))),
    );
    expect(failed).toEqual([]);
  });

  test('fewer than one real file in ten has an error', () => {
    const files = realFiles();
    const faulty = files.filter(({ text }) =>
      lint(parse(text)).some(({ severity }) => severity === 'error'),
    );
    expect(faulty.length).toBeLessThan(files.length / 10);
  });
});
