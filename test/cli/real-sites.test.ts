import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { recommendedFor, writeGuided } from '../../src/core/advice/templates/guided.ts';
import { PLATFORMS } from '../../src/core/evidence/platforms/table.ts';
import { jsonLines, run, runAsync, scratch, write } from '../support/cli.ts';
import { expectSameRules, exportsFor } from '../support/exports.ts';
import {
  hasManual,
  hasWordPress,
  MANUAL,
  serveManual,
  Servers,
  serveWordPress,
} from '../support/real-sites.ts';

function using(serve) {
  const site = {};
  beforeAll(async () => {
    site.servers = new Servers(mkdtempSync(join(scratch, 'site-')));
    Object.assign(site, await serve(site.servers));
  }, 180_000);
  afterAll(() => site.servers.stop(), 60_000);
  return site;
}

async function audit({ env }, ...args) {
  const { status, stdout, stderr } = await runAsync(['audit', ...args, '--format', 'jsonl'], env);
  const problems = stdout === '' ? [] : jsonLines(stdout);
  const codes = problems.filter(({ severity }) => severity !== 'info').map(({ code }) => code);
  return { status, stderr, problems, codes };
}

describe.skipIf(!hasWordPress)('WordPress over HTTPS', () => {
  const site = using(serveWordPress);
  const CLEAN = {
    status: 0,
    codes: [],
    stderr: expect.stringMatching(/\d+ URLs allowed[^]*Indexing tags: +Passed. \d+ pages read/),
  };

  test('has no problem when it is new', async () => {
    expect(await audit(site, site.origin)).toMatchObject(CLEAN);
  });

  test('is not blamed for a certificate that this computer does not trust', async () => {
    const env = { ...site.env, NODE_EXTRA_CA_CERTS: undefined };
    expect(await audit({ env }, site.origin)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/This computer does not trust its HTTPS certificate/),
    });
  });

  test('loses its styles to a draft that blocks /wp-includes/', async () => {
    const draft = write('includes.txt', 'User-agent: *\nDisallow: /wp-includes/\n');
    const { status, problems } = await audit(site, draft, '--site', site.origin);
    const { examples } = problems.find(({ code }) => code === 'resource-blocked');
    expect([status, examples[0]]).toEqual([1, expect.stringContaining('/wp-includes/')]);
  });

  test('serves the guided start’s file, once that is installed by its steps', async () => {
    const platform = PLATFORMS.find(({ name }) => name === 'WordPress');
    const text = writeGuided({
      platform,
      origin: site.origin,
      ai: 'No AI training',
      unwanted: recommendedFor(platform),
      paths: '/drafts/',
    });
    const args = ['compare', '--strict', write('guided.txt', text), site.origin];
    expect((await runAsync(args, site.env)).status).toBe(1);
    site.servers.put(
      'plugins/robots.php',
      run(['export', 'guided.txt', '--for', 'wordpress']).stdout,
    );
    expect(await runAsync(args, site.env)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Upload confirmed'),
    });
    expect(await audit(site, site.origin)).toMatchObject(CLEAN);
    rmSync(join(site.servers.root, 'plugins/robots.php'));
  });

  /** Runs some PHP on each export, as `$text`, and gives what it prints. */
  function printedFor(exports, code) {
    site.servers.put('exports.json', JSON.stringify(exports.map(({ output }) => output)));
    site.php(`$all = [];
      foreach (json_decode(file_get_contents('exports.json')) as $text) { ob_start(); ${code} $all[] = ob_get_clean(); }
      file_put_contents('printed.json', json_encode($all));`);
    return JSON.parse(readFileSync(join(site.servers.root, 'printed.json'), 'utf8'));
  }

  test.each([
    [
      'wordpress',
      `file_put_contents('one.php', $text); include 'one.php'; do_robots(); echo get_file_data('one.php', ['Requires PHP'])[0];`,
    ],
    ['yoast', 'echo sanitize_textarea_field($text);'],
    ['rank-math', 'echo wp_strip_all_tags($text);'],
  ])(
    'serves each export for %s',
    (platform, code) => {
      const exports = exportsFor(platform);
      expectSameRules(exports, printedFor(exports, code));
    },
    120_000,
  );

  test('is caught with “Discourage search engines” on, though its robots.txt allows all', async () => {
    site.php(`update_option('blog_public', '0');`);
    expect(await audit(site, site.origin)).toMatchObject({ status: 1, codes: ['site-noindex'] });
  });
});

describe.skipIf(!hasManual)('Apache’s manual', () => {
  const site = using(serveManual);

  test('has a robots.txt in its folder, which no crawler reads', async () => {
    site.servers.put('misplaced.txt', 'User-agent: *\nDisallow: /manual/ja/\n');
    expect(await audit(site, `${site.bare}/manual/`)).toMatchObject({
      status: 1,
      codes: ['robots-not-at-root'],
    });
  });

  test('is checked on www, where the bare host redirects', async () => {
    site.servers.put('robots.txt', 'User-agent: *\nDisallow: /manual/style/\n');
    const { status, problems, stderr } = await audit(site, `${site.bare}/manual/en/`);
    const { examples } = problems.find(({ code }) => code === 'resource-blocked');
    expect([status, examples[0]]).toEqual([1, expect.stringContaining('/manual/style/')]);
    expect(Number(/(\d+) pages read/.exec(stderr)[1])).toBeGreaterThan(30);
    expect(stderr).not.toContain('no robots.txt for');
  });

  test('is checked as a folder', async () => {
    const draft = write('style.txt', 'User-agent: *\nDisallow: /style/\n');
    expect(
      await audit(site, draft, '--site', MANUAL, '--pages', '50', '--host', 'docs.test'),
    ).toMatchObject({
      status: 1,
      codes: expect.arrayContaining(['resource-blocked']),
      stderr: expect.stringContaining('50 pages read'),
    });
  });
});
