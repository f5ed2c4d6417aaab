import { openDB, type IDBPDatabase } from 'idb';
import type { Clock } from './storage.ts';

/** A database that never answers must not hold up the page. */
const OPEN_TIMEOUT_MS = 4000;

/** An IndexedDB database, which is opened on first use and again after it was closed. */
export class Connection<Stores> {
  private opened: Promise<IDBPDatabase<Stores>> | undefined;

  constructor(
    private readonly name: string,
    private readonly clock: Clock,
    private readonly upgrade: (created: IDBPDatabase<Stores>) => void,
  ) {}

  /** Whether it opens, however long that takes. */
  opens(): Promise<boolean> {
    return this.connect().then(Boolean, () => false);
  }

  protected open(): Promise<IDBPDatabase<Stores>> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error('Storage does not answer.'));
      void this.connect().then(resolve, reject).finally(this.clock.after(OPEN_TIMEOUT_MS, giveUp));
    });
  }

  private async connect(): Promise<IDBPDatabase<Stores>> {
    const forget = (): void => (this.opened = undefined);
    const opening = (this.opened ??= openDB<Stores>(this.name, 1, {
      upgrade: this.upgrade,
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }));
    opening.catch(forget);
    return opening;
  }
}
