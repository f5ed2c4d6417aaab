import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { SERVER_RULES } from '../../../src/core/advice/server-rules/server-rules.ts';
import { activityOf } from '../../../src/core/evidence/logs/activity.ts';
import { parse } from '../../../src/index.ts';
import { GOOGLE, readAsLogs } from '../../support/logs.ts';
import { BROWSERS, MISLEADING, offendersFor } from '../../support/user-agents.ts';
import { logOf, WEB_SERVERS } from '../../support/web-servers.ts';

/** Over a bare socket, so that nothing escapes the target on its way. */
async function statusOf(port, target, header) {
  const socket = connect(port, '127.0.0.1');
  socket.write(
    `GET ${target} HTTP/1.1\r\nHost: localhost\r\nUser-Agent: ${header}\r\nConnection: close\r\n\r\n`,
  );
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return Number(answer.toString().split(' ')[1]);
}

const ODD = `a.b"c'd\\e/f $g {h} #i <j> (k+) %l [m]`;

for (const [name, server] of Object.entries(WEB_SERVERS)) {
  test.skipIf(!server.program)(
    `${name} takes our rule, and we read its log`,
    async () => {
      const rule = SERVER_RULES[name]([
        { word: 'Bytespider' },
        { headers: ['Spider/2.0', `${ODD}/1.0`, '日本'] },
      ]).join('\n');
      const log = await logOf(server, rule, async (port) => {
        for (const [target, header, status] of [
          ['/page', 'Mozilla/5.0 (compatible; bytespider; x@y.test)', 403],
          ['/robots.txt', 'Bytespider', 200],
          ['/page', `${ODD}/1.0`, 403],
          ['/page', `${ODD.replace('.', 'x')}/1.0`, 200],
          ['/page', 'Spider/2.1', 403],
          ['/page', '日本', 403],
          ['/page', 'Baiduspider/2.0', 200],
          ['/page?q="é"\\', `${GOOGLE.header} "x"`, 200],
        ])
          expect(await statusOf(port, target, header), header).toBe(status);
      });

      const { totals, accounts } = await readAsLogs(log);
      expect(accounts[0].skipped).toEqual([]);
      const file = parse(
        'User-agent: *\nDisallow: /page?q=%22é%22\\$\nUser-agent: Bytespider\nDisallow: /',
      );
      const byName = Object.fromEntries(activityOf(totals, file).map((row) => [row.name, row]));
      expect(byName).toMatchObject({
        Googlebot: { hits: 1, unverified: null, judged: { blocked: 1 } },
        Bytespider: { hits: 2, judged: { blocked: 1, robotsTxtReads: 1 } },
      });
    },
    40_000,
  );
}

const HTACCESS = String.raw`RewriteEngine On
RewriteBase /
RewriteRule ^index\.php$ - [L]
RewriteCond %{REQUEST_FILENAME} !-f
RewriteCond %{REQUEST_FILENAME} !-d
RewriteRule . /index.php [L]`;

// WordPress has no robots.txt on disk: what is not a file goes to index.php.
for (const [name, where, setUp] of [
  [
    'nginx',
    'server block',
    (rule) => [`${rule}\nlocation / { try_files $uri $uri/ /index.php?$args; }`],
  ],
  ['Apache', 'virtual host', (rule) => [rule, HTACCESS]],
  ['Apache', '.htaccess', (rule) => ['', `${HTACCESS}\n${rule}`]],
  ['Caddy', 'site block', (rule) => [`try_files {path} /index.php\n${rule}`]],
]) {
  test.skipIf(!WEB_SERVERS[name].program)(
    `behind WordPress’s rewrite, the rule in ${name}’s ${where} leaves robots.txt readable`,
    async () => {
      const rule = SERVER_RULES[name]([{ word: 'Bytespider' }, { headers: ['Bot/1.0'] }]);
      const [config, htaccess = ''] = setUp(rule.join('\n'));
      const check = async (port) => {
        for (const header of ['Bytespider', 'Bot/1.0']) {
          for (const target of ['/robots.txt', '/robots.txt?a=1'])
            expect(await statusOf(port, target, header), target).toBe(200);
          for (const target of ['/a-post/', '/index.php', '/robots.txt.bak', '/a?/robots.txt'])
            expect(await statusOf(port, target, header), target).toBe(403);
        }
        expect(await statusOf(port, '/a-post/', GOOGLE.header)).toBe(200);
      };
      await logOf(WEB_SERVERS[name], config, check, { 'index.php': 'text', '.htaccess': htaccess });
    },
    40_000,
  );
}

for (const [name, server] of Object.entries(WEB_SERVERS)) {
  test.skipIf(!server.program)(
    `${name} serves browsers and Googlebot when bots with misleading names are refused`,
    async () => {
      const offenders = await offendersFor(MISLEADING);
      const rule = SERVER_RULES[name](offenders.map(({ match }) => match)).join('\n');
      await logOf(server, rule, async (port) => {
        for (const header of [...BROWSERS, GOOGLE.header])
          expect(await statusOf(port, '/page', header), header).toBe(200);
        for (const header of offenders.flatMap(({ match }) => match.headers))
          expect(await statusOf(port, '/page', header), header).toBe(403);
      });
    },
    40_000,
  );
}

test('a name cannot end a quote in Cloudflare’s expression', () => {
  expect(SERVER_RULES.Cloudflare([{ headers: ['A"\\'] }])[0]).toContain('eq "A\\"\\\\")');
});
