import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { describeDifferences } from '../../src/core/documents/install/differences.ts';
import { install } from '../../src/core/documents/install/install.ts';
import { PLATFORMS } from '../../src/core/evidence/platforms/table.ts';
import { parse } from '../../src/core/robots/syntax/parse.ts';
import { run, write } from '../support/cli.ts';
import { expectSameRules, exportsFor, generators, load } from '../support/exports.ts';
import { lines } from '../support/judge.ts';

describe.skipIf(!generators)('the real generators', () => {
  test('Next.js serves each export', () => {
    const { resolveRobots } = load(
      'next/dist/build/webpack/loaders/metadata/resolve-route-data.js',
    );
    const exports = exportsFor('next');
    const served = exports.map(({ output }) => {
      const module = {};
      runInNewContext(ts.transpile(output, { module: ts.ModuleKind.CommonJS }), {
        exports: module,
      });
      return resolveRobots(module.default());
    });
    expectSameRules(exports, served);
  }, 120_000);

  const render = (template, scope) =>
    new (load('liquidjs').Liquid)().parseAndRenderSync(template, scope);

  test('Liquid gives back each file', () => {
    const exports = exportsFor('shopify');
    const served = exports.map(({ output }) => render(output, { shop: { name: 'Shop' } }));
    expect(served[0]).toBe(exports[0].file.text);
    expectSameRules(exports, served);
  }, 120_000);

  test('Liquid adds to the default groups', () => {
    const field = (directive, value) => ({ directive, value });
    const groups = [
      {
        user_agent: field('User-agent', '*'),
        rules: [field('Disallow', '/cart')],
        sitemap: field('Sitemap', 'https://a.test/sitemap.xml'),
      },
      { user_agent: field('User-agent', 'adsbot-google'), rules: [field('Disallow', '/checkout')] },
    ];
    const textWith = (...added) =>
      lines(
        'User-agent: *',
        'Disallow: /cart',
        ...added,
        'Sitemap: https://a.test/sitemap.xml',
        'User-agent: adsbot-google',
        'Disallow: /checkout',
      );
    const draft = parse(
      textWith(
        'Disallow: /{{a}}',
        'Content-Signal: ai-train=no',
        'User-agent: GPTBot',
        'Disallow: /',
      ),
    );
    const { output } = install(draft, {
      platform: 'shopify',
      way: 1,
      original: { text: textWith(), isLive: true },
    });
    expect(
      describeDifferences(draft, render(output, { robots: { default_groups: groups } })),
    ).toEqual([]);
  });
});

test('`export` prints the file alone, and the steps beside it', () => {
  const text = 'User-agent: *\nDisallow: /a\n';
  expect(run(['export', write('export.txt', text), '--for', 'rank-math'])).toMatchObject({
    status: 0,
    stdout: text,
    stderr: expect.stringMatching(/1\. In WordPress, open Rank Math[^]*will serve the rules/),
  });
});

test.each([
  ['yoast', /`\/` would be blocked[^]*--for server/],
  ['squarespace', /does not let you edit[^]*Settings › Crawlers/],
])('`export --for %s` prints no file where other rules would be served', (platform, words) => {
  const file = write('escaped.txt', 'User-agent: *\nDisallow: /%20$\n');
  expect(run(['export', file, '--for', platform])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(words),
  });
});

test('`export` lists its platforms, and needs one of them', () => {
  const { stdout } = run(['export', '--help']);
  expect(PLATFORMS.filter(({ id }) => !stdout.includes(`"${id}"`))).toEqual([]);
  expect(run(['export', write('any.txt', ''), '--for', 'geocities']).status).toBe(2);
});

test('`export` warns of what Download would stop for, and of nothing else', () => {
  const exported = (rule) =>
    run(['export', write('warned.txt', `User-agent: *\n${rule}\n`), '--for', 'next']);
  expect(exported('Disallow: /')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^robots-workbench: .*block.*See line 2/i),
  });
  expect(exported('Disallow: /cart').stderr).toMatch(/^1\. /);
});
