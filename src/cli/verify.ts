import { count } from '../core/base/text/words.ts';
import { runChecks } from '../core/effects/checks.ts';
import { parse } from '../core/robots/syntax/parse.ts';
import { readChecks } from './case-input.ts';
import { checkOneStandardInput, readRobots } from './input.ts';
import { describeRule, print, type ExitCode } from './output.ts';

export async function verify(path: string, { robots }: { robots?: string }): Promise<ExitCode> {
  checkOneStandardInput([path, robots]);
  const { text, checks } = await readChecks(path);
  const file = robots === undefined ? parse(text) : await readRobots(robots);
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
