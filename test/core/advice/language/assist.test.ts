import { expect, test } from 'vitest';
import { completionsAt } from '../../../../src/core/advice/language/completion.ts';
import { helpAt } from '../../../../src/core/advice/language/hover.ts';
import { scanLine } from '../../../../src/core/robots/syntax/scan.ts';
import { said } from '../../../support/judge.ts';

const optionsAfter = (doc) => completionsAt(doc, doc.length, false)?.options ?? [];

test.each([
  ['dis', ['Disallow']],
  ['User-agent: gpt', ['GPTBot']],
  ['Content-Signal: search=yes, ai-t', ['ai-train=yes', 'ai-train=no']],
  ['User-agent: Googlebot', []],
  ['Disallow: ', []],
  ['# dis', []],
])('completes %j', (doc, labels) => {
  expect(optionsAfter(doc).map(({ label }) => label)).toEqual(labels);
});

test('a crawler is offered with its operator and purpose', () => {
  expect(optionsAfter('User-agent: gpt')[0].detail).toBe('OpenAI · AI training');
});

test.each([
  ['Crawl-delay: 1', 2, 'Google, Yandex and Apple don’t'],
  ['User-agent: gptbot', 14, 'GPTBot, from OpenAI'],
  ['Disallow: /c', 11, 'Matches `/c` and `/contact`, but not `/`'],
  ['Disallow: /a/', 11, 'but not `/a`'],
  ['Allow: /*.pdf$', 9, 'Allows URLs that end in `.pdf`'],
  ['Allow: /*.pdf$', 9, 'Matches `/example.pdf`, but not `/example.pdf?page=2`'],
  ['Disallow: a', 10, 'no URL can match'],
])('hovering over %j at %i', (text, offset, words) => {
  expect(
    helpAt(scanLine(text, 1, 0), offset)
      .paragraphs.map(said)
      .join(' '),
  ).toContain(words);
});
