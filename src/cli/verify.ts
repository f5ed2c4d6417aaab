import { parseArgs } from 'node:util';
import { runChecks } from '../core/analysis/checks.ts';
import { parse } from '../core/syntax/parse.ts';
import { count } from '../core/text/words.ts';
import { readChecks } from './case-input.ts';
import { checkOneStandardInput, onlyFile, readRobots } from './input.ts';
import { describeRule, print, type ExitCode } from './output.ts';

export async function verify(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { robots: { type: 'string' } },
  });
  const path = onlyFile('verify', positionals);
  checkOneStandardInput([path, values.robots]);
  const { text, checks } = await readChecks(path);
  const file = values.robots === undefined ? parse(text) : await readRobots(values.robots);
  const failures = runChecks(file, checks);
  for (const [index, { url, expect }] of checks.entries()) {
    for (const { agent, line } of failures[index] ?? []) {
      print(`Fails  ${url}  must be ${expect} for ${agent}  (${describeRule(file, line)})`);
    }
  }
  const failing = failures.filter(({ length }) => length > 0).length;
  print(`${count(checks.length, 'check')}: ${checks.length - failing} passed, ${failing} failed.`);
  return failing === 0 ? 0 : 1;
}
