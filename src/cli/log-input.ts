import { statSync } from 'node:fs';
import { InputError } from '../core/formats/input-error.ts';
import { decodeFile } from '../core/formats/robots-file.ts';
import {
  checkAddressListSize,
  readAddressLists,
  type AddressList,
} from '../core/logs/addresses.ts';
import { isBehindProxy } from '../core/logs/evidence.ts';
import {
  cautionsOn,
  describeAccount,
  describeMixedHosts,
  PROXY_CAUTION,
} from '../core/logs/log-words.ts';
import { readLogs, type LogAccount } from '../core/logs/read-logs.ts';
import { Traffic } from '../core/logs/traffic.ts';
import { hostOf } from '../core/match/url.ts';
import { chunksOf, displayName, isAddress, readBytes } from './input.ts';
import { printAside } from './output.ts';

async function readRanges(path: string): Promise<AddressList[]> {
  const { text } = decodeFile(await readBytes(path, checkAddressListSize));
  return readAddressLists(displayName(path), text);
}

/** The totals of some logs. What became of every line goes to standard error. */
export async function readTraffic(
  paths: string[],
  rangePaths: string[] = [],
  host = '',
): Promise<{ traffic: Traffic; accounts: LogAccount[] }> {
  const addressLists = (await Promise.all(rangePaths.map(readRanges))).flat();
  const { traffic, accounts } = await readLogs(
    paths.map((path) => ({
      name: displayName(path),
      size: isAddress(path) ? undefined : statSync(path, { throwIfNoEntry: false })?.size,
      chunks: () => chunksOf(path),
    })),
    { addressLists, host: hostOf(host).toLowerCase() },
  );
  const failure = accounts.find((account) => account.failure)?.failure;
  if (failure) throw new InputError(failure);
  for (const account of accounts)
    [`${account.name}: ${describeAccount(account)}`, ...cautionsOn(account)].forEach(printAside);
  if (host === '' && traffic.hosts.size > 1)
    printAside(`${describeMixedHosts([...traffic.hosts.keys()])} Choose one with --host.`);
  if (isBehindProxy(traffic.visitors)) printAside(PROXY_CAUTION);
  return { traffic, accounts };
}
