import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, reparse } from '../../../src/core/robots/syntax/parse.ts';

const piece = fc.constantFrom(
  'Disallow: /a',
  'User-agent: *',
  '#',
  ' ',
  'b',
  '\n',
  '\r',
  '\r\n',
  '\uFEFF',
);
const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));

test('after any edit, reusing the earlier lines gives what a fresh parse gives', () => {
  fc.assert(
    fc.property(text, text, text, text, (start, removed, added, end) => {
      const edited = start + added + end;
      const { lines } = reparse(
        parse(start + removed + end),
        start.length,
        start.length + removed.length,
        added,
      );
      expect(lines).toEqual(parse(edited).lines);
      expect(lines.map((line) => line.text)).toEqual(edited.split(/\r\n?|\n/));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [0, 3, ''],
  [0, 0, 'ééé'],
])('an edit moves the size limit: %j to %j, %j', (from, to, insert) => {
  const long = 'Disallow: /é\n'.repeat(37_000);
  expect(JSON.stringify(reparse(parse(long), from, to, insert))).toBe(
    JSON.stringify(parse(insert + long.slice(to))),
  );
});
