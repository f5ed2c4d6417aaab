import { describe, expect, test } from 'vitest';
import { previewFixes } from '../../../src/core/advice/fix.ts';
import { previewSafeFixes } from '../../../src/core/advice/safe-fixes.ts';
import { basics, fillIn } from '../../../src/core/advice/templates/templates.ts';
import { previewTidy } from '../../../src/core/advice/tidy/tidy.ts';
import { scopesOf } from '../../../src/core/edits/scopes.ts';
import { reportChanges } from '../../../src/core/effects/changes/change-report.ts';
import { summarizeChanges } from '../../../src/core/effects/changes/change-words.ts';
import { runChecks } from '../../../src/core/effects/checks.ts';
import { findingsOf } from '../../../src/core/problems/lint.ts';
import { ruleSetFor } from '../../../src/core/robots/match/rule-set.ts';
import { selectGroups } from '../../../src/core/robots/readings/select.ts';
import { crawlDelayOf } from '../../../src/core/robots/readings/settings.ts';
import { createMatcher, findCrawler, fix, lint, parse, tidy } from '../../../src/index.ts';
import { planInWords } from '../../support/edits.ts';
import { lines, said } from '../../support/judge.ts';

const file = (rows) => `${rows.replaceAll('|', '\n')}\n`;
const edit = (text, request) => planInWords(parse(text), request);
const allows = (text, agent, url) => createMatcher(parse(text), findCrawler(agent))(url).allowed;
const delayOf = (text, agent) =>
  crawlDelayOf(selectGroups(parse(text), findCrawler(agent)))?.seconds;

function fixOf(text, code) {
  const parsed = parse(text);
  const [preview] = previewFixes(
    parsed,
    findingsOf(parsed).findIndex(({ rule }) => rule.code === code),
  );
  return { ...preview, effect: said(preview.effect), cautions: preview.cautions.map(said) };
}

describe('safe fixes', () => {
  test('never join two groups for a crawler that skips a typo', () => {
    const text = file(
      'User-agent: Bingbot|Disallow: /a||User-agent: Bingbot|Allowed: /a/z|Disallow: /a||User-agent: BadBot|Disallow: /',
    );
    expect(allows(fix(parse(text)), 'Bingbot', '/')).toBe(true);
  });

  test('say which URLs a corrected line blocks, and for whom', () => {
    const { effect } = previewSafeFixes(parse(file('User-agent: Bingbot|Disalow: /a')));
    expect(said(effect)).toBe(
      'Nothing will change for Google. Bingbot will now read these lines as Google does. This will block URLs that start with `/a` for Bingbot.',
    );
  });

  test.each([
    ['a verdict that Google does not give', 'User-agent: *|Allow: /index.html|Disalow: /'],
    ['a delay that no one read', 'User-agent: *|Crawl-delay 9|Disallow: /a'],
  ])('give no crawler %s', (_, rows) => {
    expect(fix(parse(file(rows)))).toBe(file(rows));
  });

  test('never push a file past the limit, where Yandex drops it', () => {
    const head = file('User-agent: *|Disallow: /a|Disalow: /b');
    const text = head + '#'.repeat(512_000 - head.length);
    expect(allows(fix(parse(text)), 'YandexBot', '/a')).toBe(false);
    expect(fixOf(text, 'misspelt-field').cautions.join()).toContain('past 500 KiB');
  });
});

describe('a delay below a name that leaves its group', () => {
  const text = file(
    'User-agent: Bingbot|Disallow: /search||User-agent: CCBot|Crawl-delay: 30||User-agent: AhrefsBot|Disallow: /shop',
  );

  test.each([
    { kind: 'block', purpose: 'ai-training' },
    { kind: 'block', agent: 'CCBot' },
    { kind: 'crawl-delay', agent: 'CCBot', seconds: '5' },
    { kind: 'disallow', agent: 'CCBot', audience: 'crawler', patterns: ['/x/'] },
  ])('reaches no one new: %j', (request) => {
    const { after, cautions } = edit(text, request);
    expect(['Bingbot', 'AhrefsBot', 'Other'].map((agent) => delayOf(after, agent))).toEqual([
      undefined,
      30,
      undefined,
    ]);
    expect(cautions).toEqual([]);
  });

  test('a delay for * names those who share its group', () => {
    const { cautions } = edit(file('User-agent: *|User-agent: Bingbot|Disallow: /a'), {
      kind: 'crawl-delay',
      agent: '',
      seconds: '5',
    });
    expect(cautions).toEqual(['This will give `Crawl-delay: 5` to Bingbot.']);
  });
});

describe('Tidy', () => {
  test('keeps the order of a crawler’s delays', () => {
    const text = file(
      'User-agent: Slurp|Crawl-delay: 1|Disallow: /a||User-agent: Bingbot|Crawl-delay: 20|Disallow: /b||User-agent: Bingbot|Crawl-delay: 1|Disallow: /a',
    );
    expect(delayOf(tidy(parse(text)), 'Bingbot')).toBe(20);
  });

  test.each([
    [
      'a rule whose comment would pass to the next',
      'User-agent: *|Disallow: /a|# Old shop|Disallow: /a/b|Disallow: /c',
    ],
    [
      'a rule with a comment beside it',
      'User-agent: *|Disallow: /a|Disallow: /a/b # old|Disallow: /c',
    ],
    [
      'a twin group with a comment on a rule',
      'User-agent: a|Disallow: /x||User-agent: b|Disallow: /x # why',
    ],
    [
      'a rule with a fixable error',
      'User-agent: *|Disallow: /a|Disallow: admin/|Disallow: /b\\.pdf',
    ],
    ['a rule above any group', 'Disallow: /a|User-agent: *|Disallow: /b'],
  ])('keeps %s', (_, rows) => {
    expect(tidy(parse(file(rows)))).toBe(file(rows));
  });

  test('drops a repeated sitemap', () => {
    const once = file('Sitemap: https://a.example/s');
    expect(tidy(parse(once + once))).toBe(once);
  });

  test('names what changes under a first match', () => {
    const { cautions } = previewTidy(
      parse(file('User-agent: *|Disallow: /a/b|Allow: /a/b')),
      undefined,
      { tested: findCrawler('Wget') },
    );
    expect(said(cautions)).toMatch(/^This will also allow `\/a\/b` for .*Wget/);
  });
});

describe('a fix does what its label says', () => {
  test('“Allow these files” leaves other rules standing, and names what else it opens', () => {
    const { after, cautions } = fixOf(
      file('User-agent: *|Disallow: /*.js|Disallow: /api/'),
      'assets-blocked',
    );
    expect(
      ['/app.js', '/api/customers.json', '/api/a.js'].map((url) => allows(after, 'Googlebot', url)),
    ).toEqual([true, false, false]);
    expect(cautions.join()).toContain('This will also allow');
  });

  test('“Allow its CSS and scripts” opens no JSON', () => {
    const { after } = fixOf(file('User-agent: *|Disallow: /assets/'), 'assets-blocked');
    expect(
      ['a.js', 'a.js?v=1', 'a.json'].map((name) => allows(after, 'Googlebot', `/assets/${name}`)),
    ).toEqual([true, true, false]);
  });

  test('“Allow the sitemap” outranks a longer rule', () => {
    const { after } = fixOf(
      file('User-agent: *|Disallow: /*sitemap*.xml$|Sitemap: https://a.example/sitemap.xml'),
      'sitemap-blocked',
    );
    expect(
      ['/sitemap.xml', '/old-sitemap.xml'].map((url) => allows(after, 'Googlebot', url)),
    ).toEqual([true, false]);
  });

  test('“Apply to all crawlers” reaches named groups, and adds no second *', () => {
    const { after } = fixOf(
      file('Disallow: /x|User-agent: *|Disallow: /a|User-agent: Bingbot|Disallow: /b'),
      'rule-outside-group',
    );
    expect(after).toBe(
      file('User-agent: *|Disallow: /a|Disallow: /x|User-agent: Bingbot|Disallow: /b|Disallow: /x'),
    );
  });

  test('a mended list of names reports no crawler of the mistaken name', () => {
    const text = file('User-agent: Googlebot, Bingbot|Disallow: /a');
    const { after, effect, cautions } = fixOf(text, 'agent-list');
    expect(effect).toMatch(/^This will block .* for Bingbot/);
    expect(
      effect +
        cautions.join() +
        said(summarizeChanges(reportChanges(parse(text), parse(after)), 'present')),
    ).not.toMatch(/gain|, Bingbot/);
  });
});

describe('unblocking', () => {
  test.each([
    'User-agent: *|Disallow: /a||User-agent: GPTBot|Disallow: /private|Allow: /private/ok',
    'User-agent: *|Disallow: /a||User-agent: GPTBot|Allow: /',
    'User-agent: GPTBot|User-agent: Bingbot|Disallow: /private',
    'User-agent: GPTBot|Crawl-delay: 3|User-agent: Foo|Disallow: /private',
    'User-agent: GPTBot|Disallow: /|Allow: /public',
  ])('after a block gives back the same text: %s', (rows) => {
    const blocked = edit(file(rows), { kind: 'block', agent: 'GPTBot' }).after;
    expect(allows(blocked, 'GPTBot', '/public')).toBe(false);
    expect(edit(blocked, { kind: 'unblock', agent: 'GPTBot' }).after).toBe(file(rows));
  });

  test('a group closed by hand keeps its other rules, and gets those of *', () => {
    const text = file(
      'User-agent: *|Disallow: /a||User-agent: GPTBot|User-agent: CCBot|Disallow: /private|Disallow: /',
    );
    const { after } = edit(text, { kind: 'unblock', agent: 'GPTBot' });
    expect(['/', '/a', '/private'].map((url) => allows(after, 'GPTBot', url))).toEqual([
      true,
      false,
      false,
    ]);
    expect(allows(after, 'CCBot', '/')).toBe(false);
  });

  test.each([
    ['Screaming Frog', { token: 'Screaming Frog' }],
    ['Python', { token: 'Python' }],
    ['Python', { agent: 'Python-urllib/3.11' }],
  ])('takes away the group of %s, as %j', (name, target) => {
    expect(
      edit(file(`User-agent: ${name}|Disallow: /`), { kind: 'unblock', ...target }).after,
    ).toBe('');
  });
});

test('“Only Googlebot” names Brave Search', () => {
  const { cautions } = edit(file('User-agent: *|Disallow: /a'), {
    kind: 'disallow',
    agent: 'Googlebot',
    audience: 'crawler',
    patterns: ['/b'],
  });
  expect(cautions.join()).toContain('Brave Search');
});

test('“This URL only” writes no wildcard', () => {
  const path = '/products/a*b';
  const request = {
    kind: 'disallow',
    audience: 'group',
    patterns: scopesOf(path)[0].patterns,
    path,
  };
  const { after } = edit('', { ...request, agent: 'GPTBot' });
  expect([path, '/products/axb'].map((url) => allows(after, 'GPTBot', url))).toEqual([false, true]);
  expect(edit('', { ...request, agent: 'Googlebot' }).refusal).toContain('as a wildcard');
});

describe('typed names', () => {
  const template = (name, value) =>
    fillIn(
      basics.find((entry) => entry.name === name),
      value,
    );

  test.each([
    ['Bing', 'Bingbot'],
    ['Google', 'Googlebot'],
    ['ChatGPT', 'GPTBot'],
  ])('%s is not taken for a name', (typed, real) => {
    expect(edit('', { kind: 'crawl-delay', agent: typed, seconds: '5' }).refusal).toContain(
      `Use \`${real}\``,
    );
    expect(() => template('Allow only one crawler', typed)).toThrow(real);
    const closed = parse(file(`User-agent: ${real}|Disallow: /`));
    expect(runChecks(closed, [{ url: '/', agents: [typed], expect: 'allowed' }])).toEqual([
      [{ agent: real, line: 2 }],
    ]);
  });

  test('a list names each, and quotes insist on a name', () => {
    expect(template('Block one crawler', 'GPTBot, ClaudeBot, "Bing"')).toContain(
      file('User-agent: GPTBot|User-agent: ClaudeBot|User-agent: Bing|Disallow: /'),
    );
    const { after } = edit('', { kind: 'crawl-delay', agent: 'CCBot, ClaudeBot', seconds: '5' });
    expect(['CCBot', 'ClaudeBot'].map((agent) => delayOf(after, agent))).toEqual([5, 5]);
  });

  test.each([
    ['about.us', '`/about.us`'],
    ['/a*b', 'any text'],
  ])('“Block a page” refuses %s', (value, words) => {
    expect(() => template('Block a page', value)).toThrow(words);
  });
});

test('a file in which many names share a large group compiles that group once', () => {
  const names = Array.from({ length: 40 }, (_, n) => `Bot${'x'.repeat(n)}`);
  const rules = Array.from({ length: 40 }, (_, n) => `Disallow: /shared-${n}/`);
  const parsed = parse(
    lines(
      ...names.map((name) => `User-agent: ${name}`),
      ...rules,
      'Disallow: /shared-1/',
      ...names.flatMap((name) => [`User-agent: ${name}`, `Allow: /shared-2/${name}$`]),
    ),
  );
  const sets = names.map((name) => ruleSetFor(parsed, findCrawler(name)));
  expect(new Set(sets.flatMap(({ blocks }) => blocks)).size).toBe(names.length + 1);
  expect(['/shared-2/Bot', '/shared-2/Botx'].map((url) => allows(parsed.text, 'Bot', url))).toEqual(
    [true, false],
  );
  expect(lint(parsed).filter(({ code }) => code === 'adds-nothing')).toMatchObject([{ line: 81 }]);
});
