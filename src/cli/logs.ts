import { parseArgs } from 'node:util';
import type { Cell } from '../core/formats/csv.ts';
import { evidenceOf, ignorersAmong, type Evidence } from '../core/logs/evidence.ts';
import {
  describeBreach,
  describeUnverified,
  EVIDENCE_NOTE,
  formatBytes,
} from '../core/logs/log-words.ts';
import { LISTS_DATE } from '../core/logs/published-lists.ts';
import { SERVER_RULES, SERVERS, type Server } from '../core/logs/server-rules.ts';
import { code, lineRef, say } from '../core/text/message.ts';
import { count, formatNumber, list } from '../core/text/words.ts';
import { checkOneStandardInput, readRobots } from './input.ts';
import { readTraffic } from './log-input.ts';
import { chooseFormat, csvText, print, writeAll, type ExitCode } from './output.ts';

const COLUMNS = ['agent', 'hits', 'blocked', 'unverified', 'blockedUnverified'] as const;

function rowOf({
  name,
  hits,
  unverified,
  judged,
}: Evidence): Record<(typeof COLUMNS)[number], Cell> {
  const blockedUnverified = unverified === null ? null : (judged?.blockedUnverified ?? 0);
  return { agent: name, hits, blocked: judged?.blocked ?? 0, unverified, blockedUnverified };
}

function printSender({ kind, name, hits, bytes, unverified, judged }: Evidence): void {
  const facts = [
    count(hits, 'request') + (unverified ? ` (${formatNumber(unverified)} unverified)` : ''),
    bytes > 0 && formatBytes(bytes),
    judged && (judged.robotsTxtReads > 0 ? 'read robots.txt' : 'did not read robots.txt'),
    judged?.blocked &&
      `${formatNumber(judged.blocked)} forbidden${judged.blockedUnverified ? ` (${formatNumber(judged.blockedUnverified)} unverified)` : ''}`,
  ];
  print(
    `${name}${kind === 'robot' && judged ? ' (not in the catalogue)' : ''}: ${facts.filter(Boolean).join(', ')}`,
  );
  for (const breach of judged?.breaches ?? [])
    print(say`  ${describeBreach(breach, say`${lineRef(breach.line)}, ${code(breach.text)},`)}`);
}

function printEvidence(evidence: Evidence[], server: Server | undefined): void {
  const isRobot = ({ kind }: Evidence): number => Number(kind === 'crawler' || kind === 'robot');
  evidence.toSorted((a, b) => isRobot(b) - isRobot(a)).forEach(printSender);
  if (evidence.some(({ unverified }) => unverified))
    ['', describeUnverified(LISTS_DATE)].forEach(print);
  if (evidence.some(({ judged }) => judged?.breaches.length)) ['', EVIDENCE_NOTE].forEach(print);
  const marks = ignorersAmong(evidence).flatMap(({ mark }) => mark ?? []);
  if (marks.length === 0) return;
  print('');
  if (server) SERVER_RULES[server](marks).forEach(print);
  else
    print(
      `For a rule that refuses ${list(marks)}, add --server and one of: ${SERVERS.join(', ')}.`,
    );
}

export async function logs(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ranges: { type: 'string', multiple: true, default: [] },
      host: { type: 'string' },
      server: { type: 'string' },
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl', 'csv']);
  const server = SERVERS.find((name) => name.toLowerCase() === values.server?.toLowerCase());
  if (values.server !== undefined && (!server || format !== 'text'))
    throw new Error(`--server goes with text output, and takes one of: ${SERVERS.join(', ')}.`);
  const [path, ...logPaths] = positionals;
  if (path === undefined || logPaths.length === 0)
    throw new Error('logs needs a robots.txt and at least one log.');
  checkOneStandardInput([...positionals, ...values.ranges]);

  const file = await readRobots(path);
  const { traffic } = await readTraffic(logPaths, values.ranges, values.host);
  const evidence = evidenceOf(traffic, file);
  const rows = evidence.filter(({ judged }) => judged).map(rowOf);
  if (format === 'text') printEvidence(evidence, server);
  else if (format === 'jsonl') for (const row of rows) print(JSON.stringify(row));
  else
    await writeAll([
      csvText([[...COLUMNS], ...rows.map((row) => COLUMNS.map((column) => row[column]))]),
    ]);
  return 0;
}
