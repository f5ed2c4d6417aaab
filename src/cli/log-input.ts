import { InputError } from '../core/base/input-error.ts';
import { hostOfFile } from '../core/evidence/lists/hosts.ts';
import {
  checkAddressListSize,
  readAddressLists,
  type AddressList,
} from '../core/evidence/logs/addresses.ts';
import type { LogAccount } from '../core/evidence/logs/log-account.ts';
import { cautionsOnLogs, describeAccount } from '../core/evidence/logs/log-words.ts';
import type { HostTotals } from '../core/evidence/logs/totals.ts';
import type { Traffic } from '../core/evidence/logs/traffic.ts';
import { hostOf } from '../core/robots/match/url.ts';
import type { RobotsFile } from '../core/robots/syntax/parse.ts';
import { decodeFile } from '../core/robots/syntax/robots-file.ts';
import { displayName, readBytes } from './input.ts';
import { readLogFiles } from './log-threads.ts';
import { printToStderr } from './output.ts';

async function readRanges(path: string): Promise<AddressList[]> {
  const { text } = decodeFile(await readBytes(path, checkAddressListSize));
  return readAddressLists(displayName(path), text);
}

/** The totals of some logs. What became of every line goes to standard error. */
export async function readTraffic(
  paths: string[],
  rangePaths: string[] = [],
  host = '',
  nameOf = displayName,
): Promise<{ traffic: Traffic; accounts: LogAccount[] }> {
  const addressLists = (await Promise.all(rangePaths.map(readRanges))).flat();
  const { traffic, accounts } = await readLogFiles(
    paths.map((path) => ({ path, name: nameOf(path) })),
    { addressLists, host: hostOf(host).toLowerCase() },
  );
  const failure = accounts.find((account) => account.failure)?.failure;
  if (failure) throw new InputError(failure);
  for (const account of accounts) printToStderr(`${account.name}: ${describeAccount(account)}`);
  return { traffic, accounts };
}

/** The totals for a file's own host, or for `chosenHost`. Every caution goes to standard error. */
export async function readHostTotals(
  file: RobotsFile,
  paths: string[],
  rangePaths: string[] = [],
  chosenHost = '',
): Promise<{ totals: HostTotals; accounts: LogAccount[] }> {
  const { traffic, accounts } = await readTraffic(paths, rangePaths, chosenHost);
  const host =
    hostOf(chosenHost).toLowerCase() || hostOfFile(undefined, file, traffic.rankedHosts());
  const totals = traffic.totalsFor(host);
  cautionsOnLogs(accounts, traffic.hosts, totals).forEach(printToStderr);
  if (chosenHost === '' && traffic.rankedHosts().some((other) => other !== host))
    printToStderr('To test another host, choose it with --host.');
  return { totals, accounts };
}
