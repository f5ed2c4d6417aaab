import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/core/base/input-error.ts';
import { parseCount } from '../../../../src/core/base/text/counts.ts';
import { joined } from '../../../support/generators.ts';
import { lines } from '../../../support/judge.ts';
import { read, workbook } from '../../../support/lists.ts';

const PATHS = ['/', '/a?x=1,2;3', '/b', '/c'];
const URLS = PATHS.map((path) => `https://example.com${path}`);
const CLICKS = [1500, 30, 20, 1];
const TABLE = [['Page', 'Clicks'], ...URLS.map((url, index) => [url, CLICKS[index]])];
const csv = (rows, delimiter = ',') => Papa.unparse(rows, { delimiter });
const each = (write) => URLS.map((url, index) => write(url, PATHS[index], index)).join('\n');
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const SITEMAP = `<urlset>${each((url) => `<url><loc>\n ${url}\n</loc><video:video><video:thumbnail_loc>https://cdn.test/i</video:thumbnail_loc></video:video></url>`)}</urlset>`;

describe('gives the same URLs from', () => {
  test.each(
    Object.entries({
      'a plain list': lines(...URLS),
      'old Mac line ends': URLS.join('\r'),
      'a list with a heading': lines('Our pages, all of them', ...URLS),
      'a bulleted list': each((url) => `- ${url}`),
      'Markdown links': each((url) => `1. [A page](${url})`),
      'one quoted column': each((url) => `"${url}"`),
      'one line': URLS.join(', '),
      semicolons: `sep=;\r\n${csv(TABLE, ';')}`,
      bars: csv(TABLE, '|'),
      'UTF-16 with tabs': Buffer.from(`\uFEFF${csv(TABLE, '\t')}`, 'utf16le'),
      'title and total rows': `ChangeReport for,https://example.com/x,,\n\n${csv([['#', 'Страница', 'Тип', 'Код'], ...URLS.map((url, i) => [i, url, 'text/html', 200])])}\nTotal,,,`,
      'a stray quote': `Title\tURL\n${each((url) => `"Best" boots\t${url}`)}`,
      'a constant site column': csv([['Property', 'Page'], ...URLS.map((url) => [URLS[0], url])]),
      backlinks: csv([
        ['参照元', 'リンク先'],
        ...URLS.map((url, i) => [`https://s${i}.test/p`, url]),
      ]),
      'a sitemap': `<?xml version="1.0"?>${SITEMAP}`,
      'a sitemap with prefixes': `<s:urlset>${each((url) => `<s:url><s:loc><![CDATA[${url}]]></s:loc></s:url>`)}</s:urlset>`,
      RSS: `<rss><channel><link>https://home.test/</link><image><url>https://home.test/i</url></image>${each((url) => `<item><atom:link href="https://x.test/"/><link>${url}</link><guid>https://x.test/1</guid></item>`)}</channel></rss>`,
      Atom: `<feed xmlns="a"><link href="https://home.test/"/>${each((url) => `<entry><link rel="edit" href="https://x.test/"/><link href="${url}"/></entry>`)}</feed>`,
      'a log with hosts': each(
        (_, path) =>
          `example.com:443 ::1 - - [1/Jan/2026:00:00:00 +0000] "GET ${path} HTTP/2.0" 200 1 "https://x.test/" "A, b"`,
      ),
      'gzip in two members': Buffer.concat([
        gzipSync(lines(...URLS.slice(0, 2))),
        gzipSync(lines(...URLS.slice(2))),
      ]),
      'a Search Console ZIP': zip({
        'Suchanfragen.csv': 'Anfrage,Klicks\nboots,3\nexample.com/z,2\nshoes,1',
        'Seiten.csv': csv(TABLE),
        'Filter.csv': 'Filter,Wert\nSuchtyp,Web\nSeite,https://example.com/f',
        '__MACOSX/._Seiten.csv': 'x',
      }),
    }),
  )('%s', async (_, content) => expect((await read([content])).urls).toEqual(URLS));

  test('the right sheet of a workbook, gzipped or not', async () => {
    const book = await workbook({
      Queries: [
        ['Query', 'Clicks'],
        ['boots', 3],
      ],
      Pages: TABLE,
    });
    for (const content of [book, gzipSync(book)]) {
      const { urls, list, sources } = await read([content]);
      expect([urls, list.weights, sources[0].unused]).toEqual([URLS, CLICKS, ['file1 › Queries']]);
    }
  });
});

describe('weights', () => {
  test('are found by name, or in any language by their order', async () => {
    expect((await read(csv(TABLE))).weightLabel).toBe('Clicks');
    expect((await read(csv(TABLE.with(0, ['ページ', 'クリック数'])))).list.weights).toEqual(CLICKS);
    expect(
      (await read(csv([['Page', 'Status'], ...URLS.map((url) => [url, 200])]))).weightLabel,
    ).toBeNull();
  });

  test.each([
    ['1,500', 1500],
    ['1.500', 1500],
    ['1\u00A0500', 1500],
    ['1.234,5', 1234.5],
    ['0,125', 0.125],
    ['4.5%', null],
    ['1.2K', 1200],
    ['1.2E+03', 1200],
    ['１２', 12],
    ['3,5 Mio.', 3_500_000],
  ])('%s is %s', (cell, weight) => expect(parseCount(cell)).toBe(weight));

  test('stand beside a log’s hits, which count for each crawler apart', async () => {
    const hit = (target, agent) =>
      `192.0.2.7 - - [01/Jan/2026:00:00:00 +0000] "${target}" 200 1 "-" "${agent}"`;
    const log = lines(
      hit('GET /caf\\xC3\\xA9 HTTP/1.1', 'Googlebot/2.1'),
      hit('HEAD /caf%C3%A9', 'Googlebot/2.1'),
      hit('-', '-'),
      hit(
        'GET /caf%C3%A9 HTTP/1.1',
        'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
      ),
    );
    const { list, part, sources, redacted } = await read([log, 'Page,Clicks\n/café,9']);
    expect([list.paths, list.weights, [...list.hitsOf('Googlebot')], part.skipped[0].row]).toEqual([
      ['/caf%C3%A9'],
      [9],
      [[0, 2]],
      3,
    ]);
    expect(JSON.stringify([sources, redacted])).not.toContain('192.0.2.7');
    const stored = await read(redacted[0]);
    expect([...stored.list.hitsOf('Googlebot')]).toEqual([[0, 2]]);
  });

  test('keep their decimals in a workbook, and where the column shows its mark', async () => {
    const book = await workbook({
      Pages: [
        ['Page', 'Clicks'],
        ['/a', 12.345],
      ],
    });
    expect((await read(book)).list.weights).toEqual([12.345]);
    expect((await read('Page,Clicks\n/a,12.345\n/b,0.5')).list.weights).toEqual([12.345, 0.5]);
  });

  test('of one export count once, and a later one replaces them', async () => {
    const [may, june] = ['Page,Clicks\n/a,5\n/b,1', 'Page,Clicks\n/a,2\n/b,1'];
    const [twice, both] = [await read([may, may]), await read([may, june])];
    expect([twice.list.weights, both.list.weights]).toEqual([
      [5, 1],
      [2, 1],
    ]);
    expect(both.sources[1].parts[0].caution).toContain('replace');
  });
});

test.each([
  [
    'a quoted title that looks like a request',
    '"Title","URL"\n"IKEA Billy","https://a.test/billy"\n"IKEA Pax","https://a.test/pax"',
    '/billy /pax',
  ],
  [
    'a redirect’s target',
    'Redirect Target,URL\nhttps://a.test/new,https://a.test/old\nhttps://a.test/n2,https://a.test/o2',
    '/old /o2',
  ],
  [
    'CloudFront',
    '#Fields: date x-edge-location cs-uri-stem cs-uri-query\n2026-01-01\tFRA\t/a\tb=%2520',
    '/a?b=%20',
  ],
  [
    'a log with commas',
    '192.0.2.1,"GET /a HTTP/1.1",200\n192.0.2.1,"GET /b HTTP/1.1",200',
    '/a /b',
  ],
  ['JSON with a name of its own', '{"req":"GET \\/a HTTP\\/1.1"}', '/a'],
  ['JSON lines', '{"ClientRequestURI":"/a?b,c"}\n{"ClientRequestURI":"/d"}', '/a?b,c /d'],
])('%s gives the right URLs', async (_, text, paths) => {
  expect((await read(text)).list.paths.join(' ')).toBe(paths);
});

test('other JSON is named as such, and a ZIP keeps a table that is half URLs', async () => {
  await expect(
    read('{"url":"https://a.test/a","n":1}\n{"url":"https://a.test/b","n":2}'),
  ).rejects.toThrow('JSON that is not an access log');
  const archive = zipSync({
    'a.csv': Buffer.from('Page,Clicks\n/a,1'),
    'b.csv': Buffer.from('Page,Clicks\n/b,1\n(other),2\n/c,1\n(not set),3'),
  });
  expect((await read(archive)).list.paths).toEqual(['/a', '/b', '/c']);
});

test('a path repeats its full URL, but another scheme or host does not', async () => {
  const { list, part } = await read(
    lines('/a', 'https://x.test/a#top', 'x.test/a', 'http://x.test/a', 'x.test/b'),
  );
  expect([list.sites, part.duplicates]).toEqual([
    ['https://x.test', 'http://x.test', 'https://x.test'],
    2,
  ]);
});

test('rows that cannot be trusted are skipped with their reasons', async () => {
  const content = Buffer.from(
    lines(
      'Page,Clicks',
      '/ok,1',
      '/a?b,c,2',
      '/café,3',
      '(not set),4',
      ',5',
      `/${'x'.repeat(20_000)},6`,
    ),
    'latin1',
  );
  const { urls, part } = await read([content]);
  expect(urls).toEqual(['/ok']);
  expect(part.skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '3 extra-cells',
    '4 not-utf8',
    '5 not-a-url',
    '6 empty',
    '7 long-url',
  ]);
});

test('a URL inside other text is skipped, and a number after one is flagged', async () => {
  const { urls, part } = await read(lines('(https://x.test/a)', '/b 200'));
  expect([urls, part.caution]).toEqual([['/b 200'], expect.stringContaining('In row 2')]);
});

test('a decomposed accent is judged as written, with a caution', async () => {
  const { list, part } = await read('/cafe\u0301');
  expect([list.paths, part.caution]).toEqual([['/cafe%CC%81'], expect.stringContaining('NFD')]);
});

test('commas with no header are flagged, and the column can be chosen', async () => {
  const text = lines('/a?x=1,2', '/b?x=3,4');
  expect((await read(text)).part.caution).toContain('whole line');
  expect((await read(text, { url: 'whole line' })).urls).toEqual(['/a?x=1,2', '/b?x=3,4']);
  expect((await read('From,To\n/a,/b', { url: 'to' })).urls).toEqual(['/b']);
  await expect(read('From,To\n/a,/b', { url: 'Nope' })).rejects.toThrow('It has "From" and "To"');
});

test('a sitemap survives a bare &, and one that is cut short gives no half URL', async () => {
  const { urls, part } = await read('<urlset><url><loc>/a?b&c=1&copy=2</loc></url><url><loc>/half');
  expect([urls, part.caution]).toEqual([['/a?b&c=1&copy=2'], expect.stringContaining('cut short')]);
});

test('a sitemap index lists its sitemaps, not as pages', async () => {
  const { urls, part } = await read(
    '<sitemapindex><sitemap><loc>https://x.test/1.xml</loc></sitemap></sitemapindex>',
  );
  expect([urls, part.sitemaps]).toEqual([[], ['https://x.test/1.xml']]);
});

test.each([
  [
    'a gzip that unpacks past the limit',
    () => Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(1 << 20, '/a\n')))),
    'limit of 256 MiB',
  ],
  [
    'too many URLs',
    () => Array.from({ length: 2_000_001 }, (_, i) => `/${i}`).join('\n'),
    'limit of 2,000,000',
  ],
  ['a gzip that is cut short', () => gzipSync(SITEMAP).subarray(0, 60), 'cut short'],
  ['tags that never close', () => `<urlset>${'<url>'.repeat(1000)}`, 'never closed'],
  ['a web page', () => '<!doctype html><a href="/a">a</a>', 'No URLs were found'],
  ['an image', () => Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0', 'latin1'), 'binary file'],
])('refuses %s', (_, make, words) => expect(read([make()])).rejects.toThrow(words));

test('every line of any text is accounted for, or the text is refused', () =>
  fc.assert(
    fc.asyncProperty(
      joined(
        ['/a', '/b', 'https://x.test/', 'URL', '1', ',', '\t', ' ', '#', '\n', '\n', '\n'],
        30,
      ),
      async (text) => {
        const result = await read(text).catch((error) => error);
        if (result instanceof InputError) return;
        const { added, duplicates, skipped, columns } = result.part;
        const filled = text.split('\n').filter((line) => /[^\s,]/.test(line)).length;
        const counted = skipped.reduce((sum, { count }) => sum + count, added + duplicates);
        expect(counted).toBeGreaterThanOrEqual(filled - (columns ? 1 : 0));
      },
    ),
  ));

test('a workbook with a stray cell far out is refused, and the cell is named', async () => {
  const entries = unzipSync(await workbook({ Pages: [['/a']] }));
  const sheet = 'xl/worksheets/sheet1.xml';
  const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  entries[sheet] = strToU8(strFromU8(entries[sheet]).replace('</sheetData>', stray));
  await expect(read(Buffer.from(zipSync(entries)))).rejects.toThrow('such as XFD1048576');
});

test('a ZIP entry that is longer than it declares is damaged', async () => {
  const packed = Buffer.from(zip({ 'urls.txt': lines(...URLS) }));
  packed.writeUInt32LE(30, 22);
  packed.writeUInt32LE(30, packed.indexOf('PK\x01\x02') + 24);
  await expect(read(packed)).rejects.toThrow('damaged');
});

test('a ZIP entry with one changed byte is damaged', async () => {
  const packed = Buffer.from(zipSync({ 'urls.txt': strToU8(lines(...URLS)) }, { level: 0 }));
  expect((await read(packed)).urls).toEqual(URLS);
  packed[packed.indexOf('example')]++;
  await expect(read(packed)).rejects.toThrow('damaged');
});
