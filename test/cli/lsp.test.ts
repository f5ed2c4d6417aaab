import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN, scratch, write } from '../support/cli.ts';
import { rangeAt, startLanguageServer } from '../support/language-client.ts';
import { findProgram } from '../support/programs.ts';

const server = await startLanguageServer();
afterAll(async () => expect(await server.stop()).toBe(0));

const TEXT =
  '# 🤖\r\nUser-agent: *\r\nDisallow: /🤖/*.pdf$ # 🤖\r\nDisalow: /🤖/a\r\nDisallow: /🤖 b\r\nCrawl-delay: 2\r\n';
const edited = (text, edits) =>
  TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
const editsOf = ({ edit }) => edit.documentChanges[0].edits;
const actionsOn = (line, context) =>
  server.ask('codeAction', { range: rangeAt(line, 0), context: { diagnostics: [], ...context } });

test('diagnostics have exact ranges, and follow an edit behind an astral character', async () => {
  const brief = (diagnostics) =>
    diagnostics.filter(({ severity }) => severity < 3).map(({ code, range }) => [code, range]);
  const typo = ['misspelt-field', rangeAt(3, 0, 7)];
  expect(brief(await server.open(TEXT))).toEqual([typo, ['space-in-path', rangeAt(4, 10, 15)]]);
  expect(brief(await server.change('', rangeAt(4, 13, 14)))).toEqual([typo]);
});

test('a quick fix, the comment and fix-all each make the core’s edit', async () => {
  await server.open(TEXT);
  const mended = TEXT.replace('Disalow', 'Disallow');
  const [quick, intended, all] = await actionsOn(3);
  expect([quick.isPreferred, edited(TEXT, editsOf(quick))]).toEqual([true, mended]);
  expect([all.kind, edited(TEXT, editsOf(all))]).toEqual([
    'source.fixAll.robots-workbench',
    mended,
  ]);
  expect(await actionsOn(3, { only: ['source.fixAll'] })).toEqual([all]);
  const left = await server.change(edited(TEXT, editsOf(intended)));
  expect(left.map(({ code }) => code)).not.toContain('misspelt-field');
});

test('a fix that changes verdicts says so in its title', async () => {
  await server.open('User-agent: *\nDisallow: admin/\n');
  expect((await actionsOn(1))[0].title).toMatch(/will block the folder `\/admin\/`/);
});

test('a risky fix has its risk first in its title, and is not preferred', async () => {
  await server.open('User-agent: *\nDisallow: assets/\n');
  const [{ title, isPreferred }] = await actionsOn(1);
  expect(title).toMatch(/^Risky: Change to \/assets\/ – [^.]*CSS and JavaScript/);
  expect(isPreferred).toBe(false);
});

test('formatting is Tidy, and keeps CRLF', async () => {
  const text = 'User-agent: *\r\ndisallow:/😀\r\nDisallow: /😀/a\r\nDisallow: /😁\r\n';
  await server.open(text);
  expect(edited(text, await server.ask('formatting', { options: {} }))).toBe(
    'User-agent: *\r\nDisallow: /😀\r\nDisallow: /😁\r\n',
  );
});

test('completion and hover', async () => {
  await server.open('User-agent: GPT\nDisallow: /[a](b)');
  const { items } = await server.ask('completion', { position: { line: 0, character: 15 } });
  expect(items[0].textEdit).toEqual({ range: rangeAt(0, 12, 15), newText: 'GPTBot' });
  const hover = await server.ask('hover', { position: { line: 1, character: 12 } });
  expect(hover.contents.value).toContain('Blocks URLs that start with `/[a](b)`');
});

test('groups are symbols and folds, and tokens never overlap', async () => {
  await server.open(TEXT);
  expect(await server.ask('documentSymbol')).toMatchObject([
    { name: '*', detail: '3 rules', range: { end: { line: 5, character: 14 } } },
  ]);
  expect(await server.ask('foldingRange')).toEqual([{ startLine: 1, endLine: 5 }]);

  const { data } = await server.ask('semanticTokens/full');
  const tokens = [];
  for (let at = 0, line = 0, from = 0; at < data.length; at += 5) {
    [line, from] = [line + data[at], (data[at] ? 0 : from) + data[at + 1]];
    const type = server.capabilities.semanticTokensProvider.legend.tokenTypes[data[at + 3]];
    if (line === 2)
      tokens.push(`${type} ${TEXT.split('\r\n')[line].slice(from, from + data[at + 2])}`);
  }
  expect(tokens).toEqual([
    'keyword Disallow:',
    'string /🤖/',
    'operator *',
    'string .pdf',
    'operator $',
    'comment # 🤖',
  ]);
});

test('a burst of edits is not linted key by key, and a text past the limit is refused', async () => {
  await server.open('');
  const before = server.published.length;
  for (let key = 1; key < 200; key++) void server.change('x'.repeat(key));
  expect(await server.change('#'.repeat(6 << 20))).toMatchObject([
    { message: expect.stringContaining('5 MiB') },
  ]);
  expect(server.published.length - before).toBeLessThan(100);
  expect(await server.ask('formatting', { options: {} })).toEqual([]);
});

const neovim = findProgram(['nvim'], /^NVIM v(?:0\.1[1-9]|[1-9])/);
test.skipIf(!neovim)(
  'Neovim, set up as the manual says, shows a problem and applies its fix',
  () => {
    const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync('docs/editors.md', 'utf8'));
    chmodSync(
      join(
        scratch,
        write('robots-workbench', `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`),
      ),
      0o755,
    );
    const script = `${setUp}
    vim.cmd.edit('robots.txt')
    assert(vim.wait(60000, function() return #vim.diagnostic.get(0, { lnum = 4 }) > 0 end))
    local found = vim.diagnostic.get(0, { lnum = 4 })[1]
    io.write(vim.api.nvim_buf_get_text(0, 4, found.col, 4, found.end_col, {})[1])
    vim.lsp.buf.code_action({ context = { only = { 'source.fixAll' } }, apply = true })
    assert(vim.wait(60000, function() return vim.bo.modified end))
    vim.cmd.write()`;
    write('robots.txt', TEXT);
    const env = { PATH: scratch + delimiter + process.env.PATH, HOME: scratch };
    const { stdout, stderr } = spawnSync(
      neovim,
      ['--clean', '--headless', '-l', write('try.lua', script)],
      { cwd: scratch, env, encoding: 'utf8' },
    );
    expect(stdout, stderr).toBe('/🤖 b');
    expect(readFileSync(join(scratch, 'robots.txt'), 'utf8')).toBe(
      TEXT.replace('Disalow', 'Disallow'),
    );
  },
);
