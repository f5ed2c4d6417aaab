import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { workbench } from '../e2e/fixtures.ts';
import { FIREFOX, GOOGLE, combined, seeded } from '../support/logs.ts';
import { serveSite } from '../support/servers.ts';
import { inChromium, percentile, round } from './tools.ts';

const CRAWLERS = [
  GOOGLE,
  {
    address: '157.55.39.7',
    header: 'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)',
  },
  {
    address: '20.171.206.7',
    header:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)',
  },
  {
    address: '198.51.100.7',
    header: 'Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)',
  },
  {
    address: '198.51.100.8',
    header:
      'Mozilla/5.0 (Linux; Android 5.0) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36 (compatible; Bytespider)',
  },
];

/** Each crawler comes from 30 addresses. */
function crawlerAt(seed) {
  const { address, header } = CRAWLERS[seed % 5];
  return { address: address.replace(/\d+$/, 1 + (Math.floor(seed / 5) % 30)), header };
}

const STATUSES = [301, 304, 404, 503];

/** Seven lines in nine are from five crawlers, and the rest from 200 kinds of browser at 20,000 addresses. */
export function writeLog(path, lines, urls) {
  const below = seeded(1);
  writeFileSync(path, '');
  for (let done = 0; done < lines; done += 100_000) {
    const batch = Array.from({ length: 100_000 }, (_, index) => {
      const [page, visitor] = [below(urls), below(20_000)];
      const browser = {
        address: `10.1.${visitor >> 8}.${visitor & 255}`,
        header: FIREFOX.header.replaceAll('130', String(100 + (visitor % 200))),
      };
      const target =
        page % 2 ? `/products/garden-tool-${page}` : `/category/tools-${page}?sort=price&page=2`;
      return combined(
        target,
        below(9) < 7 ? crawlerAt(visitor) : browser,
        1 + Math.floor(((done + index) / lines) * 28),
        // One URL in 25 has another status, and so has one request in 100.
        STATUSES[page % 100] ?? STATUSES[below(400)] ?? 200,
      );
    });
    appendFileSync(path, batch.join(''));
  }
}

/** Each URL once, with one in a hundred the page that they vary. */
function writeFacets(path, urls) {
  const below = seeded(1);
  const query = () => Array.from({ length: 15 }, (_, name) => `f${name}=v${below(9)}`).join('&');
  writeFileSync(path, '');
  for (let done = 0; done < urls; done += 100_000) {
    const batch = Array.from({ length: 100_000 }, (_, index) =>
      combined(`/c/tools-${below(50)}${index % 100 ? `?${query()}` : ''}`),
    );
    appendFileSync(path, batch.join(''));
  }
}

/** Wall time and peak memory by GNU time, from the start of the process. */
function measure(folder, runs, ...command) {
  const results = Array.from({ length: runs }, () => {
    const start = performance.now();
    execFileSync('/usr/bin/time', ['-f', '%M', '-o', 'peak', ...command], {
      cwd: folder,
      stdio: 'ignore',
    });
    const peak = readFileSync(join(folder, 'peak'), 'utf8');
    return [(performance.now() - start) / 1000, Number(peak) / 1000];
  });
  const [seconds, megabytes] = [0, 1].map((at) =>
    round(
      percentile(
        results.map((result) => result[at]),
        0.5,
      ),
    ),
  );
  return { seconds, 'peak MB': megabytes };
}

async function inPage(path) {
  const site = await serveSite();
  try {
    return await inChromium(site.url, async (page) => {
      const app = workbench(page);
      await app.tab('Logs').click();
      await app.button('Choose logs').waitFor();
      await page.evaluate(() => {
        window.longTasks = [];
        new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
          type: 'longtask',
        });
      });
      const start = performance.now();
      await app.panel.locator('input[type=file]').setInputFiles(path);
      await page.locator('.patterns').waitFor({ timeout: 600_000 });
      return {
        seconds: round((performance.now() - start) / 1000),
        'tasks over 50 ms': await page.evaluate(() => window.longTasks.length),
      };
    });
  } finally {
    site.close();
  }
}

/** Needs Debian's goaccess and time. */
export async function logs() {
  const folder = mkdtempSync(join(tmpdir(), 'robots-workbench-'));
  const log = join(folder, 'access.log');
  writeFileSync(
    join(folder, 'robots.txt'),
    'User-agent: *\nDisallow: /*?ref=\nDisallow: /products/garden-tool-1\n',
  );
  const ours = (runs, command = 'logs') =>
    measure(
      folder,
      runs,
      process.execPath,
      join(process.cwd(), 'lib/cli/bin.js'),
      command,
      'robots.txt',
      log,
      '--format',
      'jsonl',
    );
  try {
    const rows = [];
    for (const [millions, urls, pairs] of [
      [1, 10_000, '50,000'],
      [4, 10_000, '50,000'],
      [1, 200_000, '540,000'],
    ]) {
      writeLog(log, millions * 1e6, urls);
      const job = `${millions}M lines, ${pairs} pairs`;
      const theirs = measure(
        folder,
        1,
        'goaccess',
        log,
        '--log-format=COMBINED',
        '-o',
        'report.json',
      );
      const own = ours(5);
      rows.push(
        { job: `goaccess, ${job}`, ...theirs },
        { job: `logs, ${job}`, ...own, 'times faster': round(theirs.seconds / own.seconds) },
      );
    }
    writeFacets(log, 1e6);
    for (const command of ['logs', 'suggest'])
      rows.push({ job: `${command}, 1M URLs of 15 parameters`, ...ours(1, command) });
    writeLog(log, 11e6, 10_000);
    rows.push({ job: 'logs, 11M lines, 50,000 pairs', ...ours(1) });
    rows.push({ job: `the page, ${round(statSync(log).size / 1e9)} GB`, ...(await inPage(log)) });
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
