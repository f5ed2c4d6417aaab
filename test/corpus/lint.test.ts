import { beforeAll, describe, expect, test } from 'vitest';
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
  test.each(['mistakes.jsonl', 'advice.jsonl'])('every expectation of %s holds', (name) => {
    const failed = corpusCases(name).filter(
      (entry) => !holds(entry.lint, lint(parse(entry.robots))),
    );
    expect(failed).toEqual([]);
  });

  describe('of real files', () => {
    let findings;
    beforeAll(() => {
      findings = realFiles().map(({ text }) => lint(parse(text)));
    });
    const countWith = (least) =>
      findings.filter((found) => found.some(({ severity }) => rank(severity) >= rank(least)))
        .length;

    test('at most 35% have a warning or worse', () => {
      expect(countWith('warning')).toBeLessThanOrEqual(findings.length * 0.35);
    });

    test('fewer than one in ten has an error', () => {
      expect(countWith('error')).toBeLessThan(findings.length / 10);
    });
  });
});
