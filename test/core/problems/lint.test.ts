import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewFixes } from '../../../src/core/advice/fix.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { longTail } from '../../../src/core/robots/crawlers/data/long-tail.ts';
import { fix, lint, parse } from '../../../src/index.ts';
import { evidenceFor } from '../../support/audit.ts';
import { anyText, MESSY_NAMES, MESSY_URLS, messyFile } from '../../support/generators.ts';
import { allowances, lines, said } from '../../support/judge.ts';

const disallow = (paths) => paths.split(' ').map((path) => `Disallow: ${path}`);
const WORDPRESS = [
  'User-agent: *',
  'Disallow: /wp-admin/',
  'Allow: /wp-admin/admin-ajax.php',
  'Sitemap: https://a.example/wp-sitemap.xml',
];

test.each([
  ['WordPress', WORDPRESS],
  [
    'Drupal',
    [
      'User-agent: *',
      'Crawl-delay: 10',
      'Allow: /core/*.css$',
      'Allow: /core/*.js?',
      ...disallow(
        '/core/ /scripts/ /themes/ /web.config /INSTALL.sqlite.txt /user/password /?q=admin/ /*/media/oembed',
      ),
    ],
  ],
  [
    'Joomla',
    [
      'User-agent: *',
      ...disallow(
        '/administrator/ /api/ /bin/ /cache/ /cli/ /components/ /includes/ /libraries/ /logs/ /modules/ /plugins/ /tmp/',
      ),
    ],
  ],
  [
    'a list of AI crawlers',
    [
      ...[
        ...longTail.map(({ name }) => name),
        'Applebot-Extended',
        'anthropic-ai',
        'iaskspider/2.0',
        'Meta-ExternalAgent',
      ].map((name) => `User-agent: ${name}`),
      'Disallow: /',
    ],
  ],
  [
    'a managed block above the owner’s file',
    [
      'User-Agent: *',
      'Content-signal: search=yes,ai-train=no',
      'Allow: /',
      '',
      'User-agent: GPTBot',
      'Disallow: /',
      '',
      ...WORDPRESS,
    ],
  ],
])('%s is healthy', (_, rows) => {
  expect(lint(parse(lines(...rows))).filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test('fix mends what Google already reads, and leaves what would change a verdict', () => {
  const text =
    '\uFEFFuser agent: *\r\nDisalow: /a\r\nDisallow /b # why\r\nDisallow: /a\r\nDisalllow: /c\r\nDisallow：/d\r\nDisallow: e';
  expect(fix(parse(text))).toBe(
    'User-agent: *\r\nDisallow: /a\r\nDisallow: /b # why\r\nDisalllow: /c\r\nDisallow：/d\r\nDisallow: e',
  );
});

test('a fix that is not safe says what it does, and to whom', () => {
  const [preview] = previewFixes(parse('User-agent: GPTBot\nDisallow: drafts/'), 0);
  expect({ ...preview, effect: said(preview.effect) }).toMatchObject({
    isSafe: false,
    effect: 'This will block the folder `/drafts/` for GPTBot.',
  });
});

test('fix changes no google verdict, and settles', () => {
  const crawlers = MESSY_NAMES.flatMap((name) =>
    [[name], [name, 'Googlebot']].map((tokens) => ({ tokens, reading: 'google' })),
  );
  fc.assert(
    fc.property(fc.oneof(messyFile, anyText), (text) => {
      const fixed = fix(parse(text));
      expect(allowances(fixed, crawlers, MESSY_URLS)).toBe(allowances(text, crawlers, MESSY_URLS));
      expect(fix(parse(fixed))).toBe(fixed);
    }),
  );
});

test('lint never throws, and points inside the text', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, messyFile), (text) => {
      for (const { from, to } of audit(evidenceFor(text)).problems.flatMap(
        (each) => each.findings ?? [],
      )) {
        expect(0 <= from && from <= to && to <= text.length).toBe(true);
      }
    }),
  );
});

test('a tie is a tie, however the rules are spelt', () => {
  const [finding] = lint(parse('User-agent: *\nDisallow: /é\nAllow: /é\n'));
  expect(finding).toMatchObject({
    code: 'never-wins',
    message: expect.stringContaining('has the same length'),
  });
});

test('a search crawler’s copy that lacks two of five * rules is a warning', () => {
  const text = [
    'User-agent: *',
    ...disallow('/red/ /green/ /blue/ /pink/ /grey/'),
    'User-agent: Googlebot',
    ...disallow('/red/ /green/ /blue/'),
  ].join('\n');
  expect(lint(parse(text))).toMatchObject([{ code: 'drops-general-rules', severity: 'warning' }]);
});

test.each(['Disallow: /*.jpg$', 'Disallow: /*.webp\nDisallow: /private/'])(
  'the fix for blocked images has no risks: %j',
  (rules) => {
    const file = parse(`User-agent: *\n${rules}\n`);
    const index = lint(file).findIndex(({ code }) => code === 'images-blocked');
    expect(previewFixes(file, index)).toMatchObject([{ risks: [] }]);
  },
);
