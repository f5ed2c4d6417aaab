import { expect, test } from 'vitest';
import { combined, GOOGLE, readAsLogs } from '../../support/logs.ts';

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
  [CLOUDFLARE, 4, 3, true],
  ['10.0.0.1', 60, 40, true],
  [STRANGER, 12, 3, true],
  [STRANGER, 1000, 8, true],
  [STRANGER, 500, 10, false],
  [STRANGER, 4, 3, false],
  ['127.0.0.1', 3, 20, false],
])(
  '%s has %i hits, and Googlebot’s addresses %i. Behind a proxy: %s',
  async (address, others, direct, isBehindProxy) => {
    const { totals } = await readAsLogs(
      from(address).repeat(others) + from(REAL).repeat(direct),
      {},
      9999,
    );
    expect(totals.isBehindProxy).toBe(isBehindProxy);
    expect(totals.visitors[0].pages.get('/a').hits).toBe(isBehindProxy ? direct + others : direct);
  },
);
