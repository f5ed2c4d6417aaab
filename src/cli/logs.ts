import {
  describeOffender,
  ignoresRobotsTxt,
  offendersAmong,
} from '../core/advice/server-rules/offenders.ts';
import { SERVER_RULES, SERVERS, type Server } from '../core/advice/server-rules/server-rules.ts';
import type { Cell } from '../core/base/bytes/csv.ts';
import { code, lineRef, present, say, sentences, type Message } from '../core/base/text/message.ts';
import { count, formatNumber } from '../core/base/text/words.ts';
import { hostOfFile, hostsAmong, rowsOn, sitesOf } from '../core/evidence/lists/hosts.ts';
import { MAIN_CRAWLER } from '../core/evidence/lists/judge.ts';
import { activityOf, neverCrawled, type BotActivity } from '../core/evidence/logs/activity.ts';
import {
  describeBreach,
  describeErrors,
  describeMissingStatuses,
  describeNeverCrawled,
  describeRobotsTxtFetch,
  describeStatuses,
  describeUnverified,
  EVIDENCE_NOTE,
  formatBytes,
} from '../core/evidence/logs/log-words.ts';
import { LISTS_DATE } from '../core/evidence/logs/published-lists.ts';
import { dateOf } from '../core/evidence/logs/statuses.ts';
import type { HostTotals } from '../core/evidence/logs/totals.ts';
import type { RobotsFile } from '../core/robots/syntax/parse.ts';
import { checkOneStandardInput, readRobots } from './input.ts';
import { readHostTotals } from './log-input.ts';
import { csvText, print, printToStderr, writeAll, type ExitCode } from './output.ts';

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

function describeSender(bot: BotActivity): Message[] {
  const { kind, name, hits, bytes, unverified, purpose, judged } = bot;
  const facts = present([
    count(hits, 'request') + fromOtherAddresses(unverified),
    bytes > 0 && formatBytes(bytes),
    describeRobotsTxtFetch(bot),
    judged?.blocked &&
      `${count(judged.blocked, 'hit')} on blocked URLs${fromOtherAddresses(judged.blockedUnverified)}`,
  ]);
  const statuses = judged?.own.statuses ?? [];
  const label = judged?.own.hits === hits ? 'Statuses' : 'Statuses of its own requests';
  const about = present([
    purpose && `${purpose}.`,
    ignoresRobotsTxt(bot) && 'It seems to ignore robots.txt.',
    statuses.length > 0 && `${label}: ${describeStatuses(statuses)}.`,
    describeErrors(name, statuses),
  ]);
  const breaches = (judged?.breaches ?? []).map((breach) =>
    describeBreach(
      breach,
      say`${lineRef(breach.line)}, ${code(breach.text)}${breach.days ? ',' : ''}`,
    ),
  );
  return [
    `${name}${kind === 'robot' && judged ? ' (unknown bot)' : ''}: ${facts.join(', ')}`,
    ...present([about.length > 0 && sentences(...about), ...breaches]).map(
      (line) => say`  ${line}`,
    ),
  ];
}

const MAX_DAYS = 14;

function describeDays({ name, byDay, statuses, judged, hits }: BotActivity): string[] {
  if (byDay.length < 2 || statuses.length === 0) return [];
  const row = (date: string, cells: string[]): string =>
    `  ${date.padEnd(10)}${cells.map((cell) => cell.padStart(11)).join('')}`;
  const whose = judged?.own.hits === hits ? '' : 'own ';
  const limit = byDay.length > MAX_DAYS ? `, for its last ${MAX_DAYS} days` : '';
  return [
    '',
    `${name}’s ${whose}requests by day${limit}:`,
    row('Day', ['Requests', '3xx', '4xx', '5xx']),
    ...byDay
      .slice(-MAX_DAYS)
      .map(([day, each]) =>
        row(
          dateOf(day),
          [each.hits, each.redirects, each.clientErrors, each.serverErrors].map(formatNumber),
        ),
      ),
  ];
}

/** Every URL of the lists counts, since a sitemap can be plain text. */
async function neverCrawledIn(
  paths: string[],
  totals: HostTotals,
  file: RobotsFile,
  activity: BotActivity[],
): Promise<string[]> {
  if (paths.length === 0) return [];
  const { list } = await (await import('./url-lists.ts')).readUrlLists(paths, {});
  const host = totals.host || hostOfFile(undefined, file, hostsAmong(sitesOf(list)));
  const isOnHost = rowsOn(list, host);
  const listed = list.paths.filter((_, row) => isOnHost(row));
  if (listed.length < list.size)
    printToStderr(
      `Left out: ${count(list.size - listed.length, 'URL')} on other hosts than ${host}.`,
    );
  const visitor = totals.visitors.find(({ name }) => name === MAIN_CRAWLER);
  if (!visitor) return ['', `The logs have no requests from ${MAIN_CRAWLER}.`];
  if (listed.length === 0) return [];
  const missed = neverCrawled(visitor, listed, file);
  return [
    '',
    describeNeverCrawled(MAIN_CRAWLER, missed.length, activity, 'listed URL'),
    ...missed.map((path) => `  ${path}`),
  ];
}

function describeEvidence(evidence: BotActivity[]): Message[] {
  const isRobot = ({ kind }: BotActivity): number => Number(kind === 'crawler' || kind === 'robot');
  return [
    ...evidence.toSorted((a, b) => isRobot(b) - isRobot(a)).flatMap(describeSender),
    ...evidence.filter(({ name }) => name === MAIN_CRAWLER).flatMap(describeDays),
    ...(evidence.some(({ unverified }) => unverified) ? ['', describeUnverified(LISTS_DATE)] : []),
    ...(evidence.some(({ judged }) => judged?.breaches.length) ? ['', EVIDENCE_NOTE] : []),
  ];
}

/** The bots that a rule can refuse, and the rule. Throws where a name is not among them. */
function serverAdvice(
  evidence: BotActivity[],
  server: Server | undefined,
  names: string[],
): { advice: string[]; rule?: string[] } {
  const offenders = offendersAmong(evidence);
  const named = names.map((name) => {
    const offender = offenders.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (offender) return offender;
    throw new Error(
      `--refuse takes a bot that requested blocked URLs and is not a search engine. Run without it to see them: ${name} is not one.`,
    );
  });
  if (offenders.length === 0)
    return {
      advice: server
        ? ['', 'There is no server rule, because these logs show no bot to refuse.']
        : [],
    };
  if (!server)
    return {
      advice: [
        '',
        `To refuse bots at your server, add --server and one of: ${SERVERS.join(', ')}.`,
      ],
    };
  const chosen = offenders.filter((offender) =>
    names.length > 0 ? named.includes(offender) : !offender.caution,
  );
  const advice = [
    '',
    ...offenders.map(
      (offender) =>
        `${chosen.includes(offender) ? 'The rule will refuse' : 'Left out:'} ${offender.name}. ${describeOffender(offender)}`,
    ),
    'To choose the bots yourself, add --refuse NAME for each.',
  ];
  const matches = chosen.map(({ match }) => match);
  return { advice, rule: matches.length > 0 ? SERVER_RULES[server](matches) : [] };
}

interface Flags {
  ranges?: string[];
  urls?: string[];
  host?: string;
  server?: string;
  refuse?: string[];
  format: 'text' | 'jsonl' | 'csv';
}

export async function logs(path: string, logPaths: string[], flags: Flags): Promise<ExitCode> {
  const { ranges = [], urls = [], refuse = [], format } = flags;
  const server = SERVERS.find((name) => name.toLowerCase() === flags.server?.toLowerCase());
  if (flags.server !== undefined && (!server || format !== 'text'))
    throw new Error(`--server goes with text output, and takes one of: ${SERVERS.join(', ')}.`);
  if (refuse.length > 0 && !server) throw new Error('--refuse goes with --server.');
  if (urls.length > 0 && format !== 'text') throw new Error('--urls goes with text output.');
  checkOneStandardInput([path, ...logPaths, ...ranges, ...urls]);

  const file = await readRobots(path);
  const { totals } = await readHostTotals(file, logPaths, ranges, flags.host);
  const evidence = activityOf(totals, file);
  const bots = evidence.filter(({ judged }) => judged);
  if (format === 'text') {
    const { advice, rule } = serverAdvice(evidence, server, refuse);
    const missed = await neverCrawledIn(urls, totals, file, evidence);
    present([describeMissingStatuses(totals)]).forEach(printToStderr);
    // With a server, standard output is a file for that server, and holds nothing else.
    [...describeEvidence(evidence), ...advice, ...missed].forEach(server ? printToStderr : print);
    rule?.forEach(print);
  } else if (format === 'jsonl') {
    for (const bot of bots) {
      const statuses = bot.statuses.length > 0 ? Object.fromEntries(bot.statuses) : null;
      print(JSON.stringify({ ...rowOf(bot), statuses }));
    }
  } else {
    const rows = bots.map(rowOf).map((row) => COLUMNS.map((column) => row[column]));
    await writeAll([csvText([[...COLUMNS], ...rows])]);
  }
  return 0;
}
