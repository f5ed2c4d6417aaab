import type { CheckFailure } from '../../analysis/checks.ts';
import type { Check } from '../../formats/check.ts';
import { toUploadText } from '../../formats/upload-text.ts';
import { describeUnverified } from '../../logs/log-words.ts';
import { code, lineRef, listOf, present, say, type Message } from '../../text/message.ts';
import { HOW_TO_NOINDEX } from '../../text/noindex.ts';
import { clip, count, formatNumber } from '../../text/words.ts';
import { describeCrawlers } from '../../wording/names.ts';
import { andMore, bullets, paragraph, section, table, type Block } from '../blocks.ts';
import type { Subject } from '../subject.ts';

const MAX_FILE_LINES = 300;
const MAX_LINE_LENGTH = 300;

export function checksSection(checks: Check[], failures: CheckFailure[][]): Block[] {
  const rows = checks
    .map((check, index) => ({ ...check, failed: failures[index] ?? [] }))
    .sort((a, b) => b.failed.length - a.failed.length)
    .map(({ url, expect, agents, failed: [failure] }) => [
      code(url),
      `${expect} for ${describeCrawlers(agents)}`,
      failure
        ? say`Fails for ${clip(failure.agent, 40)}${failure.line === null ? '' : say`, by ${lineRef(failure.line)}`}`
        : 'Passes',
    ]);
  const passing = failures.filter(({ length }) => length === 0).length;
  return section(
    'Checks',
    checks.length === 0
      ? []
      : [
          paragraph(
            `A check guards a URL that matters. Passing: ${formatNumber(passing)} of ${formatNumber(checks.length)}.`,
          ),
          ...table(['URL', 'Must be', 'Result'], rows, 20),
        ],
  );
}

export function fileSection({ file }: Subject): Block[] {
  const text = toUploadText(file.text).trimEnd();
  const lines = text.split('\n');
  return section(
    'The file',
    text === ''
      ? [paragraph('It is empty.')]
      : [
          {
            kind: 'file',
            lines: lines.slice(0, MAX_FILE_LINES).map((line) => clip(line, MAX_LINE_LENGTH)),
          },
          ...andMore(lines.length - MAX_FILE_LINES, 'more lines'),
        ],
  );
}

export function basisSection({ baseline, list, logs }: Subject): Block[] {
  const named = (names: string[]): Message => listOf(names.map(code), 4, 'more');
  const items = [
    'Google’s crawlers are judged as Google’s own open-source parser reads a file. Others are judged by the standard, RFC 9309, and by what their operators publish. A crawler may behave otherwise.',
    say`“Blocked” means asked not to fetch. It hides nothing, and a blocked page can stay listed in search. To get a page out of search, ${HOW_TO_NOINDEX}`,
    baseline &&
      `“Before” is ${baseline.label}. The two files were compared for every possible URL, not for a sample.`,
    list &&
      say`The URLs and their figures come from ${named(list.sources)}. Pages that are not listed there are not counted.`,
    logs &&
      say`The visits come from ${count(
        logs.accounts.reduce((sum, { lines }) => sum + lines, 0),
        'line',
      )} of ${named(logs.accounts.map(({ name }) => name))}. “Forbidden” goes by ${baseline?.label ?? 'this file'}.`,
    logs?.evidence.some(({ unverified }) => unverified) && describeUnverified(logs.listsDate),
    'The report judges the text above. It does not show that the site serves this text now.',
  ];
  return section('What this rests on', bullets(present(items)));
}
