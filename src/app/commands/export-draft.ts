import { present, type Message } from '../../core/base/text/message.ts';
import { count } from '../../core/base/text/words.ts';
import { concernsOf } from '../../core/problems/result.ts';
import { findCdnBlock } from '../../core/robots/syntax/cdn-block.ts';
import { toUploadText } from '../../core/robots/syntax/text-edit.ts';
import { keepVersion } from '../state/history.ts';
import { runShared } from '../state/job.ts';
import { auditJob } from '../state/jobs.ts';
import { inform } from '../state/notices.ts';
import { isRestoringLogs, type LastCheck } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { whenRead } from './loading.ts';

/** The page's own audit, of the text as it is now. */
async function concernsAbout(workbench: Workbench, way: LastCheck['way']): Promise<Message[]> {
  const state = workbench.getState();
  const input = auditJob.inputOf(state);
  const cdn = way !== 'install' && findCdnBlock(state.file);
  return present([
    ...(input ? concernsOf(await runShared(workbench, auditJob.run, input)) : []),
    cdn &&
      `The first ${count(cdn.lastLine, 'line')} come from ${cdn.provider}, and do not belong in your site’s own file. “Add to my site” leaves them out.`,
  ]);
}

/** Hands the text over, with no more questions. */
export async function finishExport(
  workbench: Workbench,
  { way, text }: Omit<LastCheck, 'concerns'>,
): Promise<void> {
  workbench.setState({ lastCheck: null });
  if (way === 'install') return workbench.setState({ dialog: { kind: 'install', text } });
  // Offline, this code may be missing, and the download has to work all the same.
  const advice = await import('./next-step.ts').catch(() => null);
  workbench.device.saveFile('robots.txt', text, 'text/plain;charset=utf-8');
  keepVersion(workbench, 'Downloaded');
  if (advice) advice.tellNextStep(workbench, () => void exportDraft(workbench, 'install'));
  else inform(workbench, 'Downloaded.');
}

/** Every way out passes the last check, which is silent when all is well. */
export async function exportDraft(workbench: Workbench, way: LastCheck['way']): Promise<void> {
  // Saved logs can show an error, and take only a moment to come back.
  if (isRestoringLogs(workbench.getState()) && !(await whenRead(workbench, isRestoringLogs)))
    return;
  const text = toUploadText(workbench.getState().file.text);
  const concerns = await concernsAbout(workbench, way).catch(() => [
    'The file could not be checked. Reload the page to try again.',
  ]);
  if (concerns.length > 0) workbench.setState({ lastCheck: { way, text, concerns } });
  else await finishExport(workbench, { way, text });
}
