import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combined, readAsLogs } from '../../../support/logs.ts';

const LINES = Array.from({ length: 3000 }, (_, index) =>
  combined(`/page-${index % 7}`).replace(' 1000 ', ` ${index} `),
);
const download = fc
  .tuple(fc.nat(LINES.length - 20), fc.integer({ min: 20, max: LINES.length }))
  .map(([from, length]) => LINES.slice(from, from + length));

test('downloads of one log count each request once, however they overlap', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(download, { minLength: 2, maxLength: 4 }), async (downloads) => {
      const { totals } = await readAsLogs(
        downloads.map((lines) => lines.join('')),
        {},
        1 << 16,
      );
      expect(totals.visitors[0].hits).toBe(new Set(downloads.flat()).size);
    }),
    { numRuns: 40 },
  );
});
