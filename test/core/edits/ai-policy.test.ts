import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AI_USES, readAiPolicy } from '../../../src/core/effects/access/ai-policy.ts';
import { describeStance } from '../../../src/core/effects/access/ai-policy-words.ts';
import { createMatcher, findCrawler, lint, parse } from '../../../src/index.ts';
import { planInWords } from '../../support/edits.ts';
import { messyFile } from '../../support/generators.ts';
import { lines } from '../../support/judge.ts';

const choose = (text, choices) => planInWords(parse(text), { kind: 'ai-policy', choices });
const SHOP = lines(
  'User-agent: *',
  'Disallow: /cart',
  '',
  'User-agent: OAI-SearchBot',
  'Disallow: /cart',
);

test('no training writes the groups, the opt-out and the signal, and allowing it takes them back', () => {
  const { after, cautions } = choose(SHOP, { 'ai-training': 'block' });
  const allowed = (agent) => createMatcher(parse(after), findCrawler(agent))('/').allowed;
  expect(['AI2Bot', 'DeepSeekBot', 'FacebookBot', '__usage_ai-training'].filter(allowed)).toEqual(
    [],
  );
  expect(['Awario', 'WARDBot', 'Googlebot', 'OAI-SearchBot'].every(allowed)).toBe(true);
  expect(after.match(/^Content-Signal: ai-train=no$/gm)).toHaveLength(2);
  expect([cautions, lint(parse(after)).filter(({ severity }) => severity !== 'info')]).toEqual([
    [],
    [],
  ]);
  expect(choose(after, { 'ai-training': 'allow' }).after).toBe(SHOP);
});

test('Block all leaves no signal that says the opposite', () => {
  const text = lines(
    'User-agent: *',
    'Content-Signal: search=yes, ai-train=yes',
    'Content-Usage: train-ai=y',
    'Allow: /',
  );
  const { after } = planInWords(parse(text), { kind: 'block', purpose: 'ai-training' });
  expect(after).toContain(
    lines('Content-Signal: search=yes, ai-train=no', 'Content-Usage: train-ai=n'),
  );
});

test('the opt-out never joins a * group that has no rule', () => {
  const { after } = choose(lines('User-agent: *', 'Content-Signal: search=yes'), {
    'ai-training': 'block',
  });
  expect(createMatcher(parse(after), findCrawler('Googlebot'))('/').allowed).toBe(true);
});

test('a file that says two things reads as mixed', () => {
  const policy = readAiPolicy(
    parse(
      lines(
        'User-agent: *',
        'Content-Signal: ai-train=no',
        'Allow: /',
        'User-agent: GPTBot',
        'Disallow: /',
      ),
    ),
  );
  expect(describeStance(policy, 'ai-training')).toMatch(
    /^1 of \d+ AI training bots is blocked\. .* refuses this use\. .* opts out for several companies/,
  );
  expect(describeStance(policy, 'ai-search')).toBe('Allowed');
});

const ENGINES = ['User-agent: Googlebot', 'User-agent: Bingbot', 'Disallow: /search'];

test.each([
  [['User-agent: *', 'Allow: /humans.txt', 'Disallow: /'], 'blocked from most of the site'],
  [['User-agent: *', 'Disallow: /search', 'Disallow: /a'], 'blocked from some URLs'],
  [['User-agent: *', 'Disallow:'], 'can crawl URLs that search engines cannot'],
  [[...['*', 'OAI-SearchBot'].flatMap((name) => [`User-agent: ${name}`, 'Allow: /'])], 'cannot'],
])('Allow is the access of search engines, and %j is not', (rest, words) => {
  const text = lines(...ENGINES, ...rest);
  expect(describeStance(readAiPolicy(parse(text)), 'ai-search')).toContain(words);
  const { after, effect, cautions } = choose(text, { 'ai-search': 'allow' });
  const match = createMatcher(parse(after), findCrawler('OAI-SearchBot'));
  expect(['/', '/a', '/search'].map((url) => match(url).allowed)).toEqual([true, true, false]);
  expect(effect).toContain('will have the same access as search engines');
  expect(readAiPolicy(parse(after))['ai-search'].choice).toBe('allow');
  expect(cautions).toEqual(
    rest.includes('Disallow: /a')
      ? [
          expect.stringContaining('missing 1 of the `*` rules: `/a`'),
          expect.stringContaining('`*` rules block, such as `/a`'),
        ]
      : [],
  );
});

test('Allow copies the stricter of Google and Bing, and keeps a crawler’s delay', () => {
  const text = lines(
    ...['User-agent: Googlebot', 'Allow: /', 'User-agent: Bingbot', 'Disallow: /admin'],
    ...['User-agent: *', 'Crawl-delay: 3', 'Disallow: /'],
  );
  expect(choose(text, { 'ai-search': 'allow' }).after).toMatch(
    /\nCrawl-delay: 3\nDisallow: \/admin\n$/,
  );
});

test('Allow does not open a site that is blocked from search engines', () => {
  expect(choose(lines('User-agent: *', 'Disallow: /'), { 'ai-search': 'allow' }).refusal).toContain(
    'Unblock them first',
  );
});

test.each([
  ['ai-input=no, ai-train=no', { 'ai-search': 'block' }, 'ai-input=no` will be removed.'],
  ['search=yes', { 'ai-training': 'block' }, 'ai-train=no` will be added.'],
  ['ai-train=yes', { 'ai-training': 'block' }, 'ai-train=yes` will change to `ai-train=no`.'],
])('says what becomes of each signal in %s', (value, choices, words) => {
  const { effect } = choose(
    lines('User-agent: *', `Content-Signal: ${value}`, 'Allow: /'),
    choices,
  );
  expect(effect.match(/`Content-Signal: .*?\./g)).toEqual([`\`Content-Signal: ${words}`]);
});

test('blocking training says what it costs in Gemini', () => {
  expect(choose(SHOP, { 'ai-training': 'block' }).effect).toContain('Gemini will also stop');
  expect(choose(SHOP, { 'ai-search': 'block' }).effect).not.toContain('Gemini will');
});

test('whatever is chosen reads back from any file', () => {
  const choice = fc.constantFrom('allow', 'block');
  const choices = fc.record(Object.fromEntries(AI_USES.map((use) => [use, choice])));
  fc.assert(
    fc.property(messyFile, choices, (text, chosen) => {
      const { after, refusal } = choose(text, chosen);
      fc.pre(!refusal?.includes('your whole site is blocked from search engines'));
      if (refusal) expect(refusal).toBe('The file says that already.');
      const policy = readAiPolicy(parse(after ?? text));
      expect(Object.fromEntries(AI_USES.map((use) => [use, policy[use].choice]))).toEqual(chosen);
    }),
    { numRuns: 60 },
  );
});

test('access between that of Google and that of Bing is the access that search engines have', () => {
  const text = lines(
    'User-agent: *',
    'Disallow: /a',
    'Dissallow: /b',
    'User-agent: Bingbot',
    'Allow: /',
  );
  expect(readAiPolicy(parse(text))['ai-search']).toMatchObject({ narrower: 0, wider: 0 });
});
