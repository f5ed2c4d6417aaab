import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, run } from '../support/cli.ts';

test('serves the page on loopback, and says when the port is taken', async () => {
  const server = spawn(process.execPath, [BIN, '--port', '0']);
  onTestFinished(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(address)).text()).toContain('<title>Robots Workbench');
  expect(run(['--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});
