import { expect, test } from 'vitest';
import { crawlBudgetOf } from '../../src/core/advice/budget/budget.ts';
import { parse } from '../../src/index.ts';
import { corpus, corpusText } from '../support/corpus.ts';
import { readAsLogs } from '../support/logs.ts';

test.skipIf(!corpus).each([
  ['image-size', 'resource', []],
  ['facets-in-path', 'filter', ['Disallow: /filter/*,']],
  ['nameless-query', 'unknown', []],
  ['deep-search', 'search', ['Disallow: /*/search/']],
  [
    'cart',
    'action',
    ['?*&add$', '?*&add&', '?add$', '?add&'].map((ending) => `Disallow: /panier${ending}`),
  ],
  ['mostly-404', 'gone', []],
])('%s.log is mostly of the kind %s', async (name, kind, rules) => {
  const { totals } = await readAsLogs(corpusText('faults', `${name}.log`));
  const known = { protected: new Set(), resources: new Set(), canonicals: new Map() };
  const { patterns, suggestions } = crawlBudgetOf(totals.visitors[0], parse(''), known);
  expect([patterns[0].kind, suggestions.flatMap((each) => each.rules)]).toEqual([kind, rules]);
});
