import { expect, test } from 'vitest';
import { tokensOf } from '../../../../src/core/advice/language/tokens.ts';
import { parse } from '../../../../src/index.ts';

test.each([
  ['User-agent: FooBot # x', ['agent-field User-agent:', 'agent FooBot', 'comment # x']],
  [
    'User-agent: a\nDisallow: /*a$b$',
    ['disallow Disallow:', 'path /*a$b$', 'wildcard *', 'wildcard $'],
  ],
  ['Sitemap: https://a.example/s.xml', ['field Sitemap:', 'url https://a.example/s.xml']],
  ['Disallow: /above-any-agent', ['unread Disallow: /above-any-agent']],
  ['User-agent: a\nDisalllow: /', ['unread Disalllow: /']],
])('colours the last line of %j', (text, expected) => {
  const file = parse(text);
  const line = file.lines.at(-1);
  const tokens = tokensOf(line, file).map(
    ({ kind, from, to }) => `${kind} ${line.text.slice(from, to)}`,
  );
  expect(tokens).toEqual(expected);
});
