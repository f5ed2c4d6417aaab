import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
}

export const round = (value) => Number(value.toPrecision(3));

/** Milliseconds for the first run, and the median of all. */
export function time(work, runs = 7) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return { 'first ms': round(times[0]), 'median ms': round(percentile(times, 0.5)) };
}

export async function inChromium(url, work) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
    // tsx wraps named functions in this helper, including those sent to the page.
    await page.addInitScript('window.__name = (f) => f');
    await page.goto(url);
    return await work(page, browser);
  } finally {
    await browser.close();
  }
}
