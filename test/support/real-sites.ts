import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import which from 'which';
import { WEB_SERVERS } from './web-servers.ts';

export const MANUAL = '/usr/share/doc/apache2-doc/manual';
const WORDPRESS = '/usr/share/wordpress';
const MARIADB = '/usr/sbin/mariadbd';
const FPM =
  existsSync('/usr/sbin') && readdirSync('/usr/sbin').find((name) => /^php-fpm\d/.test(name));
const hasPrograms = (...names) => names.every((name) => which.sync(name, { nothrow: true }));

export const hasManual = Boolean(WEB_SERVERS.nginx.program) && existsSync(`${MANUAL}/en`);
export const hasWordPress =
  Boolean(WEB_SERVERS.nginx.program && FPM) &&
  [WORDPRESS, MARIADB].every(existsSync) &&
  hasPrograms('php', 'openssl');

/** Makes the command find every `.test` host on loopback, as a line in the hosts file would. */
const TEST_HOSTS = `import dns from 'node:dns';
  const { lookup } = dns;
  dns.lookup = (name, ...rest) => lookup(name.endsWith('.test') ? '127.0.0.1' : name, ...rest);`;
const ENV = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(TEST_HOSTS)}` };

/** Servers that keep all their files in `root`. */
export class Servers {
  running = [];

  constructor(root) {
    this.root = root;
  }

  put(name, text) {
    writeFileSync(join(this.root, name), text);
  }

  /** Each server makes `readyFile` once it listens. */
  async start(program, args, readyFile) {
    const child = spawn(program, args, { cwd: this.root, stdio: 'ignore' });
    this.running.push({ child, exited: once(child, 'exit') });
    while (!existsSync(join(this.root, readyFile))) {
      if (child.exitCode !== null) throw new Error(`${program} did not start.`);
      await setTimeout(50);
    }
  }

  async nginx(port, directives) {
    const { program, args, config } = WEB_SERVERS.nginx;
    const rule = `include /etc/nginx/mime.types; gzip on; gzip_types *; ${directives}`;
    this.put('config', config(this.root, port, rule));
    await this.start(program, args(this.root), 'pid');
  }

  async stop() {
    for (const { child } of this.running) child.kill();
    await Promise.all(this.running.map(({ exited }) => exited));
  }
}

/** Apache's manual under /manual/, on a bare host that redirects to www. Other files come from the servers' folder. */
export async function serveManual(servers) {
  const port = await findFreePort();
  const origin = `http://www.docs.test:${port}`;
  servers.put('index.html', '<!doctype html><a href="/manual/en/">Manual</a>');
  await servers.nginx(
    port,
    `if ($host = docs.test) { return 301 ${origin}$request_uri; }
     location = /manual/robots.txt { alias ${servers.root}/misplaced.txt; }
     location /manual/ { alias ${MANUAL}/; }`,
  );
  return { origin, bare: origin.replace('www.', ''), env: ENV };
}

/** A new WordPress over HTTPS. `php` runs code in it, and plugins go in `plugins/` of the servers' folder. */
export async function serveWordPress(servers) {
  const { root } = servers;
  const port = await findFreePort();
  const origin = `https://blog.test:${port}`;
  const { username } = userInfo();
  const run = (program, args) => execFileSync(program, args, { cwd: root, stdio: 'pipe' });

  for (const folder of ['data/wordpress', 'plugins'])
    mkdirSync(join(root, folder), { recursive: true });
  await servers.start(
    MARIADB,
    [
      ...['--no-defaults', '--skip-networking', '--skip-grant-tables', `--user=${username}`],
      ...[`--datadir=${root}/data`, `--socket=${root}/db.sock`, '--innodb-log-file-size=8M'],
    ],
    'db.sock',
  );
  // Debian's own wp-config.php would take its settings from /etc.
  servers.put(
    'load.php',
    `<?php
    foreach ([
      'ABSPATH' => '${WORDPRESS}/', 'WP_HOME' => '${origin}', 'WP_SITEURL' => '${origin}',
      'DB_NAME' => 'wordpress', 'DB_USER' => 'test', 'DB_PASSWORD' => '', 'DB_HOST' => 'localhost:${root}/db.sock',
      'WPMU_PLUGIN_DIR' => '${root}/plugins', 'UPLOADS' => '../../..${root}/uploads', 'DISABLE_WP_CRON' => true,
    ] as $name => $value) define($name, $value);
    $_SERVER['HTTP_HOST'] ??= 'blog.test:${port}';
    $table_prefix = 'wp_';
    require ABSPATH . 'wp-settings.php';`,
  );
  servers.put(
    'plugins/offline.php',
    `<?php
    add_filter('pre_http_request', fn () => new WP_Error('offline'));
    add_filter('pre_wp_mail', '__return_true');`,
  );
  servers.put(
    'index.php',
    `<?php define('WP_USE_THEMES', true); require 'load.php'; wp(); require ABSPATH . WPINC . '/template-loader.php';`,
  );
  const php = (code, before = '') => run('php', ['-r', `${before} require 'load.php'; ${code}`]);
  php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php'; wp_install('Blog', 'owner', 'owner@example.com', true);`,
    `define('WP_INSTALLING', true);`,
  );
  php(`$wp_rewrite->set_permalink_structure('/%postname%/'); delete_option('rewrite_rules');`);

  servers.put(
    'fpm.conf',
    `[global]\nerror_log = ${root}/fpm.log\n[site]\nuser = ${username}\nlisten = ${root}/php.sock\npm = static\npm.max_children = 2\n`,
  );
  await servers.start(`/usr/sbin/${FPM}`, ['-F', '-R', '-y', `${root}/fpm.conf`], 'php.sock');
  run('openssl', [
    ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', 'key.pem', '-out', 'cert.pem'],
    ...['-subj', '/CN=blog.test', '-addext', 'subjectAltName=DNS:blog.test'],
  ]);
  await servers.nginx(
    `${port} ssl`,
    `ssl_certificate ${root}/cert.pem; ssl_certificate_key ${root}/key.pem;
     location / {
       include /etc/nginx/fastcgi_params; fastcgi_pass unix:${root}/php.sock;
       fastcgi_param HTTP_HOST $http_host; fastcgi_param SCRIPT_NAME /index.php;
       fastcgi_param SCRIPT_FILENAME ${root}/index.php;
     }`,
  );
  return { origin, php, env: { ...ENV, NODE_EXTRA_CA_CERTS: join(root, 'cert.pem') } };
}
