import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { tryInstall } from './programs.ts';

// The headless shell comes first: it opens a page with half the work.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function find() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const playwrights = chromium.executablePath();
  return process.env.CHROMIUM_PATH || onPath || (existsSync(playwrights) ? playwrights : null);
}

function install() {
  if (!tryInstall('chromium-headless-shell'))
    execSync('npx playwright install chromium', { stdio: 'inherit' });
}

/** Uses CHROMIUM_PATH, or a Chromium on PATH, or installs one. */
export function launchOptions() {
  if (!find()) install();
  const executablePath = find();
  if (!executablePath) throw new Error('Chromium was not found. Set CHROMIUM_PATH to its program.');
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
    ],
  };
}
