import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewFixes } from '../../../src/core/advice/fix.ts';
import { previewEdit } from '../../../src/core/advice/requests.ts';
import { previewSafeFixes } from '../../../src/core/advice/safe-fixes.ts';
import { previewTidy } from '../../../src/core/advice/tidy/tidy.ts';
import { partsOf } from '../../../src/core/base/text/message.ts';
import { findingsOf } from '../../../src/core/problems/lint.ts';
import { UNLISTED } from '../../../src/core/robots/crawlers/everyone.ts';
import { outlineOf } from '../../../src/core/robots/readings/groups.ts';
import { readingOf } from '../../../src/core/robots/readings/index.ts';
import { selectGroups } from '../../../src/core/robots/readings/select.ts';
import { standard } from '../../../src/core/robots/readings/standard.ts';
import { createMatcher, findCrawler } from '../../../src/index.ts';
import { MESSY_NAMES, MESSY_URLS, messyFile } from '../../support/generators.ts';
import { parsed } from '../../support/parsed.ts';

// Every kind of edit, judged by plain matching and by reading the lines, without the checker.

const NAMES = [
  ...MESSY_NAMES.filter((name) => name !== '*'),
  'Applebot',
  'YandexBot',
  'Brave Search',
  'Scrapy',
];
const PROVED = NAMES.map(findCrawler);
const UNPROVED = ['Wget', 'Python-urllib/3.11', 'Python'].map(findCrawler);

/** Everything that a file tells a crawler, by URL or field. */
function told(text, crawler) {
  const file = parsed(text);
  const match = createMatcher(file, crawler);
  const { groups, agentLines } = selectGroups(file, crawler);
  const lines = groups.flatMap(({ others }) => others).filter(({ form }) => form === 'colon');
  const valuesOf = (some) => [...new Set(some.map(({ value }) => value))].sort().join();
  const delays = lines.filter(({ key }) => key === 'crawl-delay');
  const isSitemap = (line) => (readingOf(crawler).fieldOf ?? standard.fieldOf)(line) === 'sitemap';
  return {
    ...Object.fromEntries(MESSY_URLS.map((url) => [url, match(url).allowed])),
    delay: (delays.find(({ number }) => number > agentLines[0]) ?? delays[0])?.value,
    signal: valuesOf(lines.filter(({ key }) => key === 'content-signal')),
    sitemaps: valuesOf(file.lines.filter(isSitemap)),
  };
}

function changed({ before, after }, crawler) {
  const [was, is] = [told(before, crawler), told(after, crawler)];
  return Object.keys(was).filter((key) => was[key] !== is[key]);
}

const namesIn = (message) => partsOf(message).flatMap((part) => part.names ?? []);
const labelIn = ({ before, after }, crawler) =>
  crawler.name ??
  (outlineOf(parsed(`${before}\n${after}`), standard).byName.has(crawler.tokens[0].toLowerCase())
    ? crawler.tokens[0]
    : UNLISTED);
const isNamed = (message, preview, crawler) =>
  namesIn(message).some((name) => name.toLowerCase() === labelIn(preview, crawler).toLowerCase());

function expectOnlyMended(preview) {
  for (const crawler of PROVED) {
    const googles = told(preview.before, {
      tokens: crawler.tokens,
      ignoresStar: crawler.ignoresStar,
      reading: 'google',
    });
    const now = told(preview.after, crawler);
    const differences = changed(preview, crawler);
    expect(
      differences.filter((key) => now[key] !== googles[key]),
      crawler.tokens[0],
    ).toEqual([]);
    if (differences.length > 0)
      expect(isNamed(preview.effect, preview, crawler), crawler.tokens[0]).toBe(true);
  }
}

test('safe fixes give a crawler nothing but what Google read for its name, and say so', () => {
  let mended = 0;
  fc.assert(
    fc.property(messyFile, (text) => {
      const preview = previewSafeFixes(parsed(text));
      expectOnlyMended(preview);
      mended += namesIn(preview.effect).length > 0;
    }),
  );
  expect(mended).toBeGreaterThan(0);
});

test('a single fix is safe, or changes only its line’s crawlers, or names the others', () => {
  fc.assert(
    fc.property(messyFile, fc.nat(), (text, pick) => {
      const file = parsed(text);
      const fixable = [...findingsOf(file).entries()].filter(([, { fixes }]) => fixes.length > 0);
      fc.pre(fixable.length > 0);
      const [index, { line, rule, alsoOn }] = fixable[pick % fixable.length];
      for (const [at, preview] of previewFixes(file, index).entries()) {
        if (preview.isSafe) {
          expectOnlyMended(preview);
          continue;
        }
        const mayChange = (crawler, key) =>
          !['adds-nothing', 'never-wins'].includes(rule.code) &&
          (rule.code === 'rule-outside-group'
            ? key.startsWith('/')
            : key === 'sitemaps' ||
              [preview.before, preview.after].some((version) =>
                selectGroups(parsed(version), crawler).groups.some(({ agents, rules, others }) =>
                  [...agents.map((agent) => agent.line), ...rules, ...others].some(({ number }) =>
                    [line.number, ...alsoOn].includes(number),
                  ),
                ),
              ));
        for (const crawler of [...PROVED, ...UNPROVED]) {
          if (changed(preview, crawler).every((key) => mayChange(crawler, key))) continue;
          expect(
            isNamed(previewFixes(file, index, { tested: crawler })[at].cautions, preview, crawler),
            `${rule.code} ${crawler.tokens[0]}`,
          ).toBe(true);
        }
      }
    }),
  );
});

test('Tidy changes nothing for a proved reading, and names a tested library that it changes', () => {
  fc.assert(
    fc.property(messyFile, (text) => {
      const preview = previewTidy(parsed(text));
      for (const crawler of PROVED)
        expect(changed(preview, crawler), crawler.tokens[0]).toEqual([]);
      for (const crawler of UNPROVED.filter((program) => changed(preview, program).length > 0))
        expect(
          namesIn(previewTidy(parsed(text), undefined, { tested: crawler }).cautions),
        ).toContain(crawler.name);
    }),
  );
});

const agent = fc.constantFrom(
  'Bingbot',
  'GPTBot',
  'Slurp',
  'MJ12bot',
  'Foo',
  'Googlebot',
  'AdsBot-Google',
);

test('an edit for one crawler names every other whose verdicts or settings it changes', () => {
  const request = fc.oneof(
    fc.record({ kind: fc.constantFrom('block', 'unblock'), agent }),
    fc.record({ kind: fc.constant('crawl-delay'), agent, seconds: fc.constant('3') }),
    fc.record({
      kind: fc.constantFrom('allow', 'disallow'),
      agent,
      audience: fc.constant('crawler'),
      patterns: fc.constant(['/a/']),
    }),
  );
  fc.assert(
    fc.property(messyFile, request, (text, chosen) => {
      const preview = previewEdit(parsed(text), chosen);
      fc.pre(!preview.refusal);
      for (const crawler of [...PROVED, ...UNPROVED]) {
        const isTarget = (crawler.name ?? crawler.tokens[0]) === chosen.agent;
        const asked =
          { 'crawl-delay': /^delay/, allow: /^\/a\//, disallow: /^\/a\// }[chosen.kind] ?? /./;
        if (changed(preview, crawler).every((key) => isTarget && asked.test(key))) continue;
        // A library is told of only while it is being tested.
        const { cautions } = UNPROVED.includes(crawler)
          ? previewEdit(parsed(text), chosen, { tested: crawler })
          : preview;
        expect(isNamed(cautions, preview, crawler), crawler.tokens[0]).toBe(true);
      }
    }),
  );
});

test('Block site and then Unblock gives a crawler back its verdicts', () => {
  // Where readers disagree about the groups, the edits may warn instead.
  const plain = messyFile.map((text) =>
    text.replace(/^(?:Disalow|Disallow \/|User ?agent|useragent|Allowed).*/gm, '#'),
  );
  fc.assert(
    fc.property(plain, agent, (before, name) => {
      const blocked = previewEdit(parsed(before), { kind: 'block', agent: name });
      fc.pre(!blocked.refusal);
      const { after } = previewEdit(parsed(blocked.after), { kind: 'unblock', agent: name });
      expect(
        changed({ before, after }, findCrawler(name)).filter((key) => key.startsWith('/')),
      ).toEqual([]);
    }),
  );
});
