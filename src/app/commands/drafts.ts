import type { Case, Version } from '../../core/formats/case.ts';
import type { StoredDraft } from '../../core/formats/stored-draft.ts';
import { when } from '../../core/text/when.ts';
import { unusedName } from '../../core/text/words.ts';
import type { SetAside } from '../persistence/recover.ts';
import { findDraft, openDraft, remember, undeletedDrafts, updateDraft } from '../state/drafts.ts';
import { EXAMPLE, isExample } from '../state/example.ts';
import { keepVersion } from '../state/history.ts';
import { notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { asRestored } from './baseline.ts';
import { showEditor } from './view.ts';

/** Adds a draft to the list, under a name of its own. */
export function addDraft(
  workbench: Workbench,
  content: Case,
  history: Version[] = [],
): StoredDraft {
  const name = unusedName(content.name, undeletedDrafts(workbench.getState()));
  const draft = workbench.stamper.newDraft({ ...content, name });
  workbench.writer.queue(draft, null, history.toReversed());
  remember(workbench, draft);
  return draft;
}

/** Opens a new draft. The one before stays in the list. */
export function startDraft(workbench: Workbench, content: Case, history: Version[] = []): void {
  openDraft(workbench, addDraft(workbench, content, history));
}

export function duplicateDraft(workbench: Workbench): void {
  const copy = addDraft(workbench, workbench.getState().draft);
  workbench.setState({ copyId: copy.id });
  openDraft(workbench, copy);
}

/** A new draft with the current question. It takes over a live baseline only where it names the same site. */
export function startFromText(
  workbench: Workbench,
  name: string,
  text: string,
  label: string,
  site?: string,
): void {
  const { draft, answer } = workbench.getState();
  const isSameSite = site !== undefined && site === draft.site && draft.baseline.isLive;
  const path =
    answer.kind === 'judged' && !isExample(draft) ? answer.explanation.verdict.path : '/';
  startDraft(workbench, {
    name,
    site,
    text,
    agent: draft.agent,
    url: (site ?? '') + path,
    baseline: isSameSite ? draft.baseline : { text, label, isLive: false },
    checks: [],
  });
}

export function startEmpty(workbench: Workbench): void {
  notify(workbench, null);
  startFromText(workbench, 'New draft', '', 'an empty file');
  showEditor(workbench);
}

export function startFromTemplate(workbench: Workbench, name: string, text: string): void {
  const { draft: previous, isDraftKept } = workbench.getState();
  startFromText(workbench, name, text, 'the template');
  const goBack = (): void =>
    openDraft(workbench, findDraft(workbench.getState(), previous.id) ?? previous, isDraftKept);
  notify(workbench, {
    tone: 'info',
    message: `The template opened as a new draft. “${previous.name}” is as you left it.`,
    action: { label: 'Go back', run: goBack },
  });
}

export function deleteDraft(workbench: Workbench, id: string): void {
  updateDraft(workbench, id, { deletedAt: workbench.clock.now() });
  const state = workbench.getState();
  if (id !== state.draft.id) return;
  const [next] = undeletedDrafts(state);
  openDraft(workbench, next ?? workbench.stamper.newDraft(EXAMPLE), next !== undefined);
}

export function undeleteDraft(workbench: Workbench, id: string): void {
  updateDraft(workbench, id, { deletedAt: null });
}

export function restoreVersion(workbench: Workbench, version: Version): void {
  const { baseline } = workbench.getState().draft;
  keepVersion(workbench, 'Before a restore');
  workbench.editor?.replaceAll(version.text, asRestored(workbench, version));
  const isRebased = workbench.getState().draft.baseline !== baseline;
  notify(workbench, {
    tone: 'info',
    message: `Restored the version of ${when(version.at)}.${isRebased ? ` It is the baseline too, in place of ${baseline.label}.` : ''}`,
    undoable: true,
  });
}

export async function discardSetAside(workbench: Workbench, record: SetAside): Promise<void> {
  await record.discard();
  workbench.setState(({ setAside }) => ({
    setAside: setAside.filter((other) => other !== record),
  }));
}
