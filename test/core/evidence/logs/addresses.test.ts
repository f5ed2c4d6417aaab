import { expect, test } from 'vitest';
import { readAddressLists } from '../../../../src/core/evidence/logs/addresses.ts';
import { combined, FIREFOX, GOOGLE, readAsLogs } from '../../../support/logs.ts';

const UA = GOOGLE.header;
const REAL = GOOGLE.address;
const CLOUDFLARE = '172.70.1.5';
const STRANGER = '203.0.113.9';

function from(address, forwarded) {
  const line = combined('/a', { ...GOOGLE, address });
  return forwarded ? line.replace('\n', ` "${forwarded}"\n`) : line;
}

test.each([
  ['a list in front', from(`${REAL}, 10.0.0.1`)],
  ['a list after the host', `a.test:443 ${from(`unknown, ${REAL}, ${CLOUDFLARE}`)}`, ['a.test']],
  ['a field before the peer', from(`${REAL} 10.0.0.1`)],
  ['a list after syslog’s fields', `Dec  1 00:00:00 web nginx: ${from(`${REAL}, 10.0.0.1`)}`],
  ['nginx’s main format', from(CLOUDFLARE, REAL)],
  ['a later field', from('::1').replace('\n', ` 0.003 "2001:4860:4801:10::1, ${CLOUDFLARE}"\n`)],
  [
    'nginx’s JSON',
    `{"remote_addr":"10.0.0.1","http_x_forwarded_for":"${REAL}","uri":"/a","ua":"${UA}"}\n`,
  ],
  [
    'Caddy’s headers',
    `{"request":{"client_ip":"10.0.0.1","uri":"/a","headers":{"User-Agent":["${UA}"],"X-Forwarded-For":["${REAL}","${CLOUDFLARE}"]}}}\n`,
  ],
  [
    'IIS',
    `#Fields: c-ip cs-uri-stem cs(User-Agent) X-Forwarded-For\n10.0.0.1 /a Googlebot/2.1 ${REAL}:4711,+10.0.0.2\n`,
  ],
  ['a log behind a proxy that is not listed', from(STRANGER, REAL)],
])('X-Forwarded-For is read from %s', async (_, text, hosts = []) => {
  const { totals, traffic } = await readAsLogs(text.repeat(3));
  expect(totals).toMatchObject({
    isBehindProxy: false,
    visitors: [{ name: 'Googlebot', hits: 3, unverified: 0 }],
  });
  expect(traffic.rankedHosts()).toEqual(hosts);
});

test.each([
  ['a published peer, whatever it forwards', from(REAL, STRANGER), 0],
  ['a stranger who names Googlebot', from(STRANGER, REAL), 1],
  ['a stranger who names Googlebot to a CDN', from(CLOUDFLARE, `${REAL}, ${STRANGER}`), 1],
  [
    'a stranger who names Googlebot to a load balancer',
    from('10.0.0.1', `${REAL}, ${STRANGER}`),
    1,
  ],
  [
    'Googlebot through a CDN and a load balancer',
    from('10.0.0.1', `${STRANGER}, ${REAL}, ${CLOUDFLARE}`),
    0,
  ],
])('the nearest entry that is no proxy decides: %s', async (_, line, unverified) => {
  const { totals } = await readAsLogs(from(REAL).repeat(5) + line);
  expect(totals).toMatchObject({ isBehindProxy: false, visitors: [{ hits: 6, unverified }] });
});

test.each([
  [CLOUDFLARE, 400, 3, true],
  [CLOUDFLARE, 4, 300, true],
  ['10.0.0.1', 60, 40, true],
  ['127.0.0.1', 3, 20, true],
  [STRANGER, 1000, 8, false],
  [STRANGER, 4, 3, false],
])(
  '%s has %i hits, and Googlebot’s addresses %i. It is a proxy: %s',
  async (address, others, direct, isProxy) => {
    const log = from(address).repeat(others) + from(REAL).repeat(direct);
    const [{ pages, proxied, unverified }] = (await readAsLogs(log, {}, 9999)).totals.visitors;
    expect([pages.get('/a').hits, proxied, unverified]).toEqual(
      isProxy ? [direct + others, others, 0] : [direct, 0, others],
    );
  },
);

test('an address on no list is a proxy where it carries browsers and two search engines', async () => {
  const carried = [FIREFOX.header, GOOGLE.header, 'Mozilla/5.0 (compatible; bingbot/2.0)'].map(
    (header) => combined('/a', { address: STRANGER, header }),
  );
  const googlebotIn = async (log) =>
    (await readAsLogs(from(REAL) + log.join(''))).totals.visitors.find(
      ({ name }) => name === 'Googlebot',
    );
  expect(await googlebotIn(carried)).toMatchObject({ proxied: 1, unverified: 0 });
  expect(await googlebotIn(carried.toReversed())).toMatchObject({ proxied: 1, unverified: 0 });
  expect(await googlebotIn(carried.slice(1))).toMatchObject({ proxied: 0, unverified: 1 });
});

const unverifiedOf = async (header, addresses, addressLists) => {
  const log = addresses.map((address) => combined('/', { address, header })).join('');
  return (await readAsLogs(log, { addressLists })).totals.visitors[0].unverified;
};

test('Google-InspectionTool comes from Googlebot’s addresses', async () => {
  const header = 'Mozilla/5.0 (compatible; Google-InspectionTool/1.0;)';
  expect(await unverifiedOf(header, [REAL, REAL, STRANGER])).toBe(1);
});

test('a crawler is checked only when all of its lists are at hand', async () => {
  const listed = (source, ...ranges) => ({ names: ['spybot'], source, ranges });
  const lists = [listed('a', '198.51.100.0/24'), listed('b')];
  const addresses = ['198.51.100.1', '192.0.2.1', STRANGER];
  expect(await unverifiedOf('Spybot/1', addresses, lists)).toBeNull();
  expect(await unverifiedOf('Spybot/1', addresses, [...lists, listed('b', '192.0.2.0/24')])).toBe(
    1,
  );
});

test('Google’s user-triggered fetchers are checked against all three of their lists', async () => {
  const lists = [
    ['user-triggered-fetchers-google.json', '198.51.100.0/24'],
    ['user-triggered-agents.json', '192.0.2.0/24'],
  ].flatMap(([name, ipv4Prefix]) =>
    readAddressLists(name, JSON.stringify({ prefixes: [{ ipv4Prefix }] })),
  );
  expect(await unverifiedOf('FeedFetcher-Google', ['198.51.100.1', '192.0.2.1', REAL], lists)).toBe(
    1,
  );
});
