import { memoize } from '../../core/base/memo.ts';
import type { Message } from '../../core/base/text/message.ts';
import type { Baseline } from '../../core/documents/stored/case.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { hostOfFile } from '../../core/evidence/lists/hosts.ts';
import { readResponse } from '../../core/evidence/site/site-response.ts';
import { isElsewhere, siteOf } from '../../core/robots/match/site.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import type { Snapshot, Texts } from '../workers/drafts.ts';
import { isExample, isPlaceholder } from './example.ts';
import { hostDraftsOf } from './hosts.ts';
import { liveSiteOf, missingFrom } from './live-site.ts';
import { isRestoringLogs, type State } from './state.ts';

function textsOf({ text, baseline }: StoredDraft): Texts {
  return { text, baseline: isPlaceholder(baseline) ? null : baseline.text };
}

/** An empty draft of a site whose own file could not be had. Its verdicts say nothing of that site. */
export function lacksSiteFile({ draft }: State): boolean {
  return draft.site !== undefined && placeholderOf(draft) === 'empty';
}

function placeholderOf(draft: StoredDraft): Snapshot['placeholder'] {
  if (isExample(draft)) return 'example';
  return draft.text.trim() === '' && !draft.baseline.isLive ? 'empty' : undefined;
}

function unreadOf(
  state: State,
  source: 'site' | 'list' | 'logs',
): 'reading' | { failure: Message } | undefined {
  const { run, failure } = liveSiteOf(state);
  const [isReading, error] =
    source === 'site'
      ? [run, failure]
      : [state[source].loading.has(state.draft.id), state[source].error];
  if (isReading || (source === 'logs' && isRestoringLogs(state))) return 'reading';
  const cause = error ?? missingFrom(state, source);
  return cause ? { failure: cause } : undefined;
}

function liveStateOf(
  { liveState, text }: Baseline,
  host: string,
): Pick<Snapshot, 'responses' | 'unanswered' | 'answeredAt'> {
  if (!liveState || hostOf(liveState.site) !== host) return {};
  const { site, at, response, failure } = liveState;
  const isBaseline =
    response &&
    response.text === '' &&
    readResponse(response).text !== null &&
    response.status < 300;
  return {
    answeredAt: at,
    responses: new Map([[host, isBaseline ? { ...response, text } : (response ?? null)]]),
    unanswered: failure ? new Map([[host, { url: `${site}/robots.txt`, failure }]]) : undefined,
  };
}

function takeSnapshot(state: State): Snapshot {
  const { draft, file, list, logs } = state;
  const drafts = list.loaded && hostDraftsOf(state, list.loaded);
  const host = drafts?.host ?? hostOfFile(draft.site, file, logs.loaded?.contents.hosts ?? []);
  return {
    ...textsOf(draft),
    host,
    isHostStated: draft.site !== undefined,
    placeholder: placeholderOf(draft),
    baselineLabel: draft.baseline.label,
    isBaselineLive: draft.baseline.isLive,
    others: [...(drafts?.others ?? [])].map(([other, its]) => [other, textsOf(its)]),
    staging: draft.staging ?? [],
    checks: draft.checks,
    wantedRules: draft.wantedRules,
    ...liveStateOf(draft.baseline, host),
    unread: {
      list: unreadOf(state, 'list'),
      logs: unreadOf(state, 'logs'),
      site: unreadOf(state, 'site'),
    },
  };
}

function partsOf(state: State): unknown[] {
  const { draft, list, logs, otherDrafts } = state;
  const { id, text, baseline, site, staging, checks } = draft;
  const sources: unknown[] = [list, logs].flatMap(({ loaded, loading, error }) => [
    loaded,
    loading.has(id),
    error,
  ]);
  const { run, failure } = liveSiteOf(state);
  sources.push(draft.missing, draft.wantedRules, run, failure, isRestoringLogs(state));
  return [id, text, baseline, site, staging, checks, otherDrafts, ...sources];
}

const latest = memoize<State['draft']['checks'], { parts?: unknown[]; snapshot?: Snapshot }>(
  () => ({}),
);

/** The same object for as long as its parts are, so that jobs do not run again for nothing. */
export function snapshotOf(state: State): Snapshot {
  const cache = latest(state.draft.checks);
  const parts = partsOf(state);
  if (cache.snapshot && parts.every((part, index) => part === cache.parts?.[index]))
    return cache.snapshot;
  cache.parts = parts;
  return (cache.snapshot = takeSnapshot(state));
}

/** The site that the user most likely means: that of the tested URL, or else the draft's. Empty for none. */
export function likelySite({ draft, file, answer }: State): string {
  const tested = answer.kind === 'judged' ? answer.site : '';
  const site = siteOf(draft, file);
  if (isElsewhere(tested, site)) return tested;
  return isExample(draft) ? '' : (site?.origin ?? tested);
}
