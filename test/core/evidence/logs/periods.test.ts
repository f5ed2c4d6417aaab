import { expect, test } from 'vitest';
import { formatShares } from '../../../../src/core/base/text/words.ts';

const log = (addedAt, ...days) => ({ addedAt, days });

test('the likeliest boundary is where the latest added logs start', () => {
  const logs = [log(1, 1, 2), log(1, 2, 3), log(2, 9), log(2, 8), log(1)];
  expect(boundariesOf(logs)).toEqual({ days: [2, 8, 9], likeliest: 8 });
  expect(splitAt(logs, 8).map((side) => side.length)).toEqual([2, 2]);
});

test('files that overlap cannot be parted, and a day of rotation is shared', () => {
  expect(boundariesOf([log(1, 1, 5), log(2, 3, 6)]).likeliest).toBeUndefined();
  expect(lengthOf([log(1, 1, 2), log(1, 2, 3)], [log(2, 3, 4)])).toBe(2.5);
});

const before = { days: 7, hits: 1400, blocked: 700, important: 350 };
test.each([
  [{ blocked: 2, important: 200 }, true, /^The crawl went where.*100 to 1 a day.*50 to 100 a day/],
  [{ blocked: 2, important: 100 }, true, /far less, but.*stayed at 50 a day/],
  [{ blocked: 2, important: 20 }, true, /^Important URLs are crawled less/],
  [{ blocked: 190, important: 200 }, true, /^Blocked URLs are still crawled/],
  [{ blocked: 0, important: 0 }, false, /far less\..*Add your sitemap/],
  [{ hits: 0, blocked: 0, important: 0 }, true, /nothing to compare/],
])('periods are compared by the day: %o', (after, hasImportant, answer) => {
  expect(describeChange(before, { days: 2, hits: 400, ...after }, hasImportant)).toMatch(answer);
});

test('shares add up to 100%', () => {
  expect(formatShares([1, 1, 1, 0])).toEqual(['34%', '33%', '33%', '0%']);
  expect(formatShares([999, 1])).toEqual(['>99%', '<1%']);
  expect(formatShares([0, 0])).toEqual(['0%', '0%']);
});
