import { parseArgs } from 'node:util';
import { compare as compareFiles } from '../core/analysis/compare.ts';
import {
  reportChanges,
  type Areas,
  type Quote,
  type ChangeReport,
} from '../core/analysis/change-report.ts';
import { nameOf } from '../core/crawlers/catalogue.ts';
import { say } from '../core/text/message.ts';
import {
  describeClosure,
  describeCrawlers,
  describeDoubt,
  describeFieldChange,
  describeNotCovered,
  headlineOf,
} from '../core/wording/changes.ts';
import { checkOneStandardInput, crawlersNamed, readRobots } from './input.ts';
import { chooseFormat, print, type ExitCode } from './output.ts';

function printAreas(title: string, { total, shown }: Areas): void {
  if (total === 0) return;
  const rule = (quote: Quote | null): string =>
    quote ? `line ${quote.line}: ${quote.text}` : 'no rule';
  ['', title].forEach(print);
  for (const { url, crawlers, before, after } of shown) {
    [
      `  ${url}  for ${describeCrawlers(crawlers)}`,
      `    before: ${rule(before)}`,
      `    after:  ${rule(after)}`,
    ].forEach(print);
  }
  if (total > shown.length) print(`  and ${total - shown.length} more`);
}

function printReport(report: ChangeReport): void {
  print(headlineOf(report));
  for (const closure of report.closures)
    print(say`Warning: ${describeClosure(closure, 'with-lines')}`);
  printAreas('Newly blocked', report.blocked);
  printAreas('Newly allowed', report.allowed);
  const caveat = describeNotCovered(report);
  const sections = [
    report.fields.map((field) => describeFieldChange(field, 'with-lines')),
    report.doubts.map(describeDoubt),
    caveat ? [caveat] : [],
  ];
  for (const notes of sections) if (notes.length > 0) ['', ...notes].forEach(print);
}

export async function compare(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      agent: { type: 'string', multiple: true },
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl']);
  const [oldPath, newPath, ...extra] = positionals;
  if (oldPath === undefined || newPath === undefined || extra.length > 0) {
    throw new Error('compare needs two files, OLD and NEW.');
  }
  checkOneStandardInput([oldPath, newPath]);
  const crawlers = values.agent && [...crawlersNamed(values.agent).values()];
  const [before, after] = [await readRobots(oldPath), await readRobots(newPath)];

  if (format === 'text') {
    const report = reportChanges(before, after, crawlers);
    printReport(report);
    return report.result === 'same' ? 0 : 1;
  }
  const { result, changes, unproven } = compareFiles(before, after, crawlers);
  for (const { crawler, ...change } of changes) {
    print(JSON.stringify({ result: 'different', agent: nameOf(crawler), ...change }));
  }
  for (const { crawler, ...lines } of unproven) {
    print(JSON.stringify({ result: 'unproven', agent: nameOf(crawler), ...lines }));
  }
  return result === 'same' ? 0 : 1;
}
