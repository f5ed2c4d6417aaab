import type { Version } from '../../core/documents/stored/case.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import { changeDraft, updateDraft } from './drafts.ts';
import { baselineFor, EXAMPLE } from './example.ts';
import type { Workbench } from './workbench.ts';

const EVERY_MS = 5 * 60 * 1000;

/** The version that this tab kept last. */
export interface HistoryMark {
  id: string;
  at: number;
  text: string;
  /** The text came by a large change, and has to be kept before the next edit. */
  isDue: boolean;
}

/** Adds the current text to the draft's history, unless it is there already. */
export function keepVersion(workbench: Workbench, label: string): void {
  const { id, text } = workbench.getState().draft;
  const last = workbench.historyMark;
  if (text.trim() === '' || text === EXAMPLE.text || (id === last.id && text === last.text)) return;
  workbench.historyMark = { ...last, id, text };
  addVersion(workbench, label, text);
}

export function addVersion(workbench: Workbench, label: string, text: string): void {
  // The time is part of a version's key, so no two may share one.
  const at = Math.max(workbench.clock.now(), workbench.historyMark.at + 1);
  workbench.historyMark.at = at;
  updateDraft(workbench, workbench.getState().draft.id, {}, [{ at, label, text }]);
}

/** Takes a new text from the editor. It keeps a text that is about to go, and otherwise one now and then. */
export function takeText(workbench: Workbench, file: RobotsFile): void {
  const { id, text, baseline } = workbench.getState().draft;
  const last = workbench.historyMark;
  const middle = text.length >> 1;
  // Typing changes one place, and so leaves one of the halves as it was.
  const keepsHalf =
    file.text.startsWith(text.slice(0, middle)) || file.text.endsWith(text.slice(middle));
  const isReplaced = !keepsHalf || text.length - file.text.length > 200;
  if (isReplaced || last.isDue || id !== last.id || workbench.clock.now() - last.at > EVERY_MS)
    keepVersion(workbench, isReplaced ? 'Before a large change' : 'Before an edit');
  workbench.historyMark.isDue = isReplaced;
  changeDraft(workbench, { file, baseline: baselineFor(file.text, baseline) });
}

/** The newest first, with those that are not stored yet. */
export async function historyOf({ writer, storage }: Workbench, id: string): Promise<Version[]> {
  const unsaved = writer.pendingFor(id)?.versions ?? [];
  const stored = await storage.database.loadHistory(id).catch(() => []);
  const byTime = new Map([...stored, ...unsaved].map((version) => [version.at, version]));
  return [...byTime.values()].sort((a, b) => b.at - a.at);
}
