import { expect, test } from 'vitest';
import { formatShares } from '../../../../src/core/base/text/words.ts';
import { hitsOn, wholeDaysIn } from '../../../../src/core/evidence/logs/periods.ts';
import { combined, GOOGLE, readAsLogs } from '../../../support/logs.ts';

test.each([
  ['six hours are no day', [[[5, 18, 23]]], []],
  [
    'a file has whole days between its ends',
    [
      [
        [4, 6, 23],
        [5, 3, 20],
        [6, 0, 6],
      ],
    ],
    [5],
  ],
  [
    'a day of rotation is whole with both files',
    [
      [
        [4, 0, 23],
        [5, 0, 6],
      ],
      [
        [5, 6, 23],
        [6, 0, 6],
      ],
    ],
    [4, 5],
  ],
  [
    'a gap is no day',
    [
      [
        [4, 12, 12],
        [9, 12, 12],
      ],
    ],
    [],
  ],
])('%s', (_, files, days) => {
  expect(wholeDaysIn(files)).toEqual(days);
});

test('a URL’s requests are parted at any day, within one file too', async () => {
  const { totals } = await readAsLogs(
    [1, 2, 2, 9].map((day) => combined('/a', GOOGLE, day)).join(''),
    { keepsDays: true },
  );
  const page = totals.visitors[0].pages.get('/a');
  const on = (...days) => hitsOn(page, new Set(days.map((day) => page.firstDay + day - 1)));
  expect([on(1), on(1, 2), on(3, 9), on(5)]).toEqual([1, 3, 1, 0]);
});

test('shares add up to 100%', () => {
  expect(formatShares([1, 1, 1, 0])).toEqual(['34%', '33%', '33%', '0%']);
  expect(formatShares([999, 1])).toEqual(['>99%', '<1%']);
  expect(formatShares([0, 0])).toEqual(['0%', '0%']);
});
