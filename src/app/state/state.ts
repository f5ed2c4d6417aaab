import type { StoredDraft } from '../../core/formats/stored-draft.ts';
import type { ColumnChoice } from '../../core/lists/choice.ts';
import { WHOLE_LIST, type Query } from '../../core/lists/query.ts';
import { parse, type RobotsFile } from '../../core/syntax/parse.ts';
import type { Message } from '../../core/text/message.ts';
import type { SetAside } from '../persistence/recover.ts';
import type { Connection } from '../workers/client.ts';
import { ListJobs, type Contents } from '../workers/list.ts';
import { LogJobs, type LogContents, type LogInput } from '../workers/logs.ts';
import { answerFor, type Answer } from './answer.ts';
import type { Notice } from './notices.ts';

export type TabName = 'Overview' | 'Crawlers' | 'URL list' | 'Logs' | 'Checks' | 'Changes';

export interface LoadedList {
  worker: Connection<ListJobs>;
  files: File[];
  choices: Map<string, ColumnChoice>;
  contents: Contents;
}

export interface ListState {
  loaded: LoadedList | null;
  loading: { worker: LoadedList['worker']; files: File[]; source: string; urls: number } | null;
  error: Message | null;
  /** Storage would not take it, so it lasts only as long as the tab. */
  isUnsaved: boolean;
  query: Query;
}

export const NO_LIST: ListState = {
  loaded: null,
  loading: null,
  error: null,
  isUnsaved: false,
  query: WHOLE_LIST,
};

export interface LoadedLogs extends LogInput, LogContents {
  worker: Connection<LogJobs>;
  /** The draft that they were read for. */
  draftId: string;
}

export interface LogsState {
  loaded: LoadedLogs | null;
  loading: (LogInput & { worker: LoadedLogs['worker']; percent: number }) | null;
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
    isCheckingUpload: false,
    tab: 'Overview',
    pane: 'editor',
    isWide: false,
    typingLine: null,
    showsNotes: false,
    list: NO_LIST,
    logs: { loaded: null, loading: null, error: null },
    applyUpdate: null,
  };
}
