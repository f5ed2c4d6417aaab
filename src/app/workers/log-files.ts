import { InputError, LimitError } from '../../core/base/input-error.ts';
import {
  checkAddressListSize,
  readAddressLists,
  type AddressList,
} from '../../core/evidence/logs/addresses.ts';
import type { DatedLog } from '../../core/evidence/logs/periods.ts';
import { readEachLog, type LogTotals } from '../../core/evidence/logs/read-logs.ts';
import { decodeTotals, encodeTotals, FORMAT } from '../../core/evidence/logs/stored-totals.ts';
import { Traffic } from '../../core/evidence/logs/traffic.ts';
import { decodeFile } from '../../core/robots/syntax/robots-file.ts';
import { chunksOfFile, RANGES_PREFIX } from './files.ts';

/** One log, as the file of its totals. */
export interface SavedLog extends DatedLog {
  file: File;
}

type OpenLog = SavedLog & LogTotals;

async function addressListsIn(file: File): Promise<AddressList[]> {
  const name = file.name.slice(RANGES_PREFIX.length);
  checkAddressListSize(name, file.size);
  return readAddressLists(name, decodeFile(new Uint8Array(await file.arrayBuffer())).text);
}

async function isSaved(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => '');
  return start.startsWith(`{"format":"${FORMAT}"`);
}

/** Totals that cannot be read stay among the files, as a log that says why. */
export async function totalsIn(file: File): Promise<LogTotals> {
  const { name } = file;
  try {
    const totals = decodeTotals(await file.text());
    return { ...totals, account: { ...totals.account, name } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const failure = `${name}: ${error.message}`;
    const account = { name, lines: 0, hasHeaders: false, skipped: [], caution: null, failure };
    return { account, traffic: new Traffic(), fingerprint: null };
  }
}

function fileOf(totals: LogTotals, lastModified: number): File {
  const { name } = totals.account;
  try {
    return new File([encodeTotals(totals)], name, { lastModified });
  } catch {
    throw new LimitError(
      `${name} has too many distinct URLs to save. Split it into several files.`,
    );
  }
}

function opened(file: File, totals: LogTotals): OpenLog {
  const days = new Set<number>();
  for (const { byHost } of totals.traffic.counters.values())
    for (const byOrigin of byHost.values())
      for (const { byDay } of byOrigin.values()) for (const day of byDay.keys()) days.add(day);
  return { ...totals, file, days: [...days].sort((a, b) => a - b), addedAt: file.lastModified };
}

/** Whatever its name, and whether or not it was gzipped. */
function isSameLog(a: OpenLog, b: OpenLog): boolean {
  const keyOf = ({ fingerprint, account, days }: OpenLog): string =>
    [fingerprint ?? account.name, account.lines, days].join();
  return keyOf(a) === keyOf(b);
}

/** Reads the logs that are new, and takes the rest from their totals. `repeated` names those that were here already. */
export async function openLogFiles(
  files: File[],
  onProgress: (source: string, percent: number) => void,
): Promise<{ logs: OpenLog[]; ranges: File[]; repeated: string[]; hasNew: boolean }> {
  const ranges = files.filter(({ name }) => name.startsWith(RANGES_PREFIX));
  const addressLists = (await Promise.all(ranges.map(addressListsIn))).flat();
  const logs: OpenLog[] = [];
  const added: File[] = [];
  for (const file of files.filter((each) => !ranges.includes(each)))
    if (await isSaved(file)) logs.push(opened(file, await totalsIn(file)));
    else added.push(file);

  const total = added.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let told = 0;
  const sources = added.map((file) => ({
    name: file.name,
    size: file.size,
    chunks: () =>
      chunksOfFile(file, (bytes) => {
        const percent = Math.floor(((done += bytes) / total) * 100);
        if (percent > told) onProgress(file.name, (told = percent));
      }),
  }));
  const now = Date.now();
  for await (const totals of readEachLog(sources, { addressLists }))
    logs.push(opened(fileOf(totals, now), totals));

  const distinct: OpenLog[] = [];
  const repeated: string[] = [];
  for (const log of logs) {
    const twin = distinct.find((other) => isSameLog(other, log));
    if (!twin) distinct.push(log);
    else {
      // The later reading takes its place, since it may have had newer IP ranges.
      const { name } = twin.file;
      twin.traffic = log.traffic;
      twin.file = new File([log.file], name, twin.file);
      repeated.push(name);
    }
  }
  return { logs: distinct, ranges, repeated, hasNew: added.length > 0 };
}
