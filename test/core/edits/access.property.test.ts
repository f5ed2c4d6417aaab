import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockedAndUnblocked, checkAllow } from '../../support/access.ts';
import { MESSY_NAMES, messyFile } from '../../support/generators.ts';

const agent = fc.constantFrom(...MESSY_NAMES.filter((name) => name !== '*'), 'Applebot', 'Wget');
const framedFile = fc
  .tuple(
    fc.constantFrom('', '', '\uFEFF', '\n'),
    messyFile,
    fc.constantFrom('', '', '\n\n', '\r', ' \n\t', '\nUser-agent: Foo\nCrawl-delay: 5'),
  )
  .map((parts) => parts.join(''));

test('Block and then Unblock gives back the same bytes', () => {
  fc.assert(
    fc.property(framedFile, agent, (text, name) => {
      const after = blockedAndUnblocked(text, { agent: name });
      fc.pre(after !== null);
      expect(after).toBe(text);
    }),
  );
});

test('Allow gives AI crawlers the access of search engines', () => {
  // Google alone reads these typos, takes an index page for its folder, and a space for no escape.
  // Yandex alone takes an empty Disallow for an Allow.
  const file = messyFile.map((text) =>
    text
      .replace(/^(?:Disalow|Disallow \/|User ?agent|useragent|Allowed).*/gm, '#')
      .replace(/index\.html|(?<=\/a) b/g, 'c')
      .replace(/disallow ?:(?= *(?:#|$))/gim, 'Allow:'),
  );
  fc.assert(fc.property(file, (text) => void checkAllow(text)));
});
