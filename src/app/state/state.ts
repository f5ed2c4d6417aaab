import type { AdviceRequest } from '../../core/advice/advise.ts';
import type { StoredDraft } from '../../core/formats/stored-draft.ts';
import { WHOLE_LIST, type Query } from '../../core/lists/query.ts';
import { parse, type RobotsFile } from '../../core/syntax/parse.ts';
import type { Message } from '../../core/text/message.ts';
import type { ListChange, ListFiles } from '../persistence/list-change.ts';
import type { SetAside } from '../persistence/recover.ts';
import type { Connection } from '../workers/client.ts';
import type { Contents, ListJobs } from '../workers/list.ts';
import type { LogContents, LogInput, LogJobs } from '../workers/logs.ts';
import { answerFor, type Answer } from './answer.ts';
import type { LiveSite } from './live-site.ts';
import type { Notice } from './notices.ts';

export type TabName = 'overview' | 'crawlers' | 'urlList' | 'logs' | 'checks' | 'changes';

/** Files that a worker is reading. */
export interface Loading {
  worker: Pick<Connection<unknown>, 'stop'>;
}

export interface LoadedList extends ListFiles {
  worker: Connection<ListJobs>;
  /** The draft that it was read for. */
  draftId: string;
  contents: Contents;
}

export interface ListState {
  /** The open draft's. */
  loaded: LoadedList | null;
  /** Of the stored list that was last read for the open draft. Null before the first look. */
  stamp: string | null;
  /** By the draft's id. */
  loading: Map<string, Loading & { source: string; urls: number }>;
  error: Message | null;
  /** The changes that storage would not take, by the draft's id. They last as long as the tab. */
  unsaved: Map<string, ListChange>;
  /** What is loaded has such a change. */
  isUnsaved: boolean;
  query: Query;
}

export interface LoadedLogs extends LogInput, LogContents {
  worker: Connection<LogJobs>;
  /** The draft that they were read for. */
  draftId: string;
}

export interface LogsState {
  loaded: LoadedLogs | null;
  /** By the draft's id. */
  loading: Map<string, Loading & LogInput & { percent: number }>;
  error: Message | null;
}

/** The open draft, and what follows from it. They change together, so they are never out of step. */
export interface OpenDraft {
  draft: StoredDraft;
  /** The one parse of the draft's text. */
  file: RobotsFile;
  answer: Answer;
}

/** A download or a copy that waits for the user to see what is wrong with its text. */
export interface LastCheck {
  way: 'download' | 'copy';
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
  /** A copy of the open draft that is about to take its place, and its list. */
  copyId: string | null;
  setAside: SetAside[];
  isSavingFailing: boolean;
  /** Storage has yet to answer, so the stored drafts are missing from the list. */
  isStorageLate: boolean;
  notice: Notice | null;
  lastCheck: LastCheck | null;
  /** The edit that waits for the user's review. */
  review: Offer | null;
  isCheckingUpload: boolean;
  tab: TabName;
  /** What a phone shows, which has room for one of the two. */
  pane: 'editor' | 'tools';
  /** The tools have the editor's room too. */
  isWide: boolean;
  typingLine: number | null;
  showsNotes: boolean;
  list: ListState;
  logs: LogsState;
  /** By the draft's id. */
  liveSites: Map<string, LiveSite>;
  /** Set while a new release waits. It reloads the page. */
  applyUpdate: (() => void) | null;
}

export function asOpen(draft: StoredDraft, file: RobotsFile): OpenDraft {
  return { draft, file, answer: answerFor(file, draft.agent, draft.url) };
}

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
    isCheckingUpload: false,
    tab: 'overview',
    pane: 'editor',
    isWide: false,
    typingLine: null,
    showsNotes: false,
    list: {
      loaded: null,
      stamp: null,
      loading: new Map(),
      error: null,
      unsaved: new Map(),
      isUnsaved: false,
      query: WHOLE_LIST,
    },
    logs: { loaded: null, loading: new Map(), error: null },
    liveSites: new Map(),
    applyUpdate: null,
  };
}

/** Another draft may be another site's, so logs count only for their own. */
export function logsOf({ logs: { loaded }, draft }: State): LoadedLogs | null {
  return loaded?.draftId === draft.id ? loaded : null;
}
