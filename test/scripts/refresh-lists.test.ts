import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { refreshLists } from '../../scripts/refresh-lists.ts';
import published from '../../src/core/evidence/logs/published-lists.json' with { type: 'json' };
import listed from '../../src/core/robots/crawlers/data/long-tail.json' with { type: 'json' };

const mirrorOf = (ipv4, ipv6 = []) => ({
  generated_at: '2027-01-02T03:04:05Z',
  services: Object.fromEntries(published.lists.map(({ service }) => [service, { ipv4, ipv6 }])),
});
const COPIES = {
  ...Object.fromEntries(
    published.lists
      .filter(({ service }) => !service)
      .map(({ source }) => [basename(source), { prefixes: [{ ipv4Prefix: '198.51.100.0/24' }] }]),
  ),
  'crawlers.json': mirrorOf(['192.0.2.0/24'], ['2001:db8::/32']),
  'robots.json': {
    gptbot: { function: 'AI Agents' },
    'ExampleBot/1.0': {
      operator: '[Example](https://a.test)',
      respect: '[Yes](https://a.test)',
      function: 'AI Data Scrapers',
    },
    examplebot: {},
    OtherBot: {
      operator: 'Unclear at this time.',
      respect: 'No information.',
      function: 'Reads pages.',
    },
    'Bad\nDisallow: /': {},
  },
};

function folderWith(copies) {
  const root = mkdtempSync(join(tmpdir(), 'robots-workbench-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['evidence/logs', 'robots/crawlers/data'])
    mkdirSync(join(root, 'src/core', folder), { recursive: true });
  for (const [name, value] of Object.entries(copies))
    if (value) writeFileSync(join(root, name), JSON.stringify(value));
  return root;
}

test('every list gets its new ranges, and new names are added to the old', async () => {
  const root = folderWith(COPIES);
  const written = (path) => JSON.parse(readFileSync(join(root, 'src/core', path), 'utf8'));
  expect(await refreshLists(root, root)).toContainEqual(expect.stringContaining('Left out "Bad'));
  expect(written('evidence/logs/published-lists.json')).toEqual({
    date: '2027-01-02',
    lists: published.lists.map((list) => ({
      ...list,
      ranges: list.service ? '192.0.2.0/24 2001:db8::/32' : '198.51.100.0/24',
    })),
  });
  expect(written('robots/crawlers/data/long-tail.json')).toEqual({
    ...listed,
    training: [...listed.training, 'ExampleBot|Example|yes'],
    unknown: [...listed.unknown, 'OtherBot'],
  });
});

test.each([
  [{ 'crawlers.json': mirrorOf([]) }, 'is empty'],
  [{ 'crawlers.json': mirrorOf(['soon']) }, 'range that is not valid'],
  [{ 'robots.json': null }, /Cannot use .*robots\.json/],
])('a bad source changes nothing (%#)', async (changed, words) => {
  const root = folderWith({ ...COPIES, ...changed });
  await expect(refreshLists(root, root)).rejects.toThrow(words);
  expect(readdirSync(join(root, 'src/core/evidence/logs'))).toEqual([]);
});
