import { checkCaseSize, readCase } from '../../core/formats/case-file.ts';
import { checkFileSize } from '../../core/formats/file-size.ts';
import { InputError } from '../../core/formats/input-error.ts';
import {
  checkIsText,
  damagedLines,
  decodeFile,
  isUtf16,
  servedText,
  type DecodedFile,
} from '../../core/formats/robots-file.ts';
import { kindOfFile } from '../../core/lists/file-kind.ts';
import { code, lineList, say, sentences, type Message } from '../../core/text/message.ts';
import { keepVersion } from '../state/history.ts';
import { fail, notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { chunksOfFile } from '../workers/chunks.ts';
import { asNewFile } from './baseline.ts';
import { startDraft } from './drafts.ts';
import { addLogFiles } from './logs.ts';
import { addListFiles } from './url-list.ts';

export async function readRobotsFile(file: File): Promise<DecodedFile> {
  checkFileSize(file.name, file.size);
  const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()));
  checkIsText(file.name, decoded.text);
  return decoded;
}

/** Told by its start, since a case may be larger than any robots.txt. */
async function isCaseFile(file: File): Promise<boolean> {
  const { text } = decodeFile(new Uint8Array(await file.slice(0, 1000).arrayBuffer()));
  return /\.json$/i.test(file.name) || /^\s*\{.*"robots-workbench-case"/s.test(text);
}

function warningFor(decoded: DecodedFile): Message | null {
  if (isUtf16(decoded)) {
    return 'It was saved as UTF-16, so crawlers could not read it. Download saves it as UTF-8, which mends this.';
  }
  const damaged = damagedLines(decoded.text);
  return damaged.length === 0
    ? null
    : say`It has bytes that are not UTF-8, shown as � on ${lineList(damaged)}. Type those characters again.`;
}

async function openCase(workbench: Workbench, file: File): Promise<void> {
  checkCaseSize(file.name, file.size);
  const opened = readCase(file.name, decodeFile(new Uint8Array(await file.arrayBuffer())).text);
  startDraft(workbench, opened, opened.history);
  notify(workbench, { tone: 'info', message: say`Opened ${code(file.name)} as a new draft.` });
}

export async function openFiles(workbench: Workbench, [file, ...others]: File[]): Promise<void> {
  if (!file) return;
  try {
    if (others.length > 0) throw new InputError('Open one robots.txt at a time.');
    if (await isCaseFile(file)) return await openCase(workbench, file);
    const decoded = await readRobotsFile(file);
    keepVersion(workbench, `Before opening ${file.name}`);
    const before = workbench.getState().file;
    const baseline = asNewFile(workbench, servedText(decoded), `${file.name} as you opened it`);
    workbench.editor?.replaceAll(decoded.text, baseline);
    // The editor refuses, and says so, where the text outgrew the limit on its way to UTF-8.
    if (workbench.getState().file === before && decoded.text !== before.text) return;
    const warning = warningFor(decoded);
    const kept = workbench.getState().draft.baseline;
    const comparison =
      kept.text !== servedText(decoded) && 'Changes compares it with the baseline from before.';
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

/** Open is for a robots.txt or a case, and says why anything else is neither. Only what is too private for a draft it passes on. */
export async function sortFiles(
  workbench: Workbench,
  files: File[],
  how: 'chosen' | 'dropped',
): Promise<void> {
  const kinds = await Promise.all(
    files.map(async (file) => {
      const kind = await kindOfFile(file.name, chunksOfFile(file));
      if (kind === 'HAR') return 'list';
      return kind === 'list' && (how === 'chosen' || (await isCaseFile(file))) ? 'robots' : kind;
    }),
  );
  const [robots = [], lists = [], logs = []] = (['robots', 'list', 'log'] as const).map((kind) =>
    files.filter((_, index) => kinds[index] === kind),
  );
  // Among others, an empty file is a rotated log or an export with no rows, and must not empty the draft.
  const [drafts, empty] = [true, false].map((isDraft) =>
    robots.filter(({ size }) => (size > 0 || files.length === 1) === isDraft),
  );
  await openFiles(workbench, drafts ?? []);
  if (lists.length > 0) addListFiles(workbench, [...lists, ...(empty ?? [])]);
  if (logs.length > 0)
    addLogFiles(workbench, [...logs, ...(lists.length > 0 ? [] : (empty ?? []))]);
}
