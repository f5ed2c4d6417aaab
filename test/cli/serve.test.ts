import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { handOverPaths } from '../../src/core/evidence/site/opened-site.ts';
import { BIN, runAsync } from '../support/cli.ts';
import { fakeSite, sitemap } from '../support/servers.ts';

async function serving() {
  const server = spawn(process.execPath, [BIN, '--port', '0']);
  onTestFinished(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  return { address, port };
}

async function site(routes) {
  const server = await fakeSite(routes);
  onTestFinished(server.close);
  return server;
}

test('serves the page on loopback, and gives its link again when asked twice', async () => {
  const { address, port } = await serving();
  expect(await (await fetch(address)).text()).toMatch(
    /<meta name="robots-workbench-fetch" content="\/fetch">\s*<title>Robots Workbench/,
  );
  expect(await runAsync(['--port', port])).toMatchObject({
    status: 0,
    stdout: `Robots Workbench is already running at ${address}\n`,
  });
});

test('says when another program has the port', async () => {
  const { origin } = await site({ '/': 'Hello' });
  expect(await runAsync(['--port', new URL(origin).port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});

test('open hands its check to the server that already runs', async () => {
  const { address, port } = await serving();
  const { origin, routes } = await site({ '/robots.txt': 'User-agent: *\nDisallow: /cart\n' });
  routes['/sitemap.xml'] = sitemap([`${origin}/a`]);
  const { status, stdout } = await runAsync(['open', origin, '--port', port]);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`${address}#open.`)]);
  const [, key] = /#open\.(\w+)/.exec(stdout);
  expect(await (await fetch(address + handOverPaths(key).check)).json()).toMatchObject({
    origin,
    requests: expect.arrayContaining([expect.objectContaining({ urls: [`${origin}/a`] })]),
  });
});

test('takes no file from another origin', async () => {
  const { address } = await serving();
  const url = `${address}opened/1/site.json`;
  const headers = { origin: 'http://other.test', 'x-robots-workbench': 'open' };
  expect((await fetch(url, { method: 'POST', headers, body: '{}' })).status).toBe(403);
  expect((await fetch(url)).status).toBe(404);
});

test('no other site can frame the page', async () => {
  const { headers } = await fetch((await serving()).address);
  expect(headers.get('content-security-policy')).toBe("frame-ancestors 'none'");
});
