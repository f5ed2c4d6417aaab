import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { workbench } from '../e2e/fixtures.ts';
import { corpusText } from '../support/corpus.ts';
import { serveSite } from '../support/servers.ts';
import { inChromium, percentile, round } from './tools.ts';

/** In times bare CodeMirror's 95th percentile. */
const TARGETS = { 'www.uber.com.txt': 2, 'docs.oracle.com.txt': 4 };
const KEYSTROKES = 300;
/** In milliseconds. The long pauses let background work start, so that it meets later keys. */
const PAUSES = [90, 90, 90, 90, 400];

/** Types at the end of line 2, where each key flips the verdict. */
async function typeAndTime(page) {
  await page.locator('.cm-content').first().press('ControlOrMeta+Home');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  await page.evaluate(() => {
    let pressedAt = null;
    window.times = [];
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
    new MutationObserver(() => {
      if (pressedAt === null) return;
      document.body.getBoundingClientRect();
      window.times.push(performance.now() - pressedAt);
      pressedAt = null;
    }).observe(document.querySelector('[aria-label=Verdict]'), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  for (let index = 0; index < KEYSTROKES; index++) {
    await page.waitForTimeout(PAUSES[index % PAUSES.length]);
    await page.keyboard.press(index % 2 ? 'Backspace' : 'x');
  }
  await page.waitForFunction((expected) => window.times.length === expected, KEYSTROKES);
  return page.evaluate(() => window.times);
}

export async function keystroke() {
  const outDir = mkdtempSync(join(tmpdir(), 'bare-'));
  await build({
    configFile: false,
    root: 'test/bench/bare',
    base: './',
    logLevel: 'error',
    build: { outDir },
  });
  const [site, bare] = [await serveSite(), await serveSite(outDir)];
  const rows = [];
  for (const [file, target] of Object.entries(TARGETS)) {
    const text = `User-agent: *\nDisallow: /bench\n${corpusText('real', file)}`;
    const ours = await inChromium(site.url, async (page) => {
      const app = workbench(page);
      await app.open(text);
      await app.url.fill('/bench');
      await app.panel.getByText('Other crawlers').waitFor();
      // The first lint and the offline copy would otherwise compete with the first keys.
      await app.problems.getByText('Checking…').waitFor({ state: 'hidden' });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      return typeAndTime(page);
    });
    const plain = await inChromium(bare.url, async (page) => {
      await page.evaluate((doc) => window.load(doc), text);
      return typeAndTime(page);
    });
    rows.push({
      file,
      'median ms': round(percentile(ours, 0.5)),
      'p95 ms': round(percentile(ours, 0.95)),

      'bare CodeMirror p95': round(percentile(plain, 0.95)),
      times: round(percentile(ours, 0.95) / percentile(plain, 0.95)),
      target,
    });
  }
  site.close();
  bare.close();
  rmSync(outDir, { recursive: true });
  return rows;
}
