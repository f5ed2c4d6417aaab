import { proxy } from 'comlink';
import { InputError } from '../../core/base/input-error.ts';
import { code, explanationOf, say, sentences } from '../../core/base/text/message.ts';
import { count, list } from '../../core/base/text/words.ts';
import type { Progress } from '../../core/evidence/site/check-site.ts';
import { failureOfSite, fetchRobotsTxt } from '../../core/evidence/site/fetch-robots.ts';
import {
  misplacedFileOf,
  refusedProbesOf,
  requestsFor,
  wasRead,
} from '../../core/evidence/site/site-check.ts';
import { siteThatAnswered, type SiteResponse } from '../../core/evidence/site/site-response.ts';
import type { SiteCheck, SiteRequest } from '../../core/evidence/site/stored-check.ts';
import { isNote } from '../../core/problems/result.ts';
import { isSameSite, originOf } from '../../core/robots/match/site.ts';
import { hostOf, parseAddress } from '../../core/robots/match/url.ts';
import { routeTo, type Route } from '../fetch/route.ts';
import { isExample } from '../state/example.ts';
import { runShared } from '../state/job.ts';
import { auditJob } from '../state/jobs.ts';
import { changeLiveSite, lastCheckOf, liveSiteOf } from '../state/live-site.ts';
import { notify } from '../state/notices.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { editFiles } from './file-sync.ts';
import { draftOfSite, markCheck, noteAnswer, takeResponse } from './live-file.ts';
import { askAbout, showTab } from './view.ts';

const CRAWLERS = ['Googlebot', 'Bingbot', 'OAI-SearchBot', 'PerplexityBot', 'GPTBot', 'ClaudeBot'];

export interface SiteCheckOptions {
  /** The open draft is for this site, unless it names another. */
  isForOpenDraft?: boolean;
  /** Also asks for the home page with crawlers' user-agents, which only the local server can do. */
  asCrawlers?: boolean;
  /** Gives up waiting for the live file. Once that is there, the Overview has the Cancel button. */
  signal?: AbortSignal;
  /** The page that the user is on. It is tested, and read if a link to it could be followed. */
  page?: string;
  /** In place of the best one that there is. */
  route?: Route;
}

interface StartedCheck {
  draftId: string;
  /** Without the sitemaps' URLs. Null where the check was cancelled or failed. */
  finished: Promise<SiteCheck | null>;
}

/** Takes the place of the draft's last check. */
function begin(workbench: Workbench, draftId: string, run: AbortController): void {
  const running = liveSiteOf(workbench.getState(), draftId).run;
  if (running === run) return;
  running?.abort();
  changeLiveSite(workbench, draftId, { run, progress: { step: 'robots' }, failure: undefined });
  run.signal.addEventListener('abort', () => end(workbench, draftId, run));
}

function end(workbench: Workbench, draftId: string, run: AbortController, error?: unknown): void {
  if (liveSiteOf(workbench.getState(), draftId).run !== run) return;
  const failure =
    error === undefined
      ? undefined
      : sentences('The live site could not be checked.', explanationOf(error));
  changeLiveSite(workbench, draftId, { run: undefined, progress: undefined, failure });
}

/** The tested URL, where it is on this site. */
function testedPages({ answer }: State, origin: string): string[] {
  const isOwn = answer.kind === 'judged' && (answer.site === '' || isSameSite(answer.site, origin));
  return isOwn ? [answer.explanation.verdict.path] : [];
}

function tellOfProbes(workbench: Workbench, check: SiteCheck): void {
  const probes = requestsFor(check, 'probe');
  if (probes.length === 0) return;
  const refused = refusedProbesOf(check);
  const open = probes.filter((probe) => !wasRead(probe) && !refused.includes(probe));
  const namesOf = (some: SiteRequest[]): string =>
    list(
      some.map(({ agent = '' }) => agent),
      Infinity,
    );
  notify(workbench, {
    tone: probes.every(wasRead) ? 'info' : 'warning',
    message: sentences(
      `The home page of ${hostOf(check.origin)} was requested as ${count(probes.length, 'crawler')}.`,
      refused.length > 0 && `The site refused ${namesOf(refused)}.`,
      open.length > 0 && `The test shows nothing for ${namesOf(open)}. ${open[0]?.reason ?? ''}`,
      probes.every(wasRead) && 'Each one got the page.',
      'Only your logs show what the real crawlers get.',
    ),
  });
}

/** A site whose file is in a folder has none to start from, so an empty draft gets that one. */
function loadMisplaced(workbench: Workbench, draftId: string, check: SiteCheck): void {
  const { draft } = workbench.getState();
  const { url = '', text } = misplacedFileOf(check) ?? {};
  if (!text || draft.id !== draftId || draft.text.trim() !== '') return;
  workbench.editor?.replaceAll(text);
  notify(workbench, {
    tone: 'warning',
    message: say`Your draft now holds the rules of ${code(url)}, which crawlers do not read. Check that each path starts from the root of the host.`,
    undoable: true,
  });
}

/** A green Allowed for the home page should not stand above the errors. A URL that the user typed stays. */
async function testWorstExample(
  workbench: Workbench,
  draftId: string,
  origin: string,
): Promise<void> {
  const isUntouched = ({ draft }: State): boolean =>
    draft.id === draftId && ['/', `${origin}/`].includes(draft.url);
  const input = isUntouched(workbench.getState()) && auditJob.inputOf(workbench.getState());
  if (!input) return;
  const { problems } = await runShared(workbench, auditJob.run, input);
  const url = problems
    .filter((problem) => !isNote(problem))
    .flatMap(({ examples }) => examples.slice(0, 1))
    .find(
      (each) =>
        each.startsWith('/') || (each.startsWith(`${origin}/`) && each !== `${origin}/robots.txt`),
    );
  if (url && isUntouched(workbench.getState())) askAbout(workbench, { url });
}

/** For the draft that is open now. It goes on when another is opened. */
async function readSite(
  workbench: Workbench,
  order: { address: string; robots: SiteResponse; agents: string[]; page?: string },
  { fetcher, omission }: Route,
  run: AbortController,
): Promise<SiteCheck | null> {
  const state = workbench.getState();
  const { id, text } = state.draft;
  const origin = siteThatAnswered(order.robots);
  const known = {
    hints: order.page ? [parseAddress(order.page).path] : testedPages(state, origin),
    earlier: lastCheckOf(state, origin),
    indexed: state.list.loaded?.contents.indexedUrls,
  };
  const worker = workbench.workers.startSite();
  const onProgress = (progress: Progress): void => {
    if (!run.signal.aborted) changeLiveSite(workbench, id, { progress });
  };
  begin(workbench, id, run);
  // It is stored, so that a reload does not pass for a finished check.
  markCheck(workbench, id, 'unfinished');
  run.signal.addEventListener('abort', worker.stop);
  try {
    const now = workbench.clock.now();
    const { file, check } = await worker.run((jobs) =>
      jobs.check({ ...order, ...known, text, omission, now }, proxy(fetcher), proxy(onProgress)),
    );
    if (run.signal.aborted) return null;
    if (!(await editFiles(workbench, 'list', id, { added: [file] })))
      throw new InputError('Its results were not added to the URL list.');
    markCheck(workbench, id, undefined);
    end(workbench, id, run);
    loadMisplaced(workbench, id, check);
    tellOfProbes(workbench, check);
    void testWorstExample(workbench, id, origin).catch(() => undefined);
    return check;
  } catch (error) {
    end(workbench, id, run, error);
    return null;
  } finally {
    worker.stop();
  }
}

/**
 * "Check my site". Only a user's own click may call it. It returns once the live file is there and the
 * site's draft is open, or with null where it was cancelled before that. It throws where the file cannot be had.
 */
export async function checkMySite(
  workbench: Workbench,
  typed: string,
  options: SiteCheckOptions = {},
): Promise<StartedCheck | null> {
  const { isForOpenDraft, asCrawlers, signal } = options;
  const run = new AbortController();
  const origin = originOf(typed);
  const { path } = parseAddress(typed);
  const { draft } = workbench.getState();
  if (!isExample(draft) && draftOfSite(workbench.getState(), origin, isForOpenDraft) === draft)
    begin(workbench, draft.id, run);
  const giveUp = (): void => run.abort();
  signal?.addEventListener('abort', giveUp);
  // A user who has moved on to another draft is not pulled back.
  const unsubscribe = workbench.subscribe((state) => state.draft.id !== draft.id && giveUp());
  function stopWaiting(): void {
    signal?.removeEventListener('abort', giveUp);
    unsubscribe();
  }
  try {
    const route = options.route ?? (await routeTo(origin, run.signal));
    const robots = await fetchRobotsTxt(route.fetcher, `${origin}/robots.txt`);
    stopWaiting();
    if (run.signal.aborted) return null;
    const page = options.page ?? siteThatAnswered(robots) + (/\.txt$/i.test(path) ? '/' : path);
    takeResponse(workbench, robots, { isForOpenDraft, page });
    showTab(workbench, 'overview');
    const draftId = workbench.getState().draft.id;
    if (draftId !== draft.id) end(workbench, draft.id, run);
    const order = {
      address: origin + path,
      robots,
      agents: asCrawlers ? CRAWLERS : [],
      page: options.page,
    };
    return { draftId, finished: readSite(workbench, order, route, run) };
  } catch (error) {
    stopWaiting();
    if (run.signal.aborted) return null;
    const failure = failureOfSite(error);
    if (failure && liveSiteOf(workbench.getState()).run === run)
      noteAnswer(workbench, origin, { failure });
    end(workbench, draft.id, run, error);
    throw error;
  }
}
