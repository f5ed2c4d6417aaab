import { describe, expect, test } from 'vitest';
import { scopesOf } from '../../../src/core/edits/scopes.ts';
import { lint, parse } from '../../../src/index.ts';
import { planInWords } from '../../support/edits.ts';
import { lines } from '../../support/judge.ts';

const plan = (text, request) => planInWords(parse(text), request);
const edited = (text, request) => plan(text, request).after;
const GENERAL = ['User-agent: *', 'Disallow: /cart'];

describe('blocking', () => {
  test('a purpose adds one clean group, and unblocking takes it away again', () => {
    const text = lines('# Our shop', ...GENERAL);
    const { after, cautions } = plan(text, { kind: 'block', purpose: 'ai-training' });
    expect(after).toMatch(
      /\/cart\n\n# Blocked: AI training\n(User-agent: .+\n)+Disallow: \/\n\n#.*\nUser-agent: __usage_ai-training\nDisallow: \/\n$/,
    );
    expect(after).not.toMatch(/: (Spider|anthropic-ai|OAI-SearchBot)\n/);
    expect(cautions).toEqual([]);
    expect(lint(parse(after)).filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect(edited(after, { kind: 'unblock', purpose: 'ai-training' })).toBe(text);
  });

  test('ends a last group that holds only a Crawl-delay', () => {
    expect(edited('User-agent: *\nCrawl-delay: 5', { kind: 'block', agent: 'gptbot' })).toBe(
      lines(
        'User-agent: *',
        'Crawl-delay: 5',
        'Disallow: # Keeps this group separate from the next.',
        '',
        '# Blocked: GPTBot',
        'User-agent: GPTBot',
        'Disallow: /',
      ).trimEnd(),
    );
  });

  test('closes its own group in place, and leaves a shared one', () => {
    const block = { kind: 'block', agent: 'GPTBot' };
    expect(edited(lines('User-agent: GPTBot', 'Allow: /a # ok', 'Allow: /'), block)).toBe(
      lines(
        'User-agent: GPTBot',
        '# Before the block: Allow: /a # ok',
        '# Before the block: Allow: /',
        '# Blocked: GPTBot',
        'Disallow: /',
      ),
    );
    expect(edited(lines('User-agent: GPTBot', ...GENERAL), block)).toBe(
      lines(
        '# Before the block: User-agent: GPTBot',
        ...GENERAL,
        '',
        '# Blocked: GPTBot',
        'User-agent: GPTBot',
        'Disallow: /',
      ),
    );
  });

  test('names the crawlers that fall back to the blocked one', () => {
    const cautions = plan(lines(...GENERAL), { kind: 'block', agent: 'Googlebot' }).cautions.join(
      ' ',
    );
    expect(cautions).toMatch(/fall back to Googlebot: .*Applebot/);
    expect(cautions).toContain('block the whole site');
  });

  test.each(['Wget', 'Python-urllib', 'Slurp'])('works for %s', (agent) => {
    expect(edited(lines(...GENERAL), { kind: 'block', agent })).toContain(
      `${agent}\nDisallow: /\n`,
    );
  });
});

describe('unblocking', () => {
  const block = (text, agent) => edited(text, { kind: 'block', agent });
  const unblock = (text, agent) => edited(text, { kind: 'unblock', agent });

  test.each([
    '',
    '\uFEFF',
    '\n\n',
    'User-agent: *\r\nDisallow: /a',
    'User-agent: *\nDisallow: /a\r\n\n\n',
    'User-agent: *\nCrawl-delay: 10\n\nSitemap: https://a.example/s.xml\n',
    'User-agent: GPTBot\nCrawl-delay: 2',
    'User-agent: *\nUser-agent: GPTBot',
    'User-agent: GPTBot\nCrawl-delay: 2\nUser-agent: Foo\nAllow: /a\nDisallow: /b\n',
  ])('takes two blocks back in either order, byte for byte: %j', (text) => {
    const blocked = block(block(text, 'GPTBot'), 'CCBot');
    expect(unblock(unblock(blocked, 'CCBot'), 'GPTBot')).toBe(text);
    expect(unblock(unblock(blocked, 'GPTBot'), 'CCBot')).toBe(text);
  });

  test.each([
    ['a plain group', [...GENERAL, '', 'User-agent: GPTBot', 'Disallow: /'], GENERAL],
    ['a heading', [...GENERAL, '', '# Blocked: AI', 'User-agent: GPTBot', 'Disallow: /'], GENERAL],
    [
      'a suspended rule',
      ['User-agent: GPTBot', '# Before the block: Allow: /', '# Blocked: GPTBot', 'Disallow: /'],
      ['User-agent: GPTBot', 'Allow: /'],
    ],
  ])('takes back a block that an earlier release wrote with %s', (_, before, after) => {
    expect(unblock(lines(...before), 'GPTBot')).toBe(lines(...after));
  });

  const ENGINES = ['User-agent: Googlebot', 'User-agent: Bingbot', 'Disallow: /search'];

  test.each([
    ['blocks the site', ['User-agent: *', 'Disallow: /']],
    ['allows more', ['User-agent: *', 'Disallow:', 'User-agent: GPTBot', 'Disallow: /']],
  ])('keeps a crawler out of what search engines cannot crawl, where * %s', (_, rest) => {
    expect(unblock(lines(...ENGINES, ...rest), 'GPTBot')).toMatch(
      /\n\nUser-agent: GPTBot\nDisallow: \/search\n$/,
    );
  });

  test('taking a block back is no risk', () => {
    const text = lines(...ENGINES);
    expect(plan(block(text, 'GPTBot'), { kind: 'unblock', agent: 'GPTBot' })).toMatchObject({
      after: text,
      cautions: [],
    });
  });

  test('comments out a group that says more than Disallow: /', () => {
    const text = lines('User-agent: GPTBot', 'Disallow: /', 'Crawl-delay: 1', ...GENERAL);
    expect(edited(text, { kind: 'unblock', agent: 'GPTBot' })).toBe(
      lines('# User-agent: GPTBot', '# Disallow: /', '# Crawl-delay: 1', ...GENERAL),
    );
  });

  test('copies the * rules for a crawler that would not follow them', () => {
    const text = lines('User-agent: Googlebot', 'Disallow: /', ...GENERAL);
    expect(edited(text, { kind: 'unblock', agent: 'Applebot' })).toBe(
      text + lines('', 'User-agent: Applebot', 'Disallow: /cart'),
    );
  });

  test('lets one crawler into a site that * closes, but not into the paths that it lists', () => {
    const text = lines(...GENERAL, 'Disallow: /');
    expect(edited(text, { kind: 'unblock', agent: 'GPTBot' })).toBe(
      text + lines('', 'User-agent: GPTBot', 'Disallow: /cart'),
    );
  });
});

describe('a rule for a URL', () => {
  const rule = (kind, patterns, audience = 'group') => ({
    kind,
    patterns,
    audience,
    agent: 'Bingbot',
  });

  test('is offered for the URL, its folder, its file type and each parameter', () => {
    expect(scopesOf('/a/b.pdf?x=1&y').map(({ patterns }) => patterns.join(' '))).toEqual([
      '/a/b.pdf?x=1&y$',
      '/a/',
      '/*.pdf$ /*.pdf?',
      '/*?x= /*&x=',
    ]);
  });

  test.each([
    [
      'goes above the rule that it overrides',
      ['Disallow: /a'],
      rule('allow', ['/a/b$']),
      ['Allow: /a/b$', 'Disallow: /a'],
    ],
    [
      'turns round a rule that says the opposite',
      ['Disallow: /a/ # old'],
      rule('allow', ['/a/']),
      ['Allow: /a/ # old'],
    ],
    [
      'takes the place of an empty Disallow',
      ['Disallow:'],
      rule('disallow', ['/a/']),
      ['Disallow: /a/'],
    ],
    [
      'is lengthened until it wins',
      ['Allow: /public/'],
      rule('disallow', ['/*.pdf$']),
      [
        'Disallow: /***.pdf$ # the extra * give this rule priority over longer rules',
        'Disallow: /public/*.pdf$',
        'Allow: /public/',
      ],
    ],
    [
      'takes a needless * from a rule in its way',
      ['Allow: /a*'],
      rule('disallow', ['/a$']),
      ['Disallow: /a$', 'Allow: /a'],
    ],
  ])('%s', (_, before, request, after) => {
    expect(edited(lines('User-agent: *', ...before), request)).toBe(
      lines('User-agent: *', ...after),
    );
  });

  test('is refused where it could win only by changing other URLs', () => {
    const text = lines('User-agent: *', 'Allow: /a*', 'Disallow: /a*');
    expect(plan(text, rule('disallow', ['/a$'])).refusal).toContain('can’t override `Allow: /a*`');
  });

  test('carries the * rules and settings into a new group', () => {
    const text = lines(...GENERAL, 'Crawl-delay: 2');
    expect(edited(text, rule('disallow', ['/b/'], 'crawler'))).toBe(
      text + lines('', 'User-agent: Bingbot', 'Crawl-delay: 2', 'Disallow: /cart', 'Disallow: /b/'),
    );
  });

  test('names the rules that it overrides', () => {
    const text = lines('User-agent: *', 'Disallow: /p', 'Disallow: /*?s=');
    expect(plan(text, rule('allow', ['/products/'])).effect).toMatch(
      /overrides .*`Disallow: \/\*\?s=`/,
    );
  });

  test('warns that Google takes an index page for its folder', () => {
    const { cautions } = plan('User-agent: *\nDisallow: /', rule('allow', ['/d/index.html$']));
    expect(cautions.join()).toContain('also allow `/d/` for Googlebot');
  });
});

test.each([
  [
    { kind: 'sitemap', url: ' https://example.com/ü.xml' },
    [...GENERAL, '', 'Sitemap: https://example.com/%C3%BC.xml'],
  ],
  [
    { kind: 'crawl-delay', agent: '', seconds: '5' },
    ['User-agent: *', 'Crawl-delay: 5', 'Disallow: /cart'],
  ],
])('adds %j', (request, after) => {
  expect(plan(lines(...GENERAL), request)).toMatchObject({
    after: lines(...after),
    effect: expect.stringContaining('No URL will be newly blocked'),
  });
});

test.each([
  [{ kind: 'sitemap', url: '/sitemap.xml' }, 'full URL'],
  [{ kind: 'crawl-delay', agent: 'Googlebot', seconds: '5' }, 'ignores Crawl-delay'],
  [{ kind: 'crawl-delay', agent: '', seconds: '5\nDisallow: /' }, 'number of seconds'],
  [{ kind: 'block', agent: 'A\nDisallow: B' }, 'not a valid user-agent'],
])('refuses %j', (request, words) => {
  expect(plan(lines(...GENERAL), request).refusal).toContain(words);
});

test('a rule is added once to a group that two crawlers end on different lines', () => {
  const { after } = planInWords(parse('User-agent: *\nDisallow: /blog\nDissallow: /tmp/\n'), {
    kind: 'allow',
    patterns: ['/blog/tag$'],
    agent: 'Googlebot',
    audience: 'group',
  });
  expect(after.match(/^Allow.*/gm)).toEqual(['Allow: /blog/tag$']);
});
