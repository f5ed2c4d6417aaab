import type { Save } from '../../core/documents/stored/stored-draft.ts';
import { findDraft, openDraft, remember } from './drafts.ts';
import { warn } from './notices.ts';
import type { Workbench } from './workbench.ts';

/** Takes over what another tab has saved, unless this one has unsaved work on the same draft. */
export async function takeStored(workbench: Workbench, id: string): Promise<void> {
  const stored = await workbench.storage.database.loadDraft(id).catch(() => undefined);
  const state = workbench.getState();
  const known = findDraft(state, id)?.stamp;
  if (!stored || workbench.writer.pendingFor(id)) return;
  if (known?.tab === stored.stamp.tab && known.count >= stored.stamp.count) return;
  const { draft } = state;
  if (id !== draft.id) return remember(workbench, stored);
  // Each tab keeps its own question.
  const taken = { ...stored, agent: draft.agent, url: draft.url };
  if (taken.text === draft.text) remember(workbench, taken);
  else openDraft(workbench, taken);
}

export function keepBoth(workbench: Workbench, { draft, versions }: Save): void {
  const copy = workbench.stamper.copyOf(draft);
  if (workbench.getState().draft.id === draft.id)
    workbench.setState({ draft: copy, copyId: copy.id });
  else remember(workbench, copy);
  workbench.writer.queue(copy, null, versions);
  void takeStored(workbench, draft.id);
  warn(
    workbench,
    `Another tab changed “${draft.name}” at the same time. Both are kept: this one is now “${copy.name}”.`,
  );
}
