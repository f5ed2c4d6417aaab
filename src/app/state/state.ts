import type { AdviceRequest } from '../../core/advice/advise.ts';
import type { Message } from '../../core/base/text/message.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { WHOLE_LIST, type Query } from '../../core/evidence/lists/query.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';
import type { ListChange, ListFiles } from '../persistence/list-change.ts';
import type { SetAside } from '../persistence/recover.ts';
import type { Connection } from '../workers/client.ts';
import type { FileContents, FileJobs } from '../workers/files.ts';
import type { Contents, ListJobs } from '../workers/list.ts';
import type { LogContents, LogJobs } from '../workers/logs.ts';
import { answerFor, type Answer } from './answer.ts';
import type { LiveSite } from './live-site.ts';
import type { Notice } from './notices.ts';

export type TabName = 'overview' | 'crawlers' | 'urlList' | 'logs' | 'checks' | 'changes';

/** The two sets of files that are kept with a draft. */
export const STORED_KINDS = ['list', 'logs'] as const;
export type StoredKind = (typeof STORED_KINDS)[number];

/** Files that a worker is reading. */
export interface Loading {
  worker: Pick<Connection<unknown>, 'stop'>;
  /** They were stored before, and the user has changed nothing. */
  isRestoring: boolean;
  /** The file at hand, once one is. */
  source: string;
  /** A list's URLs so far, or the percentage of the logs. */
  progress: number;
}

export interface LoadedFiles<Jobs = FileJobs, Read = FileContents> extends ListFiles {
  worker: Connection<Jobs>;
  /** The draft that they were read for. */
  draftId: string;
  contents: Read;
}

export type LoadedList = LoadedFiles<ListJobs, Contents>;
export type LoadedLogs = LoadedFiles<LogJobs, LogContents>;

export interface FilesState<Loaded = LoadedFiles> {
  /** The open draft's. */
  loaded: Loaded | null;
  /** Of the stored files that were last read for the open draft. Null while the first look is under way. */
  stamp: string | null;
  /** By the draft's id. */
  loading: Map<string, Loading>;
  error: Message | null;
  /** The changes that storage would not take, by the draft's id. They last as long as the tab. */
  unsaved: Map<string, ListChange>;
}

/** The open draft, and what follows from it. They change together, so they are never out of step. */
interface OpenDraft {
  draft: StoredDraft;
  /** The one parse of the draft's text. */
  file: RobotsFile;
  answer: Answer;
}

/** A download or an installation that waits for the user to see what is wrong with its text. */
export interface LastCheck {
  way: 'download' | 'install';
  text: string;
  concerns: Message[];
}

/** An edit that the page offers, under the name of its button. */
export interface Offer {
  title: string;
  request: AdviceRequest;
  /** The problem that it is for. */
  reason?: Message;
}

export interface State extends OpenDraft {
  /** False for the example, which is not stored until it is changed. */
  isDraftKept: boolean;
  /** Deleted ones stay for a while, marked as such. */
  otherDrafts: Map<string, StoredDraft>;
  /** Goes up when another text is loaded, which gets an editor and an undo history of its own. */
  loadCount: number;
  /** A copy of the open draft that is about to take its place, its list and its logs. */
  copyId: string | null;
  setAside: SetAside[];
  isSavingFailing: boolean;
  /** Storage has yet to answer, so the stored drafts are missing from the list. */
  isStorageLate: boolean;
  notice: Notice | null;
  lastCheck: LastCheck | null;
  /** The edit that waits for the user's review. */
  review: Offer | null;
  /** The dialog that a command has opened. Add to my site has the text that passed the last check. */
  dialog: { kind: 'upload' | 'guided' } | { kind: 'install'; text: string } | null;
  tab: TabName;
  /** What a phone shows, which has room for one of the two. */
  pane: 'editor' | 'tools';
  /** The tools have the editor's room too. */
  isWide: boolean;
  typingLine: number | null;
  showsNotes: boolean;
  /** The Overview has made way for Search Console's URLs. */
  showsConsole: boolean;
  list: FilesState<LoadedList> & { query: Query };
  logs: FilesState<LoadedLogs>;
  /** The last draft that was left with logs, which another can copy. */
  lastLogsId: string | null;
  /** A percentage, while a crawler's URLs are being grouped into patterns. */
  budgetProgress?: number;
  /** By the draft's id. */
  liveSites: Map<string, LiveSite>;
  /** Set while a new release waits. It reloads the page. */
  applyUpdate: (() => void) | null;
}

export function asOpen(draft: StoredDraft, file: RobotsFile): OpenDraft {
  return { draft, file, answer: answerFor(file, draft.agent, draft.url) };
}

const NOTHING_LOADED: FilesState<never> = {
  loaded: null,
  stamp: '',
  loading: new Map(),
  error: null,
  unsaved: new Map(),
};

export function initialState(example: StoredDraft): State {
  return {
    ...asOpen(example, parse(example.text)),
    isDraftKept: false,
    otherDrafts: new Map(),
    loadCount: 0,
    copyId: null,
    setAside: [],
    isSavingFailing: false,
    notice: null,
    isStorageLate: false,
    lastCheck: null,
    review: null,
    dialog: null,
    tab: 'overview',
    pane: 'editor',
    isWide: false,
    typingLine: null,
    showsNotes: false,
    showsConsole: false,
    list: { ...NOTHING_LOADED, query: WHOLE_LIST },
    logs: NOTHING_LOADED,
    lastLogsId: null,
    liveSites: new Map(),
    applyUpdate: null,
  };
}

/** The draft may have saved logs that are not in use yet. */
export function isRestoringLogs({ logs, draft, isDraftKept }: State): boolean {
  const loading = logs.loading.get(draft.id);
  return loading ? loading.isRestoring : isDraftKept && logs.stamp === null;
}
