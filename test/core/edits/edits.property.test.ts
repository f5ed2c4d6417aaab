import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewEdit } from '../../../src/core/advice/requests.ts';
import { scopesOf } from '../../../src/core/edits/scopes.ts';
import { outlineOf } from '../../../src/core/robots/readings/groups.ts';
import { readingOf } from '../../../src/core/robots/readings/index.ts';
import { findCrawler, parse } from '../../../src/index.ts';
import { checkEdit } from '../../support/edits.ts';
import { MESSY_NAMES, MESSY_URLS, messyFile } from '../../support/generators.ts';

const NAMES = [...MESSY_NAMES.filter((name) => name !== '*'), 'Applebot', 'YandexBot', 'ClaudeBot'];
const agent = fc.constantFrom(...NAMES);
const access = fc.constantFrom('block', 'unblock');
const request = fc.oneof(
  fc.record({ kind: access, agent }),
  fc.record({ kind: access, purpose: fc.constantFrom('ai-training', 'ads') }),
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constantFrom('allow', 'disallow'),
      agent,
      audience: fc.constantFrom('crawler', 'group', 'all'),
      patterns: fc.constantFrom(
        ...['/', '/a', '/a/b', '/a/b.pdf', '/a/b?x=1']
          .flatMap(scopesOf)
          .map(({ patterns }) => patterns),
      ),
    }),
  },
  fc.constantFrom(
    { kind: 'sitemap', url: 'https://example.com/new.xml' },
    { kind: 'crawl-delay', agent: '', seconds: '3' },
    { kind: 'crawl-delay', agent: 'Bingbot', seconds: '3' },
  ),
);
const ending = fc.constantFrom(
  '',
  '',
  '\nUser-agent: Foo\nCrawl-delay: 5',
  '\nUser-agent: *\nUser-agent: GPTBot\nDisallow: /',
  '\nUser-agent: GPTBot\nUser-agent: AdsBot-Google\nDisallow: /\n',
);
const file = fc.tuple(messyFile, ending).map((parts) => parts.join(''));

/** How many groups Bing ends where others join them to the next. */
function countDisputedGroups(text) {
  const [bing, others] = ['Bingbot', 'GPTBot'].map(
    (name) => outlineOf(parse(text), readingOf(findCrawler(name))).groups.length,
  );
  return bing - others;
}

test('an edit reaches its aim and changes no verdict outside it', () => {
  // Google alone reads these typos, and takes an allowed index page for its folder.
  const plain = file.map((text) =>
    text.replace(/^(?:Disalow|Disallow \/|User ?agent|useragent|Allowed|.*index\.html).*/gm, '#'),
  );
  fc.assert(
    fc.property(plain, request, (text, chosen) => {
      const outcome = checkEdit(text, chosen, NAMES, MESSY_URLS);
      if (outcome !== 'warned') return void expect(outcome).toMatch(/^done$|^A rule this narrow/);
      // The one exception: a rule for Bing at the end of its group also ends that group for the others.
      const { after } = previewEdit(parse(text), chosen);
      expect(countDisputedGroups(after)).toBeLessThan(countDisputedGroups(text));
    }),
  );
});

test('where crawlers read a file differently, an edit is right, warns or refuses', () => {
  const outcomes = fc
    .sample(fc.tuple(file, request), 400)
    .map(([text, chosen]) => checkEdit(text, chosen, NAMES, MESSY_URLS));
  expect(outcomes.filter((outcome) => outcome === 'done').length).toBeGreaterThan(360);
});

test.each(['Yandex', '*'])('ending an empty %s group keeps Yandex blocked', (name) => {
  const text = `User-agent: ${name}\nDisallow: /\nUser-agent: ${name}\nCrawl-delay: 5`;
  const chosen = { kind: 'crawl-delay', agent: 'Bingbot', seconds: '3' };
  expect(checkEdit(text, chosen, NAMES, MESSY_URLS)).toBe('done');
});
