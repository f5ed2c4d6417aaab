import { HIDDEN_ENTRY, isZip } from '../../core/base/bytes/archives.ts';
import { InputError } from '../../core/base/input-error.ts';
import { checkFileSize, checkListSize } from '../../core/base/limits.ts';
import { code, lineList, say, sentences, type Message } from '../../core/base/text/message.ts';
import { checkCaseSize, readCase } from '../../core/documents/stored/case-file.ts';
import { kindOfFile, type FileKind } from '../../core/evidence/lists/file-kind.ts';
import {
  isDeliveryHost,
  isSameSite,
  looksLikePreview,
  sitemapSites,
  siteOf,
} from '../../core/robots/match/site.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';
import {
  checkIsText,
  damagedLines,
  decodeFile,
  isUtf16,
  servedText,
  type DecodedFile,
} from '../../core/robots/syntax/robots-file.ts';
import { keepVersion } from '../state/history.ts';
import { fail, inform, notify } from '../state/notices.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { chunksOfFile } from '../workers/files.ts';
import { asNewFile } from './baseline.ts';
import { startFromCase, startFromText } from './drafts.ts';
import { addLogFiles } from './logs.ts';
import { addListFiles } from './url-list.ts';

export async function readRobotsFile(file: File): Promise<DecodedFile> {
  checkFileSize(file.name, file.size);
  const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()));
  checkIsText(file.name, decoded.text);
  return decoded;
}

/** Told by its start, since a case may be larger than any robots.txt. */
async function startsAsCase(file: File): Promise<boolean> {
  const { text } = decodeFile(new Uint8Array(await file.slice(0, 1000).arrayBuffer()));
  return /^\s*\{.*"robots-workbench-case"/s.test(text);
}

function warningFor(decoded: DecodedFile): Message | null {
  if (isUtf16(decoded)) {
    return 'It was saved as UTF-16, so crawlers could not read it. Download saves it as UTF-8, which fixes this.';
  }
  const damaged = damagedLines(decoded.text);
  return damaged.length === 0
    ? null
    : say`It has bytes that are not UTF-8, shown as � on ${lineList(damaged)}. Type those characters again.`;
}

async function openCase(workbench: Workbench, file: File): Promise<void> {
  checkCaseSize(file.name, file.size);
  const opened = readCase(file.name, decodeFile(new Uint8Array(await file.arrayBuffer())).text);
  startFromCase(workbench, opened);
  inform(workbench, say`Opened ${code(file.name)} as a new draft.`);
}

/** The site of a file, where that is plainly not the open draft's. A preview's Sitemap line says nothing. */
function otherSiteOf({ draft, file }: State, opened: RobotsFile): string | undefined {
  const own = siteOf(draft, file)?.origin;
  const named = sitemapSites(opened)
    .map(({ origin }) => origin)
    .filter((site) => !isDeliveryHost(site));
  const isTelling = (site: string): boolean =>
    !looksLikePreview(site) && !isSameSite(site, 'example.com');
  if (
    !own ||
    !isTelling(own) ||
    draft.text.trim() === '' ||
    named.some((site) => isSameSite(site, own))
  )
    return undefined;
  return named.find(isTelling);
}

export async function openFiles(workbench: Workbench, [file, ...others]: File[]): Promise<void> {
  if (!file) return;
  try {
    if (others.length > 0) throw new InputError('Open one robots.txt at a time.');
    if (/\.json$/i.test(file.name) || (await startsAsCase(file)))
      return await openCase(workbench, file);
    const decoded = await readRobotsFile(file);
    const other = otherSiteOf(workbench.getState(), parse(decoded.text));
    if (other) {
      startFromText(workbench, hostOf(other), decoded.text, `${file.name} as you opened it`);
      const message = sentences(
        say`${code(file.name)} is for ${hostOf(other)}, so it opened as a new draft.`,
        warningFor(decoded),
      );
      return notify(workbench, { tone: warningFor(decoded) ? 'warning' : 'info', message });
    }
    keepVersion(workbench, `Before opening ${file.name}`);
    const before = workbench.getState().file;
    const baseline = asNewFile(workbench, servedText(decoded), `${file.name} as you opened it`);
    workbench.editor?.replaceAll(decoded.text, baseline);
    // The editor refuses, and says so, where the text outgrew the limit on its way to UTF-8.
    if (workbench.getState().file === before && decoded.text !== before.text) return;
    const warning = warningFor(decoded);
    const kept = workbench.getState().draft.baseline;
    const comparison =
      kept.text !== servedText(decoded) && 'Changes still compares it with the earlier file.';
    notify(workbench, {
      tone: warning ? 'warning' : 'info',
      message: sentences(say`Opened ${code(file.name)}.`, warning, comparison),
      undoable: true,
    });
  } catch (error) {
    const cause =
      error instanceof InputError ? error.explanation : `${file.name} could not be read.`;
    fail(workbench, say`${cause} Your draft is unchanged.`);
  }
}

interface SortedFile {
  file: File;
  kind: FileKind;
}

/** Empty for any other file, and for a ZIP that cannot be unpacked: the list's reader says why. */
async function entriesOfZip(file: File): Promise<File[]> {
  try {
    if (/\.xlsx$/i.test(file.name) || !isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer())))
      return [];
    checkListSize(file.name, file.size);
    const { unzip } = await import('../../core/evidence/lists/unzip.ts');
    const entries = unzip(new Uint8Array(await file.arrayBuffer()), (size) =>
      checkListSize(file.name, size),
    );
    const { lastModified } = file;
    return Object.entries(entries)
      .filter(([path]) => !HIDDEN_ENTRY.test(path))
      .map(
        ([path, bytes]) =>
          new File([bytes as BlobPart], `${file.name} › ${path}`, { lastModified }),
      );
  } catch {
    return [];
  }
}

/** A ZIP with a log in it is taken apart. Any other stays whole, as one export. */
async function sortFile(file: File, place: FileKind): Promise<SortedFile[]> {
  const entries: SortedFile[] = [];
  let hasLog = false;
  for (const entry of await entriesOfZip(file)) {
    const kind = await kindOfFile(entry.name, chunksOfFile(entry));
    hasLog ||= kind === 'log';
    entries.push({ file: entry, kind: kind === 'list' ? kind : 'log' });
  }
  if (hasLog) return entries;
  const isCase = await startsAsCase(file);
  const kind = isCase ? 'robots' : await kindOfFile(file.name, chunksOfFile(file));
  return [{ file, kind: kind ?? place }];
}

export async function sortFiles(
  workbench: Workbench,
  files: File[],
  place: FileKind,
): Promise<void> {
  const sorted = (await Promise.all(files.map((file) => sortFile(file, place)))).flat();
  const ofKind = (wanted: FileKind): File[] =>
    sorted.filter(({ kind }) => kind === wanted).map(({ file }) => file);
  const lists = ofKind('list');
  const logs = ofKind('log');
  // Among others, an empty file is a rotated log or an export with no rows, and must not empty the draft.
  const empty = ofKind('robots').filter(({ size }) => size === 0 && files.length > 1);
  await openFiles(
    workbench,
    ofKind('robots').filter((file) => !empty.includes(file)),
  );
  if (lists.length > 0) addListFiles(workbench, [...lists, ...empty]);
  if (logs.length === 0) return;
  void addLogFiles(workbench, lists.length > 0 ? logs : [...logs, ...empty]);
  if (place !== 'list') return;
  notify(workbench, {
    tone: 'info',
    message: 'Access logs open in Logs.',
    action: { label: 'Add their URLs to the list', run: () => addListFiles(workbench, logs) },
  });
}
