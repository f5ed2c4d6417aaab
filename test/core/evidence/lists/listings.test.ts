import { describe, expect, test } from 'vitest';
import { reportChanges } from '../../../../src/core/effects/changes/change-report.ts';
import { kindOfFile } from '../../../../src/core/evidence/lists/file-kind.ts';
import { sitesOf } from '../../../../src/core/evidence/lists/hosts.ts';
import { forOwnCrawlers, judgeBoth } from '../../../../src/core/evidence/lists/judge.ts';
import { WHOLE_LIST } from '../../../../src/core/evidence/lists/query.ts';
import { View } from '../../../../src/core/evidence/lists/view.ts';
import { audit } from '../../../../src/core/problems/audit.ts';
import { knownUrlsIn } from '../../../../src/core/problems/evidence.ts';
import { resolveCrawler } from '../../../../src/core/robots/crawlers/find.ts';
import { evidenceFor, OPEN } from '../../../support/audit.ts';
import { lines } from '../../../support/judge.ts';
import { read } from '../../../support/lists.ts';

const SITE = 'https://www.shop.example';
const TARGET = `${SITE}/x/1`;
const image = (url) => `<image:image><image:loc>${url}</image:loc></image:image>`;
const SITEMAP = `<urlset><url>${image(TARGET)}<loc>${SITE}/a</loc></url></urlset>`;
const FEED = `<rss xmlns:p="http://base.google.com/ns/1.0"><channel><item><p:link><![CDATA[${TARGET}]]></p:link></item></channel></rss>`;
const LLMS = `# Shop\n\n> Boots, and more.\n\n## Guides\n\n- [Care](${TARGET}): how, and when\n`;

/** What the table, the audit and the review of an edit each say of blocking `/x/`. */
async function surfaces(content, agent, baseline) {
  const text = `User-agent: ${agent}\nDisallow: /x/\n`;
  const evidence = evidenceFor(text, { baseline: baseline ?? text, list: await read(content) });
  const { list } = evidence.list;
  const [now, before] = judgeBoth(list, evidence, resolveCrawler('Googlebot'));
  const filter = baseline ? 'newlyBlocked' : 'protected';
  const view = new View(list, ...forOwnCrawlers(list, [now, before]), { ...WHOLE_LIST, filter });
  const { risks } = reportChanges(evidence.baseline, evidence.file, {
    known: knownUrlsIn(evidence),
  });
  return {
    table: view.rows(0, 9).map((row) => `${row.url} ${row.agent ?? 'Googlebot'}`),
    audit: audit(evidence)
      .problems.filter((problem) => problem.filter)
      .map(({ code, examples }) => `${code} ${examples[0].replace(SITE, '')}`),
    review: risks.filter(({ urls }) => urls).flatMap(({ crawlers }) => crawlers),
  };
}

describe.each([
  ['a product feed', FEED, 'Storebot-Google', 'GPTBot'],
  ['a product table', `id\tlink\tprice\n1\t${TARGET}\t9 EUR`, 'Storebot-Google', 'GPTBot'],
  ['a sitemap’s image', SITEMAP, 'Googlebot-Image', 'Bingbot'],
  [
    'a product feed’s image',
    `<rss><item><g:link>${SITE}/a</g:link><g:additional_image_link>${TARGET}</g:additional_image_link></item></rss>`,
    'Googlebot-Image',
    'Bingbot',
  ],
  [
    'a product table’s image',
    `id\tlink\timage_link\tprice\n1\t${SITE}/a\t${SITE}/b.jpg,${TARGET}\t9 EUR`,
    'Googlebot-Image',
    'Bingbot',
  ],
  ['an llms.txt', LLMS, 'Claude-SearchBot', 'Googlebot'],
])('%s', (_, content, fetcher, other) => {
  test(`is tested for ${fetcher} everywhere`, async () => {
    const table = [`${TARGET} ${fetcher}`];
    expect(await surfaces(content, fetcher, OPEN)).toEqual({
      table,
      audit: ['newly-blocked /x/1'],
      review: [fetcher],
    });
    expect(await surfaces(content, fetcher)).toEqual({
      table,
      audit: ['protected-url-blocked /x/1'],
      review: [],
    });
  });

  test(`is not tested for ${other}`, async () =>
    expect(await surfaces(content, other, OPEN)).toEqual({ table: [], audit: [], review: [] }));
});

test('a product that all crawlers lose is one problem', async () =>
  expect((await surfaces(FEED, '*', OPEN)).audit).toEqual(['newly-blocked /x/1']));

test('a host of images is not taken for the site', async () => {
  const images = [1, 2].map((number) => image(`https://cdn.test/${number}`)).join('');
  const { list, part } = await read(`<urlset><url><loc>${SITE}/</loc>${images}</url></urlset>`);
  expect([sitesOf(list)[0].site, part.added, part.images]).toEqual([SITE, 1, 2]);
});

test('an llms.txt gives its links, however they are written', async () => {
  const text = lines(
    '# Shop',
    `> See ${SITE}/about, or [write](mailto:a@shop.example). ![Logo](/logo.png)`,
    `- **[Boots](${SITE}/boots_(red) "Title")**: and [socks](./socks.md#top)`,
    `- Hats: <${SITE}/hats>`,
    `- [${SITE}/caps](${SITE}/caps)`,
    '```',
    `curl ${SITE}/api`,
    '```',
    'Sitemap: none',
  );
  expect((await read(text)).list.paths).toEqual([
    '/about',
    '/boots_(red)',
    '/socks.md',
    '/hats',
    '/caps',
  ]);
  expect(await kindOfFile('notes.txt', [Buffer.from(text)])).toBe('list');
  expect(await kindOfFile('llms.txt', [Buffer.from('User-agent: *\nDisallow: /')])).toBe('robots');
});

test.each([
  ['time,ip,url,status\n2026-12-01,192.0.2.1,/cart,200', 'log'],
  ['date,url,status\n2026-12-01,/cart,200', 'list'],
])('a table with visitors’ addresses is never stored as a list: %s', async (text, kind) =>
  expect(await kindOfFile('export.csv', ReadableStream.from([Buffer.from(text)]))).toBe(kind),
);
