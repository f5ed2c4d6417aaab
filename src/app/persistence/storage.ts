import type { Database } from './database.ts';
import type { ListStore } from './list-store.ts';

export interface Clock {
  /** In milliseconds since 1970. */
  now: () => number;
  /** Returns the function that cancels it. */
  after: (milliseconds: number, run: () => void) => () => void;
}

/** Where drafts are kept. The two web stores are functions, since even reaching a blocked one throws. */
export interface DraftStorage {
  database: Database;
  lists: ListStore;
  /** The totals of each log. */
  logs: ListStore;
  local: () => Storage;
  session: () => Storage;
  /** Carries the id of each draft that was saved, or whose files were, between tabs. */
  otherTabs: { tell: (id: string) => void; listen: (onSaved: (id: string) => void) => void };
}
