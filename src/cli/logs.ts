import { parseArgs } from 'node:util';
import type { Cell } from '../core/formats/csv.ts';
import { activityOf, type BotActivity } from '../core/logs/activity.ts';
import {
  describeBreach,
  describeUnverified,
  EVIDENCE_NOTE,
  formatBytes,
} from '../core/logs/log-words.ts';
import { describeOffender, offendersAmong } from '../core/logs/offenders.ts';
import { LISTS_DATE } from '../core/logs/published-lists.ts';
import { SERVER_RULES, SERVERS, type Server } from '../core/logs/server-rules.ts';
import { code, lineRef, say } from '../core/text/message.ts';
import { count, formatNumber } from '../core/text/words.ts';
import { checkOneStandardInput, readRobots } from './input.ts';
import { readHostTotals } from './log-input.ts';
import { chooseFormat, csvText, print, writeAll, type ExitCode } from './output.ts';

const COLUMNS = ['agent', 'hits', 'blocked', 'unverified', 'blockedUnverified'] as const;

function rowOf({
  name,
  hits,
  unverified,
  judged,
}: BotActivity): Record<(typeof COLUMNS)[number], Cell> {
  const blockedUnverified = unverified === null ? null : (judged?.blockedUnverified ?? 0);
  return { agent: name, hits, blocked: judged?.blocked ?? 0, unverified, blockedUnverified };
}

function fromOtherAddresses(hits: number | null): string {
  return hits ? ` (${formatNumber(hits)} not from its published IP addresses)` : '';
}

function printSender({ kind, name, hits, bytes, unverified, judged }: BotActivity): void {
  const facts = [
    count(hits, 'request') + fromOtherAddresses(unverified),
    bytes > 0 && formatBytes(bytes),
    judged && (judged.robotsTxtReads > 0 ? 'fetched robots.txt' : 'did not fetch robots.txt'),
    judged?.blocked &&
      `${count(judged.blocked, 'hit')} on blocked URLs${fromOtherAddresses(judged.blockedUnverified)}`,
  ];
  print(
    `${name}${kind === 'robot' && judged ? ' (unknown bot)' : ''}: ${facts.filter(Boolean).join(', ')}`,
  );
  for (const breach of judged?.breaches ?? [])
    print(say`  ${describeBreach(breach, say`${lineRef(breach.line)}, ${code(breach.text)},`)}`);
}

function printEvidence(evidence: BotActivity[]): void {
  const isRobot = ({ kind }: BotActivity): number => Number(kind === 'crawler' || kind === 'robot');
  evidence.toSorted((a, b) => isRobot(b) - isRobot(a)).forEach(printSender);
  if (evidence.some(({ unverified }) => unverified))
    ['', describeUnverified(LISTS_DATE)].forEach(print);
  if (evidence.some(({ judged }) => judged?.breaches.length)) ['', EVIDENCE_NOTE].forEach(print);
}

/** The bots that a rule can refuse, and the rule. Throws where a name is not among them. */
function serverAdvice(
  evidence: BotActivity[],
  server: Server | undefined,
  names: string[],
): string[] {
  const offenders = offendersAmong(evidence);
  const named = names.map((name) => {
    const offender = offenders.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (offender) return offender;
    throw new Error(
      `--refuse takes a bot that requested blocked URLs and is not a search engine. Run without it to see them: ${name} is not one.`,
    );
  });
  if (offenders.length === 0)
    return server ? ['', 'There is no server rule, because these logs show no bot to refuse.'] : [];
  if (!server)
    return ['', `To refuse bots at your server, add --server and one of: ${SERVERS.join(', ')}.`];
  const chosen = offenders.filter((offender) =>
    names.length > 0 ? named.includes(offender) : !offender.caution,
  );
  return [
    '',
    ...offenders.map(
      (offender) =>
        `${chosen.includes(offender) ? 'The rule will refuse' : 'Left out:'} ${offender.name}. ${describeOffender(offender)}`,
    ),
    'To choose the bots yourself, add --refuse NAME for each.',
    ...(chosen.length > 0 ? ['', ...SERVER_RULES[server](chosen.map(({ match }) => match))] : []),
  ];
}

export async function logs(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ranges: { type: 'string', multiple: true, default: [] },
      host: { type: 'string' },
      server: { type: 'string' },
      refuse: { type: 'string', multiple: true, default: [] },
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl', 'csv']);
  const server = SERVERS.find((name) => name.toLowerCase() === values.server?.toLowerCase());
  if (values.server !== undefined && (!server || format !== 'text'))
    throw new Error(`--server goes with text output, and takes one of: ${SERVERS.join(', ')}.`);
  if (values.refuse.length > 0 && !server) throw new Error('--refuse goes with --server.');
  const [path, ...logPaths] = positionals;
  if (path === undefined || logPaths.length === 0)
    throw new Error('logs needs a robots.txt and at least one log.');
  checkOneStandardInput([...positionals, ...values.ranges]);

  const file = await readRobots(path);
  const { totals } = await readHostTotals(file, logPaths, values.ranges, values.host);
  const evidence = activityOf(totals, file);
  const rows = evidence.filter(({ judged }) => judged).map(rowOf);
  if (format === 'text') {
    const advice = serverAdvice(evidence, server, values.refuse);
    printEvidence(evidence);
    advice.forEach(print);
  } else if (format === 'jsonl') for (const row of rows) print(JSON.stringify(row));
  else
    await writeAll([
      csvText([[...COLUMNS], ...rows.map((row) => COLUMNS.map((column) => row[column]))]),
    ]);
  return 0;
}
