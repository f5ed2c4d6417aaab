import { MAIN_ENGINES } from '../../core/analysis/closures.ts';
import { resolveCrawler } from '../../core/crawlers/find.ts';
import { toUploadText } from '../../core/formats/upload-text.ts';
import { describeAffected, describeNewConflicts } from '../../core/lists/impact.ts';
import { code, present, say, type Message } from '../../core/text/message.ts';
import { isExample } from '../state/example.ts';
import { keepVersion } from '../state/history.ts';
import { hostDraftsOf, trialOf } from '../state/hosts.ts';
import { fail, notify } from '../state/notices.ts';
import type { LastCheck } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { showUploadCheck } from './view.ts';

/** Lost clicks and new conflicts, for the first of the main engines that has any. */
async function harmToList(workbench: Workbench, text: string): Promise<Message[]> {
  const state = workbench.getState();
  const { loaded } = state.list;
  if (!loaded) return [];
  for (const agent of MAIN_ENGINES) {
    const trial = trialOf(
      hostDraftsOf(state, loaded),
      text,
      state.draft.baseline.text,
      resolveCrawler(agent),
    );
    const impact = await loaded.worker.run((jobs) => jobs.impact(trial));
    const harm = present([
      impact.blocked?.weight &&
        say`In your URL list, ${agent} loses ${describeAffected(impact.blocked, loaded.contents.weightLabel)}.`,
      describeNewConflicts(impact),
    ]);
    if (harm.length > 0) return harm;
  }
  return [];
}

async function concernsOf(workbench: Workbench, text: string): Promise<Message[]> {
  if (isExample({ text }))
    return ['This is the example, unchanged. Its rules are not for your site.'];
  const { baseline, checks } = workbench.getState().draft;
  return [
    ...(await workbench.workers.analysis.run((jobs) => jobs.concerns(text, baseline.text, checks))),
    ...(await harmToList(workbench, text)),
  ];
}

/** Hands the text over, with no more questions. */
export async function finishExport(
  workbench: Workbench,
  { way, text }: Omit<LastCheck, 'concerns'>,
): Promise<void> {
  workbench.setState({ lastCheck: null });
  const action = { label: 'Check the upload', run: () => showUploadCheck(workbench) };
  if (way === 'download') {
    workbench.device.saveFile('robots.txt', text, 'text/plain;charset=utf-8');
    keepVersion(workbench, 'Downloaded');
    const message = say`Downloaded. Put it in the site’s root folder, named ${code('robots.txt')} in lower case. Each host and subdomain needs its own. Crawlers take about a day to notice.`;
    return notify(workbench, { tone: 'info', message, action });
  }
  try {
    await workbench.device.copyText(text);
    notify(workbench, { tone: 'info', message: 'Copied the whole file.', action });
  } catch {
    fail(
      workbench,
      'The browser would not let the page copy. Select the text in the editor and copy it there.',
    );
  }
}

/** Download and Copy alike pass the last check, which is silent when all is well. */
export async function exportDraft(workbench: Workbench, way: LastCheck['way']): Promise<void> {
  const text = toUploadText(workbench.getState().file.text);
  const concerns = await concernsOf(workbench, text).catch(() => [
    'The file could not be checked. Reload the page to try again.',
  ]);
  if (concerns.length > 0) workbench.setState({ lastCheck: { way, text, concerns } });
  else await finishExport(workbench, { way, text });
}
