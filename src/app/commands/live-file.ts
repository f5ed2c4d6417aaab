import { InputError } from '../../core/base/input-error.ts';
import { checkFileSize } from '../../core/base/limits.ts';
import { byteLength } from '../../core/base/text/encoding.ts';
import { say, sentences } from '../../core/base/text/message.ts';
import type { Baseline, Case } from '../../core/documents/stored/case.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { describeCdnBlock } from '../../core/effects/verdict/cautions.ts';
import { resultOfStatus } from '../../core/evidence/site/site-check.ts';
import {
  readResponse,
  siteThatAnswered,
  type SiteResponse,
} from '../../core/evidence/site/site-response.ts';
import { isSameSite, siteOf } from '../../core/robots/match/site.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import { checkIsRobotsTxt, kindOfNonRobots } from '../../core/robots/syntax/content-kind.ts';
import { parse } from '../../core/robots/syntax/parse.ts';
import { toUploadText } from '../../core/robots/syntax/text-edit.ts';
import {
  changeDraft,
  findDraft,
  openDraft,
  undeletedDrafts,
  updateDraft,
} from '../state/drafts.ts';
import { isExample, NO_ORIGINAL } from '../state/example.ts';
import { keepVersion } from '../state/history.ts';
import { runOnFile } from '../state/jobs.ts';
import { changeLiveSite } from '../state/live-site.ts';
import { fail, inform, notify, warn, type Notice } from '../state/notices.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { setLiveFile } from './baseline.ts';
import { addDraft, startDraft } from './drafts.ts';
import { showGuidedStart } from './view.ts';

/** A new draft that starts as the live file, one that waits in the list, or only a baseline for the open one. */
export type Use = 'draft' | 'other-draft' | 'baseline';

/** A site's file as crawlers take it, with what the user should know of how it came. */
export interface LiveFile extends Pick<Notice, 'tone' | 'message'> {
  site: string;
  text: string;
  /** Where it was fetched. */
  response?: SiteResponse;
}

/** Throws the explanation where the response gives crawlers no file to go by. */
export function liveFileIn(response: SiteResponse): LiveFile {
  const { text, message, isPlain } = readResponse(response);
  if (text === null)
    throw new InputError(
      sentences(message, !response.isChallenge && 'Try again once the site has recovered.'),
    );
  const tone = isPlain ? 'info' : 'warning';
  return { site: siteThatAnswered(response), text, message, tone, response };
}

/** Throws where the text is too large, or is no robots.txt. */
export function pastedLiveFile(url: string, text: string): LiveFile {
  checkFileSize('That text', byteLength(text));
  checkIsRobotsTxt(text);
  return { site: new URL(url).origin, text, tone: 'info', message: '' };
}

export function missingLiveFile(url: string): LiveFile {
  return {
    site: new URL(url).origin,
    text: '',
    tone: 'info',
    message: 'With no robots.txt, crawlers can crawl every URL.',
  };
}

function labelFor(site: string): string {
  return `the live file of ${hostOf(site)}`;
}

export function liveBaseline(site: string, text: string): Baseline {
  return { text, label: labelFor(site), isLive: true };
}

/** A text of null stands for a file that could not be had. */
function caseFor({ draft }: State, site: string, text: string | null, url = `${site}/`): Case {
  return {
    name: hostOf(site),
    site,
    text: text ?? '',
    agent: draft.agent,
    url,
    baseline: text === null ? NO_ORIGINAL : liveBaseline(site, text),
    checks: [],
  };
}

/** Enough of an error page to tell whether it holds rules. */
const KEPT_CHARACTERS = 20_000;

/** A site has one live state, which the open draft keeps. Every way of getting its robots.txt ends here. */
export function noteLiveState(
  workbench: Workbench,
  site: string,
  { response, failure }: { response?: SiteResponse; failure?: string },
): void {
  const { id, baseline } = workbench.getState().draft;
  const kept = response && {
    ...response,
    text:
      response.status < 300 && response.text === baseline.text
        ? ''
        : response.text.slice(0, KEPT_CHARACTERS),
  };
  const liveState = { site, at: workbench.clock.now(), response: kept, failure };
  changeDraft(workbench, { baseline: { ...baseline, liveState } });
  changeLiveSite(workbench, id, { failure: undefined });
}

/** Throws where a file that is no robots.txt is to be the baseline. */
export function openLiveFile(workbench: Workbench, live: LiveFile, use: Use, page?: string): void {
  const { site, text, tone, message, response } = live;
  if (use === 'baseline') {
    setLiveFile(workbench, { text, site, label: labelFor(site) }, { tone, message });
    return noteLiveState(workbench, site, live);
  }
  const content = caseFor(workbench.getState(), site, text, page);
  (use === 'draft' ? startDraft : addDraft)(workbench, content);
  if (use === 'draft') noteLiveState(workbench, site, live);
  const outcome =
    use === 'other-draft'
      ? `URLs on ${hostOf(site)} are now tested with its own robots.txt, which is in your drafts.`
      : text === ''
        ? `Here is an empty draft for ${hostOf(site)}.`
        : `The robots.txt of ${hostOf(site)} opened as a new draft.`;
  const cdn = describeCdnBlock(parse(text));
  notify(workbench, {
    tone: cdn ? 'warning' : tone,
    // A plain 200 is no news.
    message: sentences(!(response && tone === 'info') && message, outcome, cdn),
    action:
      use === 'draft' && text === ''
        ? { label: 'Create a file', run: () => showGuidedStart(workbench) }
        : undefined,
  });
}

/** The open draft if it is the site's, or else the site's latest. One that was shared counts only where the user asked from within it. */
export function draftOfSite(
  state: State,
  site: string,
  isForOpenDraft = false,
): StoredDraft | undefined {
  const { draft, file } = state;
  const isOnHost = (other?: string): boolean => hostOf(other ?? '') === hostOf(site);
  const isOpenOne =
    isOnHost(siteOf(draft, file)?.origin) ||
    (isForOpenDraft && (draft.site === undefined || isSameSite(draft.site, site)));
  if (isOpenOne && !isExample(draft) && (isForOpenDraft || !draft.isReceived)) return draft;
  return undeletedDrafts(state).find(
    (other) => !other.isReceived && !isExample(other) && isOnHost(other.site),
  );
}

/** Says whether the site serves the open draft, in place of the notice that is shown now. */
async function tellOfUpload(workbench: Workbench, live: LiveFile, before: string): Promise<void> {
  const { draft, notice } = workbench.getState();
  const { isConfirmed, headline } = await runOnFile(
    workbench,
    'upload',
    draft.text,
    live.text,
    before,
    live.response,
  );
  const state = workbench.getState();
  if (state.notice !== notice || state.draft.id !== draft.id) return;
  notify(workbench, {
    tone: isConfirmed ? 'info' : 'warning',
    message: sentences(headline, !isConfirmed && 'Your draft is unchanged.'),
    // It brings back the earlier live file, if that was another.
    action: before === live.text ? undefined : notice?.action,
  });
}

/** The live file becomes the open draft's baseline. Its text stays if it has any edits. */
function updateOpenDraft(workbench: Workbench, live: LiveFile): void {
  const { text, baseline } = workbench.getState().draft;
  const isSame = (a: string, b: string): boolean => toUploadText(a) === toUploadText(b);
  openLiveFile(workbench, live.tone === 'info' ? { ...live, message: '' } : live, 'baseline');
  if (text.trim() === '' && baseline.text.trim() === '' && live.text !== '') {
    changeDraft(workbench, { file: parse(live.text) });
    openDraft(workbench, workbench.getState().draft);
    return inform(workbench, `Your draft was empty, so it now holds ${labelFor(live.site)}.`);
  }
  if (!baseline.isLive) return;
  if (!isSame(text, baseline.text))
    return void tellOfUpload(workbench, live, baseline.text).catch(() => undefined);
  // An error status is the news then, and the notice already explains it.
  if (live.response && live.response.status >= 400) return;
  if (isSame(text, live.text)) return inform(workbench, 'The live robots.txt has not changed.');
  // Left as it was, the old file would count as an edit that waits for its upload.
  keepVersion(workbench, 'The earlier live file');
  workbench.editor?.replaceAll(live.text);
  notify(workbench, {
    tone: 'warning',
    message:
      'The live robots.txt has changed. You had no edits, so your draft is now the new file.',
    undoable: true,
  });
}

interface Placement {
  isForOpenDraft?: boolean;
  /** The URL to test in a new draft. */
  page?: string;
  /** Anyone can write a link, so what only a link says of a site changes no draft that exists. */
  isUnverified?: boolean;
}

/** Returns whether the site has a draft. */
function openDraftOfSite(workbench: Workbench, site: string, placement: Placement): boolean {
  const state = workbench.getState();
  const draft = !placement.isUnverified && draftOfSite(state, site, placement.isForOpenDraft);
  if (draft && draft !== state.draft) openDraft(workbench, draft);
  return Boolean(draft);
}

/** Whether it can take the place of the live file that a draft has. A refusal may be meant for us alone. */
function isComparable({ text, response }: LiveFile): boolean {
  return (
    kindOfNonRobots(text) === null && resultOfStatus(response?.status ?? 200).outcome !== 'refused'
  );
}

/** An answer that comes with no site check becomes the live state, where it is of the open draft's site. The draft's text stays. */
export function noteAnswer(
  workbench: Workbench,
  site: string,
  found: LiveFile | { response?: SiteResponse; failure?: string },
): void {
  const { draft } = workbench.getState();
  if (isExample(draft) || (draft.site !== undefined && !isSameSite(draft.site, site))) return;
  const isNew =
    'text' in found &&
    isComparable(found) &&
    !(draft.baseline.isLive && draft.baseline.text === found.text);
  if (isNew) return openLiveFile(workbench, { ...found, message: '' }, 'baseline');
  changeDraft(workbench, { site });
  noteLiveState(workbench, site, found);
}

/** Opens the site's draft and compares it with the live file, or else starts one. */
export function takeLiveFile(workbench: Workbench, live: LiveFile, placement: Placement): void {
  if (!openDraftOfSite(workbench, live.site, placement))
    return openLiveFile(workbench, live, 'draft', placement.page);
  if (isComparable(live)) return updateOpenDraft(workbench, live);
  changeDraft(workbench, { site: live.site });
  noteLiveState(workbench, live.site, live);
  warn(workbench, say`${live.message} Your draft is unchanged.`);
}

/** For a file that the user gave. A site that has none goes on to the guided start. */
export function takeOwnFile(workbench: Workbench, live: LiveFile, isForOpenDraft?: boolean): void {
  takeLiveFile(workbench, live, { isForOpenDraft });
  if (live.text === '' && workbench.getState().draft.text.trim() === '') showGuidedStart(workbench);
}

/** Likewise for any answer. A server error is a finding too, so it gets a draft to show in. */
export function takeResponse(
  workbench: Workbench,
  response: SiteResponse,
  placement: Placement,
): void {
  const { text, message } = readResponse(response);
  if (text !== null) return takeLiveFile(workbench, liveFileIn(response), placement);
  const site = siteThatAnswered(response);
  const hasDraft = openDraftOfSite(workbench, site, placement);
  if (hasDraft) changeDraft(workbench, { site });
  else startDraft(workbench, caseFor(workbench.getState(), site, null, placement.page));
  noteLiveState(workbench, site, { response });
  const outcome = hasDraft
    ? 'Your draft is unchanged.'
    : 'This draft is empty, and is not the site’s file.';
  fail(workbench, sentences(message, outcome));
}

export function markCheck(
  workbench: Workbench,
  draftId: string,
  site: NonNullable<Case['missing']>['site'],
): void {
  const { missing } = findDraft(workbench.getState(), draftId) ?? {};
  if (missing?.site !== site) updateDraft(workbench, draftId, { missing: { ...missing, site } });
}
