import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { waitForUrl } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const APACHE_MODULES = '/usr/lib/apache2/modules';
const find = (name) =>
  ['/usr/sbin', '/usr/bin'].map((folder) => join(folder, name)).find(existsSync);

/** Debian's builds, each with the least configuration that serves a folder on loopback and logs as it does by default. */
export const WEB_SERVERS = {
  nginx: {
    program: find('nginx'),
    args: (root) => ['-p', root, '-e', 'error.log', '-c', 'config'],
    config: (root, port, rule) => `daemon off; master_process off; pid ${root}/pid; events {}
      http { access_log ${root}/log combined;
        ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${root};`).join(' ')}
        server { listen 127.0.0.1:${port}; root ${root};\n${rule}\n} }`,
  },
  Apache: {
    program: find('apache2'),
    args: (root) => ['-X', '-d', root, '-f', 'config'],
    config: (root, port, rule) =>
      [
        ...['mpm_prefork', 'authz_core', 'rewrite'].map(
          (name) => `LoadModule ${name}_module ${APACHE_MODULES}/mod_${name}.so`,
        ),
        `ServerName localhost\nListen 127.0.0.1:${port}\nPidFile pid\nErrorLog error.log\nDocumentRoot ${root}\nKeepAlive Off`,
        `<Directory ${root}>\nAllowOverride All\n</Directory>`,
        process.getuid?.() === 0 ? 'User nobody\nGroup nogroup' : '',
        String.raw`CustomLog log "%v:%p %h %l %u %t \"%r\" %>s %O \"%{Referer}i\" \"%{User-Agent}i\""`,
        rule,
      ].join('\n'),
  },
  Caddy: {
    program: find('caddy'),
    args: () => ['run', '--adapter', 'caddyfile', '--config', 'config'],
    config: (root, port, rule) =>
      `{\nadmin off\nauto_https off\n}\nhttp://:${port} {\nbind 127.0.0.1\nroot * ${root}\nlog {\noutput file ${root}/log\n}\n${rule}\nhandle {\nfile_server\n}\n}`,
  },
};

/** Runs a server with a rule while `work` sends it requests, and returns its log. */
export async function logOf(
  { program, args, config },
  rule,
  work,
  files = { 'robots.txt': 'text' },
) {
  const [root, port] = [mkdtempSync(join(tmpdir(), 'robots-workbench-')), await findFreePort()];
  chmodSync(root, 0o755);
  for (const [name, text] of Object.entries({ page: 'text', ...files }))
    writeFileSync(join(root, name), text);
  writeFileSync(join(root, 'config'), config(root, port, rule));
  const child = spawn(program, args(root), { cwd: root, stdio: 'ignore', env: { HOME: root } });
  const exited = once(child, 'exit');
  try {
    await waitForUrl(`http://127.0.0.1:${port}/page`, 20_000);
    await work(port);
    // A server logs a request after it has answered, and takes this one only then.
    await fetch(`http://127.0.0.1:${port}/page`);
  } finally {
    child.kill();
    await exited;
  }
  const log = readFileSync(join(root, 'log'));
  rmSync(root, { recursive: true });
  return log;
}
