import { accessTable } from '../../src/core/effects/access/access.ts';
import { compare, describe, findCrawler, lint, parse, tidy } from '../../src/index.ts';
import { corpusText } from '../support/corpus.ts';
import { time } from './tools.ts';

/** Each run starts from text, so it includes parsing and indexing. */
export function analysis() {
  const [uber, oracle] = ['www.uber.com.txt', 'docs.oracle.com.txt'].map((name) =>
    corpusText('real', name),
  );
  const edit = (text, rule) => () =>
    compare(parse(text), parse(text.replace(/User-agent: \*\r?\n/, `$&${rule}\n`)));
  const stars = (field, letter) =>
    parse(`User-agent: *\nDisallow: /\n${field}: /${`*${letter}`.repeat(30)}`);
  return [
    ['compare uber, one Disallow added', 100, edit(uber, 'Disallow: /new/')],
    ['compare uber, one wildcard Allow added', 100, edit(uber, 'Allow: /*/new-page/')],
    ['compare oracle, one Disallow added', 1000, edit(oracle, 'Disallow: /new/')],
    ['compare oracle, one wildcard Allow added', 1000, edit(oracle, 'Allow: /*/new-page/')],
    [
      'compare two patterns of 30 stars',
      1000,
      () => compare(stars('Allow', 'a'), stars('Disallow', 'b')),
    ],
    ['describe uber, for Googlebot', 100, () => describe(parse(uber), findCrawler('Googlebot'))],
    ['who can crawl what, uber', 1000, () => accessTable(parse(uber))],
    ['lint oracle', 1000, () => lint(parse(oracle))],
    ['tidy uber', 2000, () => tidy(parse(uber))],
  ].map(([job, target, work]) => ({ job, ...time(work), 'target ms': target }));
}
