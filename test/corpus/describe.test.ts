import { expect, test } from 'vitest';
import { accessTable } from '../../src/core/effects/access/access.ts';
import { createMatcher, describe, findCrawler, parse } from '../../src/index.ts';
import { corpus, realFiles } from '../support/corpus.ts';

test.skipIf(!corpus)(
  'every example for a real file is confirmed, and every crawler is in one row',
  () => {
    for (const { name, text } of realFiles()) {
      const file = parse(text);
      for (const crawler of ['Googlebot', 'YandexBot'].map(findCrawler)) {
        const match = createMatcher(file, crawler);
        const wrong = describe(file, crawler).filter(({ allowed, lines, example }) => {
          const verdict = match(example);
          return (
            verdict.allowed !== allowed ||
            !(lines.length > 0 ? lines : [null]).includes(verdict.line)
          );
        });
        expect(wrong, name).toEqual([]);
      }
      const names = accessTable(file)
        .flatMap(({ usual, others }) => [usual, ...others])
        .flatMap(({ crawlers }) => crawlers);
      expect(new Set(names).size, name).toBe(names.length);
      expect(names[0], name).toBe('Googlebot');
    }
  },
);
