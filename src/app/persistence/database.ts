import type { DBSchema } from 'idb';
import { is } from 'valibot';
import { versionSchema, type Version } from '../../core/documents/stored/case.ts';
import {
  draftSchema,
  type Save,
  type Stamp,
  type StoredDraft,
} from '../../core/documents/stored/stored-draft.ts';
import { Connection } from './connection.ts';
import type { Clock } from './storage.ts';

export const MAX_VERSIONS = 50;

/** Values are unknown until checked: they may be damaged, or written by a later release. */
interface Stores extends DBSchema {
  drafts: { key: string; value: unknown };
  history: { key: [draftId: string, at: number]; value: unknown };
}

/** `clash`: another tab, or something unreadable, has taken the record's place. */
type SaveResult = 'saved' | 'clash';

function historyRange(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

function isSameStamp(a: Stamp, b: Stamp | null): boolean {
  return a.tab === b?.tab && a.count === b.count;
}

function workIn({ name, site, text, baseline, checks, isReceived }: StoredDraft): string {
  return JSON.stringify([name, site, text, baseline, checks, Boolean(isReceived)]);
}

/** The drafts and their histories in IndexedDB. */
export class Database extends Connection<Stores> {
  constructor(clock: Clock) {
    super('robots-workbench', clock, (created) => {
      created.createObjectStore('drafts', { keyPath: 'id' });
      created.createObjectStore('history');
    });
  }

  async loadAll(): Promise<{ drafts: StoredDraft[]; unreadable: { id: string }[] }> {
    const records = await (await this.open()).getAll('drafts');
    const drafts = records.filter((record) => is(draftSchema, record));
    const unreadable = records.filter((record) => !drafts.includes(record as StoredDraft));
    return { drafts, unreadable: unreadable as { id: string }[] };
  }

  async loadDraft(id: string): Promise<StoredDraft | undefined> {
    const record = await (await this.open()).get('drafts', id);
    return is(draftSchema, record) ? record : undefined;
  }

  /** The newest first. */
  async loadHistory(id: string): Promise<Version[]> {
    const records = await (await this.open()).getAll('history', historyRange(id));
    return records.filter((record) => is(versionSchema, record)).reverse();
  }

  /** Writes a draft, unless that would overwrite work that the saving tab has never seen. */
  async commit({ draft, base, versions }: Save): Promise<SaveResult> {
    const transaction = (await this.open()).transaction(['drafts', 'history'], 'readwrite');
    const drafts = transaction.objectStore('drafts');
    const history = transaction.objectStore('history');

    async function write(): Promise<SaveResult> {
      const stored = await drafts.get(draft.id);
      if (stored !== undefined) {
        if (!is(draftSchema, stored)) return 'clash';
        const isOwn = stored.stamp.tab === draft.stamp.tab;
        if (isOwn && stored.stamp.count >= draft.stamp.count) return 'saved';
        if (!isOwn && !isSameStamp(stored.stamp, base) && workIn(stored) !== workIn(draft))
          return 'clash';
      }
      await drafts.put(draft);
      if (versions.length === 0) return 'saved';
      for (const version of versions) await history.put(version, [draft.id, version.at]);
      const keys = await history.getAllKeys(historyRange(draft.id));
      for (const key of keys.slice(0, -MAX_VERSIONS)) await history.delete(key);
      return 'saved';
    }

    const [result] = await Promise.all([write(), transaction.done]);
    return result;
  }

  async erase(id: string): Promise<void> {
    const stores = await this.open();
    await stores.delete('drafts', id);
    await stores.delete('history', historyRange(id));
  }
}
