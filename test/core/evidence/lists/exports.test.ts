import { describe, expect, test } from 'vitest';
import { judgeAll } from '../../../../src/core/evidence/lists/judge.ts';
import { resolveCrawler } from '../../../../src/core/robots/crawlers/find.ts';
import { parse } from '../../../../src/index.ts';
import { lines } from '../../../support/judge.ts';
import { read } from '../../../support/lists.ts';
import { combined, GOOGLE } from '../../../support/logs.ts';

const A = 'https://a.test/a';
const B = 'https://a.test/b';
const OTHER = 'https://other.test/x';

async function taken(...rows) {
  const { list, weightLabel } = await read(lines(...rows));
  return [weightLabel, ...list.paths.map((path, row) => `${path} ${list.weights[row]}`)];
}

describe('of two periods, the current one is taken', () => {
  test('even where most of its URLs are gone', async () => {
    expect(
      await taken(
        'Previous URL,Current URL,Traffic change,Previous traffic,Current traffic value,Current traffic',
        `${A}1,,-4,4,0,0`,
        `${A}2,,-3,3,0,0`,
        `${A}3,${B},5,2,90,7`,
      ),
    ).toEqual(['Current traffic', '/b 7']);
  });

  test.each([
    ['Previous 28 days Clicks', 'Last 28 days Clicks'],
    ['Same period last year Clicks', 'Last 3 months Clicks'],
    ['Vorherige 28 Tage Klicks', 'Letzte 28 Tage Klicks'],
    ['12/1/25 - 12/31/25 Clicks', '1/1/26 - 1/31/26 Clicks'],
    ['01.02.26 - 10.02.26 Klicks', '01.03.26 - 05.03.26 Klicks'],
    ['Clicks 2026-01-31', 'Clicks 2026-02-28'],
    ['Traffic Dec 2025', 'Traffic Jan 2026'],
    ['Traffic Apr 2026', 'Traffic May 2026'],
  ])('not %s, but %s', async (earlier, later) => {
    expect(await taken(`Page,${earlier},${later}`, `${A},1,2`)).toEqual([later, '/a 2']);
    expect(await taken(`Page,${later},${earlier}`, `${A},2,1`)).toEqual([later, '/a 2']);
  });

  test('from alternate rows', async () => {
    expect(
      await taken(
        'Page,Date Range,Pageviews',
        '/a,"Dec 1, 2025 - Dec 31, 2025",90',
        '/a,"Jan 1, 2026 - Jan 31, 2026",5',
      ),
    ).toEqual(['Pageviews', '/a 5']);
  });

  test('from one table below another', async () => {
    const table = (month, ...rows) => [
      `# Start date: 2026${month}01`,
      `# End date: 2026${month}28`,
      'Page path,Views',
      ...rows,
      '',
    ];
    expect(await taken(...table('02', '/a,5', '/b,1'), ...table('01', '/a,90', '/c,4'))).toEqual([
      'Views',
      '/a 5',
      '/b 1',
      '/c 0',
    ]);
  });
});

describe('figures of other pages are not the user’s', () => {
  test.each([
    'Referring page URL,Page traffic,Target URL',
    'Referring Page URL,Traffic,Link URL',
    'URL de la page référente,Trafic,URL cible',
  ])('%s', async (header) => {
    expect(await taken(header, `${OTHER},70,${A}`, `https://more.test/,9,${B}`)).toEqual([
      null,
      '/a 0',
      '/b 0',
    ]);
  });

  test('but views by referrer are', async () => {
    expect(await taken('Page,Page referrer,Views', `${A},${OTHER},7`)).toEqual(['Views', '/a 7']);
  });

  const GAP = 'Keyword,a.test/: URL,a.test/: Traffic,other.test/: URL,other.test/: Traffic';
  const RIVAL_ROWS = [1, 2, 3].map((number) => `word,,0,${OTHER}${number},50`);

  test.each([GAP, 'Keyword,URL,Traffic,Competitor URL,Competitor traffic'])(
    'a few URLs of one’s own come before a rival’s many: %s',
    async (header) => {
      const [, ...rows] = await taken(header, ...RIVAL_ROWS, `word,${A},3,${OTHER},50`);
      expect(rows).toEqual(['/a 3']);
    },
  );

  test('a rival’s column is named where it is the only one', async () => {
    const { part, weightLabel } = await read(lines(GAP, ...RIVAL_ROWS));
    expect([weightLabel, part.caution]).toEqual([
      null,
      expect.stringContaining('other.test/: URL'),
    ]);
  });
});

test.each([
  'Address,Status Code,Meta Robots 1,Canonical Link Element 1,Redirect URL',
  'Adresse,Status-Code,Meta Robots 1,Kanonisches Linkelement 1,Umleitungs-URL',
  'Dirección,Código de respuesta,Meta robots 1,Elemento de enlace canónico 1,URL de redirección',
  'Indirizzo,Codice di stato,Meta Robots 1,Elemento link canonico 1,URL di reindirizzamento',
  '주소,상태 코드,메타 로봇 1,표준 링크 요소 1,리디렉션 주소',
])('a crawl has the same conflicts under %s', async (header) => {
  const { list } = await read(
    lines(
      header,
      `${A},200,,https://a.test/private/a,`,
      `${B},301,,,https://a.test/private/b`,
      'https://a.test/private/c,200,"follow, noindex",,',
      'https://a.test/private/d,200,"index, follow",https://a.test/private/d,',
    ),
  );
  const file = parse('User-agent: *\nDisallow: /private');
  const { conflicts } = judgeAll(list, { file, host: 'a.test' }, resolveCrawler('Googlebot'));
  expect([...conflicts.values()]).toEqual(['canonical', 'redirect', 'noindex']);
});

test('a status is found though a script gave it decimals, or left one out', async () => {
  const { list } = await read(
    lines('Adresse,Code,Redirection', '/a,301.0,/b', '/b,200.0,', '/c,N/A,'),
  );
  expect(list.facts.get(0).status).toBe(301);
});

test('hits add up over logs, even one that starts with NULs', async () => {
  const first = combined('/a') + combined('/b');
  const { list } = await read([
    first,
    '\0'.repeat(5000) + combined('/b', GOOGLE, 2) + combined('/c', GOOGLE, 2),
  ]);
  expect([...list.hitsOf('Googlebot').values()]).toEqual([1, 2, 1]);
});

test('a path is joined with its query, but not with what people searched for', async () => {
  expect(await taken('Path,Query string', '/a,q=1', '/a,-', '/b,?x')).toEqual([
    null,
    '/a?q=1 0',
    '/a 0',
    '/b?x 0',
  ]);
  expect(await taken('page,query,clicks', '/a,tents,2', '/a,e=mc2,1')).toEqual(['clicks', '/a 3']);
});

test('a line break in a quoted cell loses no row', async () => {
  expect(
    await taken(
      'Page,"Page\ntitle",Clicks',
      `${A},"Two\n/lines",1`,
      `"${B}\n-wrapped",x,2`,
      '"/c\n/d",x,3',
      '"/e\nsee the note",x,4',
    ),
  ).toEqual(['Clicks', '/a 1', '/b-wrapped 2', '/c 3', '/d 0', '/e 4']);
});
