import { parse } from 'valibot';
import {
  journalSchema,
  readFirstDraft,
  type Save,
} from '../../core/documents/stored/stored-draft.ts';
import type { Stamper } from './stamper.ts';
import type { DraftStorage } from './storage.ts';

// IndexedDB may not finish a write once the page is closing. localStorage does, so it bridges the gap.

const FIRST_DRAFT_KEY = 'robots-workbench.draft';
const JOURNAL_PREFIX = 'robots-workbench.journal.';

/** Returns false where storage is blocked or too small. */
export function writeJournal({ local }: DraftStorage, tab: string, saves: Save[]): boolean {
  try {
    if (saves.length === 0) local().removeItem(JOURNAL_PREFIX + tab);
    else local().setItem(JOURNAL_PREFIX + tab, JSON.stringify({ version: 2, saves }));
    return true;
  } catch {
    return saves.length === 0;
  }
}

/** Work that waits in localStorage to be moved into the database. */
interface Leftover {
  raw: string;
  /** Null where it is unreadable. */
  saves: Save[] | null;
  remove: () => void;
}

function savesIn(key: string, raw: string, stamper: Stamper): Save[] | null {
  try {
    if (key.startsWith(JOURNAL_PREFIX)) return parse(journalSchema, JSON.parse(raw)).saves;
    // A fixed id, so that two tabs that start together move it only once.
    return [
      {
        draft: { ...stamper.newDraft(readFirstDraft(raw)), id: 'first' },
        base: null,
        versions: [],
      },
    ];
  } catch {
    return null;
  }
}

export function findLeftovers({ local }: DraftStorage, stamper: Stamper): Leftover[] {
  try {
    return Object.entries<string>(local())
      .filter(([key]) => key.startsWith(FIRST_DRAFT_KEY) || key.startsWith(JOURNAL_PREFIX))
      .map(([key, raw]) => ({
        raw,
        saves: savesIn(key, raw, stamper),
        // Its tab may still be open, and have written a later one.
        remove: () => void (local().getItem(key) === raw && local().removeItem(key)),
      }));
  } catch {
    return [];
  }
}
