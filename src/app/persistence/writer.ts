import type { Version } from '../../core/documents/stored/case.ts';
import type { Save, Stamp, StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { MAX_VERSIONS } from './database.ts';
import { writeJournal } from './journal.ts';
import type { Clock, DraftStorage } from './storage.ts';

/** Writing a long draft holds up typing for a moment, so it is done less often. */
function delayFor({ text }: StoredDraft): number {
  return Math.min(5000, 250 + text.length / 100);
}

interface Listeners {
  onSaved: (id: string) => void;
  onClash: (save: Save) => void;
  onFailure: () => void;
}

/** Holds each draft's latest unsaved state until the database has it. */
export class Writer {
  private readonly pending = new Map<string, Save>();
  private cancelTimer: (() => void) | undefined;
  private isWriting = false;
  private hasJournal = false;

  constructor(
    private readonly storage: DraftStorage,
    private readonly clock: Clock,
    private readonly tab: string,
    private readonly listeners: Listeners,
  ) {}

  pendingFor(id: string): Save | undefined {
    return this.pending.get(id);
  }

  /** `base` counts only where no earlier save of the draft is waiting. */
  queue(draft: StoredDraft, base: Stamp | null, added: Version[]): void {
    const waiting = this.pending.get(draft.id);
    const versions = [...(waiting?.versions ?? []), ...added].slice(-MAX_VERSIONS);
    this.pending.set(draft.id, { draft, base: waiting ? waiting.base : base, versions });
    this.cancelTimer ??= this.clock.after(delayFor(draft), () => void this.flush());
  }

  /** For a page that is being left. Returns false where some work may be lost with it. */
  secure(): boolean {
    this.hasJournal = true;
    void this.flush();
    return writeJournal(this.storage, this.tab, [...this.pending.values()]);
  }

  private async flush(): Promise<void> {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    if (this.isWriting) return;
    this.isWriting = true;
    try {
      for (let [save] = this.pending.values(); save; [save] = this.pending.values())
        await this.write(save);
      if (this.hasJournal) this.hasJournal = !writeJournal(this.storage, this.tab, []);
    } catch {
      this.listeners.onFailure();
    }
    this.isWriting = false;
  }

  private async write(save: Save): Promise<void> {
    const result = await this.storage.database.commit(save);
    const { id, stamp } = save.draft;
    const latest = this.pending.get(id) ?? save;
    this.pending.delete(id);
    if (result === 'clash') return this.listeners.onClash(latest);
    if (latest !== save) {
      this.pending.set(id, {
        ...latest,
        base: stamp,
        versions: latest.versions.filter((version) => !save.versions.includes(version)),
      });
    }
    this.listeners.onSaved(id);
  }
}
