import { code, say, type Message } from '../../core/base/text/message.ts';
import { concernsOf } from '../../core/problems/result.ts';
import { toUploadText } from '../../core/robots/syntax/text-edit.ts';
import { keepVersion } from '../state/history.ts';
import { runShared } from '../state/job.ts';
import { auditJob } from '../state/jobs.ts';
import { fail, notify } from '../state/notices.ts';
import { isRestoringLogs, type LastCheck } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { whenRead } from './loading.ts';
import { showUploadCheck } from './view.ts';

/** The name of the platform whose own file the text adds to. */
async function platformOf(text: string): Promise<string | undefined> {
  const { platformDraftOf } = await import('../../core/advice/templates/guided.ts');
  return platformDraftOf(text)?.platform.name;
}

/** The page's own audit, of the text as it is now. */
async function concernsAbout(workbench: Workbench, way: LastCheck['way']): Promise<Message[]> {
  const state = workbench.getState();
  const input = auditJob.inputOf(state);
  if (!input) return [];
  const concerns = concernsOf(await runShared(workbench, auditJob.run, input));
  const platform = way === 'download' && (await platformOf(state.file.text));
  if (!platform) return concerns;
  return [
    `Do not upload this file in place of ${platform}’s own robots.txt: you would lose its rules. Follow Share > Install steps instead.`,
    ...concerns,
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
    const platform = await platformOf(text).catch(() => null);
    workbench.device.saveFile('robots.txt', text, 'text/plain;charset=utf-8');
    keepVersion(workbench, 'Downloaded');
    const message = platform
      ? `Downloaded. To add it in ${platform}, see Share > Install steps.`
      : say`Downloaded. Upload it to your site’s root folder as ${code('robots.txt')}, in lower case.`;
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
