import type { Case, Version } from '../../core/documents/stored/case.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';
import type { NewDraft } from '../persistence/stamper.ts';
import { baselineFor } from './example.ts';
import { outdated } from './notices.ts';
import { asOpen, type State } from './state.ts';
import type { Workbench } from './workbench.ts';

/** Every draft that is stored or about to be, deleted ones too. */
export function allDrafts({ draft, isDraftKept, otherDrafts }: State): StoredDraft[] {
  return [...(isDraftKept ? [draft] : []), ...otherDrafts.values()];
}

/** The most recently changed first. */
export function undeletedDrafts(state: State): StoredDraft[] {
  return allDrafts(state)
    .filter(({ deletedAt }) => deletedAt === null)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export function titleOf({ name }: Case): string {
  return name.trim() || 'Untitled';
}

export function findDraft({ draft, otherDrafts }: State, id: string): StoredDraft | undefined {
  return id === draft.id ? draft : otherDrafts.get(id);
}

/** Puts a record in the place of its id. `file` is the parse of a new text for the open draft. */
export function remember(workbench: Workbench, draft: StoredDraft, file?: RobotsFile): void {
  workbench.setState((state) =>
    draft.id === state.draft.id
      ? {
          ...asOpen(draft, file ?? state.file),
          isDraftKept: true,
          notice: file ? outdated(state.notice) : state.notice,
        }
      : { otherDrafts: new Map(state.otherDrafts).set(draft.id, draft) },
  );
}

/** Changes a draft and saves it. A new text comes with its parse. */
export function updateDraft(
  workbench: Workbench,
  id: string,
  { file, ...changes }: Partial<Omit<StoredDraft, 'text'>> & { file?: RobotsFile },
  versions: Version[] = [],
): void {
  const draft = findDraft(workbench.getState(), id);
  if (!draft) return;
  const updated = workbench.stamper.restamp({
    ...draft,
    ...changes,
    text: file?.text ?? draft.text,
  });
  remember(workbench, updated, file);
  workbench.writer.queue(updated, draft.stamp, versions);
}

/** Working on a draft that another tab deleted brings it back. */
export function changeDraft(
  workbench: Workbench,
  changes: Partial<Omit<NewDraft, 'text'>> & { file?: RobotsFile },
): void {
  updateDraft(workbench, workbench.getState().draft.id, { ...changes, deletedAt: null });
}

/** Files are stored under a draft, so the example has to be kept too. Returns the open draft's id. */
export function keepDraft(workbench: Workbench): string {
  if (!workbench.getState().isDraftKept) changeDraft(workbench, {});
  return workbench.getState().draft.id;
}

/** `isKept` is false for an example. The draft that was open stays in the list. */
export function openDraft(workbench: Workbench, stored: StoredDraft, isKept = true): void {
  // As the editor will have it, so that loading is never taken for an edit.
  const text = stored.text.replace(/\r\n?/g, '\n');
  const draft = { ...stored, text, baseline: baselineFor(text, stored.baseline) };
  workbench.setState((state) => ({
    ...asOpen(draft, parse(draft.text)),
    isDraftKept: isKept,
    otherDrafts: new Map(
      allDrafts(state)
        .filter(({ id }) => id !== draft.id)
        .map((other) => [other.id, other]),
    ),
    loadCount: state.loadCount + 1,
    notice: outdated(state.notice),
  }));
}
