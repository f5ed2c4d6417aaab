import { describe, expect, test } from 'vitest';
import { forOwnCrawlers, judgeAll } from '../../src/core/evidence/lists/judge.ts';
import { resolveCrawler } from '../../src/core/robots/crawlers/find.ts';
import { parse } from '../../src/index.ts';
import { corpus, corpusText } from '../support/corpus.ts';
import { read } from '../support/lists.ts';

async function answersFor(name) {
  const { list, part, weightLabel } = await read(corpusText('faults', name));
  const file = parse(corpusText('faults', 'robots.txt'));
  const host = new URL(list.urlAt(0).replace(/^(?!http)/, 'https://')).host;
  const main = judgeAll(list, { file, host }, resolveCrawler('Googlebot'));
  const [{ lines, conflicts }] = forOwnCrawlers(list, [main, main]);
  return {
    urls: list.size,
    blocked: list.paths.filter((_, row) => lines[row] < 0),
    column: part.columns?.names[part.columns.url],
    metric: weightLabel,
    caution: part.caution,
    conflicts: [...conflicts.values()],
  };
}

describe.skipIf(!corpus)('exports', () => {
  test.each(
    Object.entries({
      'vercel.csv': { urls: 3, blocked: ['/find?q=boots', '/private/a'] },
      'ahrefs-previous.csv': {
        column: 'Current URL',
        metric: 'Current organic traffic',
        blocked: ['/private/new'],
      },
      'ahrefs-backlinks.csv': { column: 'Target URL', metric: null },
      'ahrefs-content-gap.csv': {
        column: 'rival.example.org/: URL',
        metric: null,
        caution: expect.stringContaining('rival.example.org/: URL'),
      },
      'frog-french.csv': { conflicts: ['canonical', 'redirect', 'noindex'] },
      'merchant-feed.xml': { urls: 2, blocked: ['/tent?q=red'] },
      'llms.txt': { urls: 3, blocked: ['/private/prices.md'] },
    }),
  )('%s', async (name, answers) => expect(await answersFor(name)).toMatchObject(answers));
});
