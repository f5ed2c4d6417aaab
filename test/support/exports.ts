import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'vitest';
import { describeDifferences } from '../../src/core/documents/install/differences.ts';
import { install } from '../../src/core/documents/install/install.ts';
import { parse } from '../../src/core/robots/syntax/parse.ts';
import { toUploadText } from '../../src/core/robots/syntax/text-edit.ts';
import { corpus, realFiles } from './corpus.ts';
import { lines } from './judge.ts';

/** A folder in which `next` and `liquidjs` are installed. They are too large for every `npm ci`. */
export const generators = process.env.ROBOTS_GENERATORS;

export const load = (name) => createRequire(join(generators, 'index.js'))(name);

const AWKWARD = [
  '# Requires PHP: 99',
  'User-agent: *',
  `Disallow: /it's/"a"/\\/\\'/\${x}/\`/*/`,
  'Disallow: /?><?php/{% endraw %}/{{ shop.name }}/{{{%',
  'Disallow: /%E3%82%AB$ # <script> 100%ab',
  'Disallow: /a\u2028b',
  'Content-Signal: ai-train=no',
  'Crawl-delay: 0',
  '',
  'User-agent: Googlebot',
  'Disallow:',
  '',
  'User-agent: GPTBot',
  'Disallow: /',
  'Clean-param: ref /a',
  'Sitemap: https://a.test/%C3%A9.xml',
];

/** Each file that a platform takes, with what to give it. The first has text that code could take for its own. */
export function exportsFor(platform) {
  const files = [{ name: 'awkward', text: lines(...AWKWARD) }, ...(corpus ? realFiles() : [])];
  return files.flatMap(({ name, text }) => {
    const file = parse(toUploadText(text));
    const { state, output } = install(file, { platform });
    return state === 'exact' ? { name, file, output } : [];
  });
}

/** `served` has what the real program made of each export. */
export function expectSameRules(exports, served) {
  expect(exports[0].name).toBe('awkward');
  expect(exports.length).toBeGreaterThan(corpus ? realFiles().length * 0.95 : 0);
  const differing = exports.filter(
    ({ file }, index) => describeDifferences(file, served[index]).length > 0,
  );
  expect(differing.map(({ name }) => name)).toEqual([]);
}
