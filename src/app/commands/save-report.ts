import { resolveCrawler } from '../../core/crawlers/find.ts';
import { siteOf } from '../../core/formats/site.ts';
import type { ListDigest } from '../../core/lists/digest.ts';
import { hostOf } from '../../core/match/url.ts';
import { REPORT_FORMATS, type ReportFormat } from '../../core/report/formats.ts';
import { REPORT_CRAWLER, type LogDigest } from '../../core/report/subject.ts';
import { fileStem } from '../../core/text/words.ts';
import { titleOf } from '../state/drafts.ts';
import { isPlaceholder } from '../state/example.ts';
import { workerFor } from '../state/jobs.ts';
import { evidenceJob, suggestJob } from '../state/log-jobs.ts';
import { snapshotOf } from '../state/snapshot.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';

/** The example, or the emptiness that a draft began with, is no "before" for a client's site. */
function asReported(state: State): State {
  const { baseline, text } = state.draft;
  const before = isPlaceholder(baseline) ? { ...baseline, text } : baseline;
  return { ...state, draft: { ...state.draft, agent: REPORT_CRAWLER, baseline: before } };
}

async function listDigestOf(state: State): Promise<ListDigest | null> {
  const { loaded } = state.list;
  if (!loaded?.contents.size) return null;
  return loaded.worker.run((jobs) =>
    jobs.digest(snapshotOf(state), resolveCrawler(REPORT_CRAWLER)),
  );
}

/** The same jobs as the Logs tab runs. */
async function logDigestOf(workbench: Workbench, state: State): Promise<LogDigest | null> {
  const [evidence, suggestion] = [evidenceJob.inputOf(state), suggestJob.inputOf(state)];
  if (!evidence || !suggestion) return null;
  const [{ accounts, listsDate }] = evidence;
  return {
    accounts,
    listsDate,
    evidence: await evidenceJob.run(workbench, ...evidence),
    suggestions: (await suggestJob.run(workbench, ...suggestion)).suggestions ?? [],
  };
}

export async function saveReport(workbench: Workbench, format: ReportFormat): Promise<void> {
  const state = asReported(workbench.getState());
  const { draft, file } = state;
  const list = await listDigestOf(state);
  const subject = {
    name: hostOf(siteOf(draft, file)?.origin ?? '') || list?.host || titleOf(draft),
    time: workbench.clock.now(),
    checks: draft.checks,
    list,
    logs: await logDigestOf(workbench, state),
  };
  const report = await workerFor(workbench, workbench.getState().list.loaded).run((jobs) =>
    jobs.report(snapshotOf(state), subject),
  );
  const { extension, type, render } = REPORT_FORMATS[format];
  workbench.device.saveFile(
    `${fileStem(subject.name)}.robots-report.${extension}`,
    render(report),
    `${type};charset=utf-8`,
  );
}
