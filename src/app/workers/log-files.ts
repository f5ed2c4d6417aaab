import { InputError, LimitError } from '../../core/base/input-error.ts';
import {
  checkAddressListSize,
  readAddressLists,
  type AddressList,
} from '../../core/evidence/logs/addresses.ts';
import { emptyAccount } from '../../core/evidence/logs/log-account.ts';
import type { LogTotals } from '../../core/evidence/logs/log-reading.ts';
import { readEachLog } from '../../core/evidence/logs/read-logs.ts';
import { decodeTotals, encodeTotals, FORMAT } from '../../core/evidence/logs/stored-totals.ts';
import { decodeFile } from '../../core/robots/syntax/robots-file.ts';
import { chunksOfFile, RANGES_PREFIX } from './files.ts';

/** One log, with the file of its totals. */
type OpenLog = LogTotals & { file: File };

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
async function totalsIn(file: File): Promise<LogTotals> {
  const { name } = file;
  try {
    const totals = decodeTotals(await file.text());
    return { ...totals, account: { ...totals.account, name } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const account = { ...emptyAccount(name), failure: `${name}: ${error.message}` };
    return { id: 0, marks: [], account, parts: [], hours: [], fingerprint: null };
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

/** Whatever its name, and whether or not it was gzipped. */
function isSameLog(a: LogTotals, b: LogTotals): boolean {
  const keyOf = ({ fingerprint, account, hours }: LogTotals): string =>
    [fingerprint ?? account.name, account.lines, hours.map(([day]) => day)].join();
  const hasMarks = a.marks.length > 0 && b.marks.length > 0;
  return keyOf(a) === keyOf(b) && (!hasMarks || a.marks.join() === b.marks.join());
}

/** A second reading, which may have had newer IP ranges, in the place of the first. */
function replacing(first: OpenLog, { parts, account, ...second }: LogTotals): OpenLog {
  // Later logs leave their shared lines to this one, so it must not leave its own to them.
  const earlier = first.parts.flatMap(({ sharedWith }) => sharedWith);
  const totals = {
    ...second,
    id: first.id,
    account: { ...account, name: first.account.name },
    parts: parts.map((part) => ({
      ...part,
      sharedWith: part.sharedWith.filter((id) => earlier.includes(id)),
    })),
  };
  return { ...totals, file: fileOf(totals, first.file.lastModified) };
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
    if (await isSaved(file)) logs.push({ ...(await totalsIn(file)), file });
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
  const repeated: string[] = [];
  const options = { addressLists, needsMarks: true, keepsDays: true };
  for await (const totals of readEachLog(sources, options, logs)) {
    const twin = logs.find((other) => isSameLog(other, totals));
    if (!twin) logs.push({ ...totals, file: fileOf(totals, now) });
    else {
      logs[logs.indexOf(twin)] = replacing(twin, totals);
      repeated.push(twin.file.name);
    }
  }
  // Undo can put back a log that has been added again since.
  const distinct = logs.filter((log) => logs.find((other) => isSameLog(other, log)) === log);
  return { logs: distinct, ranges, repeated, hasNew: added.length > 0 };
}
