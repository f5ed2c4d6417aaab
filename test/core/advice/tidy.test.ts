import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewTidy } from '../../../src/core/advice/tidy/tidy.ts';
import { findCrawler, parse, tidy } from '../../../src/index.ts';
import { anyText, MESSY_NAMES, MESSY_URLS, messyFile } from '../../support/generators.ts';
import { allowances, lines, said } from '../../support/judge.ts';

const tidied = (text) => tidy(parse(text));

test('removes duplicate and dead rules, and gives a reason for each', () => {
  const plan = previewTidy(
    parse(
      lines(
        '',
        'user-agent:*',
        'Disallow: /a',
        'Disallow: /a/b',
        'disallow : /a',
        'Allow: /c # old',
        'Mystery:  1',
      ),
    ),
  );
  expect(plan.after).toBe(lines('User-agent: *', 'Disallow: /a', '# old', 'Mystery:  1'));
  expect(plan.notes.map(({ line, reason }) => `${line} ${said(reason)}`)).toEqual([
    '4 Will be removed. It adds nothing to line 3.',
    '5 Will be removed. It repeats line 3.',
    '6 Will be removed. Nothing blocks these URLs anyway.',
  ]);
});

test('merges groups that say the same', () => {
  const text = lines(
    'User-agent: a',
    'Disallow: /x',
    'Disallow: /y',
    '',
    'User-agent: b',
    'Disallow: /y',
    'Disallow: /x',
    'Sitemap: https://a.example/s',
  );
  expect(tidied(text)).toBe(
    lines(
      'User-agent: a',
      'User-agent: b',
      'Disallow: /x',
      'Disallow: /y',
      '',
      'Sitemap: https://a.example/s',
    ),
  );
});

test.each([
  [
    'different delays',
    lines('User-agent: a', 'Crawl-delay: 1', 'Disallow: /', '', 'User-agent: b', 'Disallow: /'),
  ],
  [
    'a group’s only rule',
    lines(
      'User-agent: a',
      'Allow: /',
      '',
      'User-agent: b',
      'Disallow:',
      '',
      'User-agent: *',
      'Disallow: /',
    ),
  ],
  ['a typo that only Google reads', lines('User-agent: *', 'Disalow: /a', 'Disallow: /b')],
  [
    'a rule that only the standard matches',
    lines('User-agent: *', 'Disallow: /x', 'Disallow: /a b'),
  ],
  [
    'a covered rule that outranks an Allow',
    lines('User-agent: *', 'Disallow: /a', 'Allow: /*.js', 'Disallow: /a/long/'),
  ],
  ['a file past the limit', `User-agent: *\n${'Disallow: /a\n'.repeat(40_000)}Disallow: /\n`],
])('leaves alone %s', (_, text) => {
  expect(tidied(text)).toBe(text);
});

test.each([
  '# Staging, remove at launch|User-agent: a|Disallow: /||User-agent: b|Disallow: /',
  '# Staging||User-agent: a|Disallow: /||User-agent: b|Disallow: /',
  'User-agent: a|Disallow: / # Staging||User-agent: b|Disallow: /',
  'User-agent: a|Disallow: /||# Staging|User-agent: b|Disallow: /',
  'User-agent: a|Disallow: /||# AI|User-agent: b|Disallow: /b||User-agent: c|Disallow: /',
  'User-agent: a|Disallow: /x|# Old shop|Disallow: /x/y||User-agent: b|Disallow: /',
  'User-agent: a|Disallow: /x|# Old shop||Disallow: /x/y|Disallow: /z',
  'User-agent: a|Disallow: /x|# Disallow: /y|User-agent: b|Disallow: /',
])('puts nothing under a comment about something else: %s', (rows) => {
  const text = lines(...rows.split('|'));
  expect(tidied(text)).toBe(text);
});

test('every user-agent stays under the comment that it was under', () => {
  const headings = (text) => {
    let heading = '';
    return parse(text).lines.flatMap((line) => {
      if (line.form === 'blank' && line.text.includes('#')) heading = line.text.trim();
      return line.key === 'user-agent' ? `${heading} ${line.value.toLowerCase()}` : [];
    });
  };
  const group = fc.tuple(
    fc.constantFrom('', '', '\n', '#\n', '#\n\n'),
    fc.constantFrom(...[...'abcde'].map((name) => `User-agent: ${name}\n`)),
    fc.constantFrom('Disallow: /\n', 'Disallow: /\n', 'Disallow: /a\n#\nDisallow: /a/b\n'),
  );
  fc.assert(
    fc.property(fc.array(group, { maxLength: 8 }), (groups) => {
      const text = groups
        .flat()
        .join('')
        .replace(/#/g, (_, at) => `# ${at}`);
      expect(new Set(headings(tidied(text)))).toEqual(new Set(headings(text)));
    }),
  );
});

test('an open group keeps its plainest rule', () => {
  expect(tidied(lines('User-agent: a', 'Allow: /x', 'Allow: /'))).toBe(
    lines('User-agent: a', 'Allow: /'),
  );
});

test('changes no verdict, keeps comments and unknown lines, and settles', () => {
  const crawlers = MESSY_NAMES.flatMap((name) => [
    findCrawler(name),
    ...['google', 'standard'].map((reading) => ({ tokens: [name], reading })),
  ]);
  const kept = (text) =>
    [
      ...(text.match(/#[^\r\n]*|Mystery: 1/g) ?? []),
      ...new Set(text.match(/Sitemap: \S+/g)),
    ].sort();
  fc.assert(
    fc.property(messyFile, (text) => {
      const once = tidied(text);
      expect(allowances(once, crawlers, MESSY_URLS)).toBe(allowances(text, crawlers, MESSY_URLS));
      expect(kept(once)).toEqual(kept(text));
      expect(tidied(once)).toBe(once);
    }),
  );
});

test('settles on any text', () => {
  fc.assert(fc.property(anyText, (text) => void expect(tidied(tidied(text))).toBe(tidied(text))));
});
