import { parseArgs } from 'node:util';
import { previewSafeFixes } from '../core/lint/fix.ts';
import { lint as lintFile } from '../core/lint/lint.ts';
import { parse } from '../core/syntax/parse.ts';
import { say } from '../core/text/message.ts';
import { checkRewritable, checkWritable, displayName, onlyFile, readRobotsBytes } from './input.ts';
import { chooseFormat, print, printAside, printFile, warn, type ExitCode } from './output.ts';
import { replaceFile } from './replace-file.ts';

export async function lint(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { fix: { type: 'boolean' }, format: { type: 'string', default: 'text' } },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl']);
  const path = onlyFile('lint', positionals);
  if (values.fix) checkWritable(path);
  const bytes = await readRobotsBytes(path);
  // Read as a crawler reads it, so that UTF-16 and a byte order mark become findings.
  let file = parse(bytes.toString('utf8'));

  if (values.fix) {
    checkRewritable(displayName(path), bytes);
    const fixes = previewSafeFixes(file);
    if (path === '-') printFile(fixes.after);
    else if (fixes.count > 0) await replaceFile(path, fixes.after);
    if (fixes.count > 0) warn(say`${displayName(path)}: ${fixes.effect}`);
    file = parse(fixes.after);
  }

  const findings = lintFile(file);
  const report = values.fix && path === '-' ? printAside : print;
  for (const finding of findings) {
    const { line, column, severity, message, code } = finding;
    report(
      format === 'jsonl'
        ? JSON.stringify({ file: path, ...finding })
        : `${path}:${line}:${column}: ${severity}: ${message} [${code}]`,
    );
  }
  return findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}
