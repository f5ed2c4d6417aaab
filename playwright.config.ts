import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  reporter: [['list'], ['./test/support/no-skips.ts']],
  forbidOnly: true,
  fullyParallel: true,
  // One more than two cores, since each test spends some of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 860 },
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
});
