import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { corpusText } from '../support/corpus.ts';
import { percentile, round } from './tools.ts';
import { urlsFor } from './urls.ts';

const TURNS = 3;
const COMMANDS = {
  'check --urls': ['check', 'new.txt', '--urls', 'pages.csv'],
  audit: ['audit', 'new.txt', '--baseline', 'old.txt', '--urls', 'pages.csv'],
};

function secondsFor(args, cwd) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [resolve('lib/cli/bin.js'), ...args], {
    cwd,
    stdio: 'ignore',
  });
  if (status !== 1) throw new Error(`${args[0]} should find blocked URLs, but exited ${status}.`);
  return (performance.now() - start) / 1000;
}

/** A million URLs, all with clicks, and an edit that blocks a folder of them. */
export function audit() {
  const folder = mkdtempSync(join(tmpdir(), 'robots-bench-'));
  try {
    const text = corpusText('real', 'www.google.com.txt');
    const rows = urlsFor(text, 1_000_000).map((url, index) => `"${url}",${1 + (index % 50)}\n`);
    writeFileSync(join(folder, 'pages.csv'), `Top pages,Clicks\n${rows.join('')}`);
    // Its Sitemap lines would name another host than the list's.
    const old = text.replace(/^sitemap:.*/gim, '');
    writeFileSync(join(folder, 'old.txt'), old);
    writeFileSync(join(folder, 'new.txt'), `${old}\nUser-agent: *\nDisallow: /guide/\n`);
    const turns = Array.from({ length: TURNS }, () =>
      Object.values(COMMANDS).map((args) => secondsFor(args, folder)),
    );
    const medianOf = (index) =>
      percentile(
        turns.map((turn) => turn[index]),
        0.5,
      );
    return Object.keys(COMMANDS).map((command, index) => ({
      command,
      seconds: round(medianOf(index)),
      'times check': round(medianOf(index) / medianOf(0)),
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
