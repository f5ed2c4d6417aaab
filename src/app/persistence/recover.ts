import type { Save, StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { findLeftovers } from './journal.ts';
import type { Stamper } from './stamper.ts';
import type { Clock, DraftStorage } from './storage.ts';

const KEEP_DELETED_MS = 30 * 24 * 60 * 60 * 1000;

/** Stored data that this release cannot read. It stays where it is until the user discards it. */
export interface SetAside {
  content: () => string;
  discard: () => void | Promise<void>;
}

interface Recovered {
  drafts: StoredDraft[];
  setAside: SetAside[];
  isFailing: boolean;
}

/** Finishes what closed tabs and earlier formats left behind, then reads every draft. */
export async function recover(
  storage: DraftStorage,
  stamper: Stamper,
  clock: Clock,
): Promise<Recovered> {
  const { database } = storage;
  async function replay(save: Save): Promise<void> {
    if ((await database.commit(save)) === 'clash')
      await database.commit({ ...save, draft: stamper.copyOf(save.draft) });
  }

  const setAside: SetAside[] = [];
  const unmoved: StoredDraft[] = [];
  for (const { raw, saves, remove } of findLeftovers(storage, stamper)) {
    if (!saves) {
      setAside.push({ content: () => raw, discard: remove });
      continue;
    }
    try {
      for (const save of saves) await replay(save);
      remove();
    } catch {
      unmoved.push(...saves.map(({ draft }) => draft));
    }
  }

  const stored = await database.loadAll().catch(() => null);
  for (const record of stored?.unreadable ?? []) {
    setAside.push({
      content: () => JSON.stringify(record, null, 2),
      discard: () => database.erase(record.id),
    });
  }
  const oldestFirst = [...(stored?.drafts ?? []), ...unmoved].sort(
    (a, b) => a.updatedAt - b.updatedAt,
  );
  const drafts = new Map(oldestFirst.map((draft) => [draft.id, draft]));
  for (const { id, deletedAt } of drafts.values()) {
    if (deletedAt === null || clock.now() - deletedAt < KEEP_DELETED_MS) continue;
    drafts.delete(id);
    Promise.all([database.erase(id), storage.lists.erase(id), storage.logs.erase(id)]).catch(
      () => undefined,
    );
  }
  return { drafts: [...drafts.values()], setAside, isFailing: !stored || unmoved.length > 0 };
}
