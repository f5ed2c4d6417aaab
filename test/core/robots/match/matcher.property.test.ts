import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain } from '../../../../src/core/robots/match/explain.ts';
import { scanLines } from '../../../../src/core/robots/syntax/scan.ts';
import { createMatcher, parse } from '../../../../src/index.ts';
import { anyText, joined, path, rule, starFile } from '../../../support/generators.ts';
import { brief } from '../../../support/judge.ts';

/** The specification, rule by rule, sharing no code with the engine. */
function plainVerdict(rules, requested, reading) {
  const isStandard = reading === 'standard';
  const literal = (text) =>
    isStandard ? text.replaceAll('%61', 'a').replaceAll('%2A', '*') : text;
  const fits = (pattern) => {
    const parts = pattern.replace(/\$$/, '').split('*').map(literal);
    const source = parts.map((part) => part.replace(/[^\w]/g, '\\$&')).join('.*');
    return new RegExp(`^${source}${pattern.endsWith('$') ? '$' : ''}`).test(literal(requested));
  };
  let best = { allowed: true, line: null, score: -1 };
  rules.forEach(({ field, pattern: written }, index) => {
    let pattern = written.trim().replaceAll('é', '%C3%A9').replaceAll('%2a', '%2A');
    if (isStandard) pattern = pattern.replaceAll(' ', '%20').replaceAll('%61', 'a');
    if (!fits(pattern) && !isStandard && field === 'Allow') {
      pattern = pattern.replace(/\/index\.htm[^/]*$/, () => '/$');
    }
    const score = pattern.length + (field === 'Allow' ? 0.5 : 0);
    if (fits(pattern) && score > best.score) {
      best = { allowed: field === 'Allow' || pattern === '', line: index + 2, score };
    }
  });
  return best;
}

const wildcardRule = fc.record({
  field: fc.constantFrom('Allow', 'Disallow'),
  pattern: joined(['a', 'b', '/', '*', '?', '$'], 5, 1).map((rest) => `/*${rest}`),
});

test.each(['google', 'standard'])(
  'the index and the explanation equal a plain matcher: %s',
  (reading) => {
    const ruleList = fc.oneof(
      fc.array(rule, { maxLength: 12 }),
      // Few enough to be screened by one search.
      fc.array(wildcardRule, { minLength: 3, maxLength: 12 }),
      // Enough rules under one prefix to bring in the index of literals.
      fc.array(wildcardRule, { minLength: 20, maxLength: 50 }),
    );
    fc.assert(
      fc.property(ruleList, fc.array(path, { minLength: 10, maxLength: 20 }), (rules, paths) => {
        const [file, crawler] = [parse(starFile(rules)), { tokens: ['a'], reading }];
        const match = createMatcher(file, crawler);
        for (const requested of paths) {
          expect(brief(match(requested))).toBe(brief(plainVerdict(rules, requested, reading)));
          expect(explain(file, crawler, requested).verdict).toEqual(match(requested));
        }
      }),
    );
  },
);

test.each([...'.+()[|$', 'a'.repeat(40)])('%s is plain text among a few wildcard rules', (text) => {
  const rules = ['x', 'y', `${text}z`].map((part) => ({ field: 'Disallow', pattern: `/*${part}` }));
  const match = createMatcher(parse(starFile(rules)), { tokens: ['a'], reading: 'google' });
  expect([`/b${text}z`, `/b${text}`, '/bz'].map((url) => match(url).line)).toEqual([4, null, null]);
});

test('no text makes parse or a matcher throw', () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom('google', 'standard'), (text, reading) => {
      expect(createMatcher(parse(text), { tokens: ['Googlebot'], reading })('/a').path).toBe('/a');
    }),
  );
});

test('every range of the scanner points at its text', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      for (const line of scanLines(text)) {
        const slice = (from, to) => text.slice(line.from + from, line.from + to);
        expect(slice(0, line.text.length)).toBe(line.text);
        expect(slice(line.keyFrom, line.keyTo).toLowerCase()).toBe(line.key);
        expect(slice(line.valueFrom, line.valueTo)).toBe(line.value);
      }
    }),
  );
});
