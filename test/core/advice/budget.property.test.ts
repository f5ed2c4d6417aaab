import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crawlBudgetOf } from '../../../src/core/advice/budget/budget.ts';
import { createMatcher, findCrawler, parse } from '../../../src/index.ts';
import { combined, readAsLogs } from '../../support/logs.ts';

const segment = fc.constantFrom(
  'a',
  'shop',
  'de',
  'fr',
  '7',
  'x*y',
  'p$',
  'search',
  'b1,b2',
  '2041-01',
  'edit',
  'i.css',
  '',
);
const pair = fc.tuple(
  fc.constantFrom('sort', 'do', 'add', 'q', 'page', 'a*', 'utm_source'),
  fc.constantFrom('', '=1', '=edit', '=red', '=a,b', '=$'),
);
const url = fc
  .tuple(fc.array(segment, { minLength: 1, maxLength: 3 }), fc.array(pair, { maxLength: 3 }))
  .map(
    ([segments, pairs]) =>
      `/${segments.join('/')}${pairs.length ? '?' : ''}${pairs.map((each) => each.join('')).join('&')}`,
  );

test('patterns add up, and suggestions save what they say, spare what is protected and allow nothing', async () => {
  let suggested = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(url, { minLength: 150, maxLength: 300 }),
      fc.nat(6),
      async (urls, amount) => {
        const start = 'User-agent: *\nDisallow: /shop/a\n';
        const { totals } = await readAsLogs(
          urls.map((path) => combined(path)).join(''),
          {},
          1 << 20,
        );
        const keep = urls.slice(0, amount);
        const known = { protected: new Set(keep), resources: new Set(), canonicals: new Map() };
        const { patterns, suggestions } = crawlBudgetOf(totals.visitors[0], parse(start), known);
        const safe = suggestions.filter(({ row }) => row.isTicked);
        const [before, after] = ['', safe.flatMap(({ rules }) => rules).join('\n')].map((rules) =>
          createMatcher(parse(start + rules), findCrawler('Googlebot')),
        );
        const changed = urls.filter((path) => before(path).allowed !== after(path).allowed);
        const sumOf = (items) => items.reduce((sum, { hits }) => sum + hits, 0);
        expect(sumOf(patterns)).toBe(urls.length);
        expect(new Set(patterns.map(({ label }) => label)).size).toBe(patterns.length);
        expect(changed.filter((path) => keep.includes(path) || after(path).allowed)).toEqual([]);
        expect(sumOf(safe)).toBe(changed.length);
        suggested += safe.length;
      },
    ),
    { endOnFailure: true, numRuns: Number(process.env.FC_RUNS ?? 15) },
  );
  expect(suggested).toBeGreaterThan(0);
});
