import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { listen, sitemap, sitemapIndex } from '../support/servers.ts';
import { percentile } from './tools.ts';

const TURNS = 3;
const DELAY_MS = 100;
const ROBOTS = 'User-agent: *\nDisallow: /cart\nDisallow: /search?\n';
const range = (length) => Array.from({ length }, (_, index) => index);
const pathOf = (number) => `/section-${number % 10}/page-${number}/`;

/** About 45 kB, with 150 links and 22 files. */
function pageOf(number) {
  const card = (at) =>
    `<li><a href="${pathOf((number + at * 7) % 1000)}">Page</a><p>${'Some words. '.repeat(20)}</p>${at < 20 ? `<img src="/images/${number}-${at}.jpg">` : ''}`;
  return `<!doctype html><link rel="stylesheet" href="/main.css"><script src="/main.js"></script><ul>${range(150).map(card).join('')}</ul>`;
}

async function measure(job, args, expected) {
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const { stdout, stderr } = await promisify(execFile)(
      '/usr/bin/time',
      ['-f', '%e %M %U', process.execPath, resolve('lib/cli/bin.js'), 'audit', ...args],
      { env: {} },
    );
    if (!expected.test(stdout)) throw new Error(`${job} was not checked in full:\n${stdout}`);
    turns.push(stderr.trim().split('\n').at(-1).split(' ').map(Number));
  }
  const medianOf = (index) =>
    percentile(
      turns.map((each) => each[index]),
      0.5,
    );
  return {
    job,
    seconds: medianOf(0),
    'CPU seconds': medianOf(2),
    'peak MB': Math.round(medianOf(1) / 1024),
  };
}

async function liveSite() {
  const files = new Map();
  const { origin, close } = await listen(({ url }, response) => {
    const body = files.get(url) ?? (url.endsWith('/') ? pageOf(url.length) : undefined);
    setTimeout(() => response.writeHead(body ? 200 : 404).end(body), DELAY_MS);
  });
  const parts = range(5).map((part) => `/sitemap-${part}.xml`);
  files.set('/robots.txt', `${ROBOTS}Sitemap: ${origin}/index.xml\n`);
  files.set('/index.xml', sitemapIndex(parts.map((path) => origin + path)));
  for (const [part, path] of parts.entries())
    files.set(path, sitemap(range(10_000).map((at) => origin + pathOf(part * 10_000 + at))));
  return measure('live site', [origin], /50,000 URLs allowed.* 40 pages read/s).finally(close);
}

async function builtSite() {
  const folder = mkdtempSync(join(tmpdir(), 'robots-bench-'));
  const paths = ['/', ...range(999).map(pathOf)];
  for (const [number, path] of paths.entries()) {
    mkdirSync(join(folder, path), { recursive: true });
    writeFileSync(join(folder, path, 'index.html'), pageOf(number));
  }
  writeFileSync(
    join(folder, 'sitemap.xml'),
    sitemap(paths.map((path) => `https://shop.example${path}`)),
  );
  writeFileSync(join(folder, 'robots.txt'), ROBOTS);
  const args = [join(folder, 'robots.txt'), '--site', folder];
  return measure('folder', args, /1,000 pages read/).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

/** The whole `audit` command, on a slow site with 50,000 sitemap URLs and on a folder of 1,000 pages. */
export async function site() {
  return [await liveSite(), await builtSite()];
}
