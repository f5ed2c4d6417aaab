import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { workbench } from '../e2e/fixtures.ts';
import { corpusText } from '../support/corpus.ts';
import { serveSite } from '../support/servers.ts';
import { inChromium, round } from './tools.ts';
import { urlsFor } from './urls.ts';

/** The most memory that the page's process, workers included, has held. Linux only. */
async function peakMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peakOf = ({ id }) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return (
    (Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf)) * 1024) / 1e6
  );
}

/** Milliseconds from the next event of a type until an element appears. */
async function timeFrom(page, type, selector, act) {
  await page.evaluate(
    ([eventType, wanted]) => {
      window.timed = new Promise((resolve) => {
        addEventListener(
          eventType,
          ({ timeStamp }) => {
            new MutationObserver(
              () => document.querySelector(wanted) && resolve(performance.now() - timeStamp),
            ).observe(document.body, { subtree: true, childList: true });
          },
          { capture: true, once: true },
        );
      });
    },
    [type, selector],
  );
  await act();
  return page.evaluate(() => window.timed);
}

async function timeToProblem(page) {
  const error = '.problem .severity.error';
  await page.locator(error).first().waitFor({ state: 'hidden' });
  return timeFrom(page, 'keydown', error, () => page.keyboard.press('Backspace'));
}

async function measure(page, browser, text, path, agents) {
  const app = workbench(page);
  await app.open(text.replace(/User-agent: \*\r?\n/, '$&#Disallow: /shop/\n'));
  await app.ask(agents, '/');
  await app.tab('URL list').click();
  await page.getByText('#Disallow: /shop/').click();
  await page.keyboard.press('Home');
  await page.waitForTimeout(2000);
  const idle = await peakMegabytes(browser);
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  const input = page.locator('[role=tabpanel] input[type=file]');
  const toTable = await timeFrom(page, 'change', '.url-table td button', () =>
    input.setInputFiles(path),
  );
  await page.waitForTimeout(1000);
  const toCounts = await timeFrom(page, 'keydown', '[data-filter=newlyBlocked]', () =>
    page.keyboard.press('Delete'),
  );
  await app.tab('Overview').click();
  await page.locator('.tile.newly-blocked').first().waitFor();
  await app.editor.focus();
  const toMap = await timeFrom(page, 'keydown', '.treemap:not(:has(.newly-blocked))', () =>
    page.keyboard.press('#'),
  );
  // Only URLs with clicks are sure to make the edit a problem.
  const toProblems = path.endsWith('.csv') ? round(await timeToProblem(page)) : '';
  const longTasks = await page.evaluate(() => window.longTasks);
  return {
    'to table ms': round(toTable),
    'edit to counts ms': round(toCounts),
    'edit to map ms': round(toMap),
    'edit to problems ms': toProblems,
    'tasks over 50 ms': longTasks.join() || 'none',
    'peak MB': round(await peakMegabytes(browser)),
    'before the list MB': round(idle),
  };
}

export async function list() {
  // Its Sitemap lines would make it the file of another host than the URLs'.
  const text = corpusText('real', 'www.google.com.txt').replace(/^sitemap:.*/gim, '');
  const folder = mkdtempSync(join(tmpdir(), 'list-'));
  const site = await serveSite();
  const rows = [];
  // Bingbot has a column too.
  for (const [size, kind, agents = 'Googlebot'] of [
    [100_000, 'csv', 'Googlebot, GPTBot, YandexBot'],
    [100_000, 'txt'],
    [1_000_000, 'txt'],
    [1_000_000, 'csv'],
  ]) {
    const path = join(folder, `urls.${kind}`);
    const urls = urlsFor(text, size);
    writeFileSync(
      path,
      (kind === 'txt'
        ? urls
        : ['Address,Status Code,Clicks', ...urls.map((url, index) => `"${url}",200,${index % 997}`)]
      ).join('\n'),
    );
    rows.push({
      URLs: size,
      kind,
      agents,
      ...(await inChromium(site.url, (page, browser) =>
        measure(page, browser, text, path, agents),
      )),
    });
  }
  site.close();
  rmSync(folder, { recursive: true });
  return rows;
}
