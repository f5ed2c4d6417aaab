import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Editor } from '../editor/editor.ts';
import { Stamper } from '../persistence/stamper.ts';
import type { Clock, DraftStorage } from '../persistence/storage.ts';
import { Writer } from '../persistence/writer.ts';
import type { Workers } from '../workers/client.ts';
import { EXAMPLE } from './example.ts';
import type { HistoryMark } from './history.ts';
import { keepBoth } from './other-tabs.ts';
import { initialState, type StoredKind, type State } from './state.ts';

/** What the page hands to the user's device. */
interface Device {
  saveFile: (name: string, content: BlobPart, type: string) => void;
  copyText: (text: string) => Promise<void>;
}

export interface Services {
  storage: DraftStorage;
  workers: Workers;
  clock: Clock;
  device: Device;
}

type TextEditor = Pick<
  Editor,
  'replaceAll' | 'apply' | 'undo' | 'redo' | 'scrollTo' | 'scrollToCursor' | 'centreOn' | 'goTo'
>;

/** All that the page knows and can reach. Commands take it as their first argument. */
export interface Workbench extends Services, StoreApi<State> {
  stamper: Stamper;
  writer: Writer;
  /** It owns the text and its undo history, while it is on the page. */
  editor: TextEditor | null;
  historyMark: HistoryMark;
  /** The last step that waits or runs on each draft's files. */
  fileQueues: Record<StoredKind, Map<string, Promise<unknown>>>;
  /** Each job's latest run, for the panels that want the same result. */
  lastRuns: Map<unknown, { input: unknown[]; result: Promise<unknown> }>;
}

/** Reads and starts nothing: `startSaving` does that. */
export function createWorkbench(services: Services): Workbench {
  const { storage, clock } = services;
  const stamper = new Stamper(clock);
  const workbench: Workbench = {
    ...services,
    ...createStore(() => initialState(stamper.newDraft(EXAMPLE))),
    stamper,
    writer: new Writer(storage, clock, stamper.tab, {
      onSaved(id) {
        workbench.setState({ isSavingFailing: false });
        storage.otherTabs.tell(id);
      },
      onClash: (save) => keepBoth(workbench, save),
      onFailure: () => workbench.setState({ isSavingFailing: true }),
    }),
    editor: null,
    historyMark: { id: '', at: 0, text: '', isDue: false },
    fileQueues: { list: new Map(), logs: new Map() },
    lastRuns: new Map(),
  };
  return workbench;
}
