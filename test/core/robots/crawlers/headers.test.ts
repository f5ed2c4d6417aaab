import knownHeaders from 'crawler-user-agents';
import { expect, test } from 'vitest';
import {
  hasOrdinaryName,
  isKnown,
  nameOf,
  ownerOf,
} from '../../../../src/core/robots/crawlers/catalogue.ts';
import { findCrawler } from '../../../../src/index.ts';

const nameIn = (header) => nameOf(findCrawler(header));
const headers = knownHeaders.flatMap(({ instances }) => instances);

test('a header of a crawler in the catalogue finds that crawler, or a kind of it', () => {
  const cases = knownHeaders.flatMap(({ pattern, instances }) => {
    const owner = ownerOf(pattern.replace(/\\\/$|^\^/g, '').replaceAll('\\', ''));
    // The package also files a header under a name that only its link holds.
    const ownHeaders = instances.filter((header) =>
      new RegExp(pattern).test(header.replace(/https?:\S+/g, '')),
    );
    return owner && !hasOrdinaryName(owner)
      ? ownHeaders.map((header) => [owner.name, nameIn(header), header])
      : [];
  });
  expect(cases.length).toBeGreaterThan(150);
  expect(
    cases.filter(([name, found]) => !found.toLowerCase().includes(name.toLowerCase())),
  ).toEqual([]);
});

test('every Yandex robot gets its own name and Yandex’s reading', () => {
  const own = headers.filter((header) => /compatible; Yandex[A-Z]/.test(header));
  expect(own.map((header) => [findCrawler(header).reading, nameIn(header)])).toEqual(
    own.map((header) => ['yandex', /compatible; (Yandex\w+)/.exec(header)[1]]),
  );
});

test('no header with a name comes to a word such as “robot”', () => {
  expect(
    headers.filter(
      (header) =>
        header.startsWith('Mozilla') &&
        /^(?:robot|bot|crawler|spider|compatible)$/i.test(nameIn(header)),
    ),
  ).toEqual([]);
});

test.each([
  ['IIS', (header) => header.replaceAll(' ', '+')],
  ['CloudFront', (header) => header.replaceAll(' ', '%20')],
  ['older CloudFront', (header) => header.replaceAll(' ', '%2520')],
])('a header as %s logs it finds the same crawler', (_, asLogged) => {
  const known = headers.filter((header) => isKnown(findCrawler(header)));
  expect(known.filter((header) => nameIn(asLogged(header)) !== nameIn(header))).toEqual([]);
});
