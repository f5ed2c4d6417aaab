import { keepDraft, updateDraft } from '../state/drafts.ts';
import { inform, notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { RANGES_PREFIX } from '../workers/files.ts';
import { editFiles, removeFiles } from './file-sync.ts';
import { isOpen } from './loading.ts';
import { showTab } from './view.ts';

export async function addLogFiles(workbench: Workbench, added: File[]): Promise<void> {
  showTab(workbench, 'logs');
  const { notice } = workbench.getState();
  // What was said of the last files would read as news of these. A warning or an offer still holds.
  if (notice?.tone === 'info' && !notice.action && !notice.undoable) notify(workbench, null);
  const draftId = keepDraft(workbench);
  if (!(await editFiles(workbench, 'logs', draftId, { added }))) return;
  const message = workbench.getState().logs.loaded?.contents.notice;
  if (message && isOpen(workbench, draftId)) inform(workbench, message);
}

/** No address is kept, so they cannot be checked against the logs that are already read. */
export async function addAddressFiles(workbench: Workbench, files: File[]): Promise<void> {
  const added = files.map((file) => new File([file], RANGES_PREFIX + file.name));
  if (!(await editFiles(workbench, 'logs', keepDraft(workbench), { added, replacesByName: true })))
    return;
  inform(workbench, 'The IP ranges are saved. Add a log again to check it against them.');
}

export function removeLogFile(workbench: Workbench, file: File): Promise<void> {
  return removeFiles(workbench, 'logs', file.name, [file]);
}

/** Whether a URL pattern's URLs are separate pages. Undefined takes the answer back. */
export function answerForPattern(workbench: Workbench, label: string, areSeparate?: boolean): void {
  const others = Object.entries(workbench.getState().draft.patternAnswers ?? {}).filter(
    ([each]) => each !== label,
  );
  const own = areSeparate === undefined ? {} : { [label]: areSeparate };
  const patternAnswers = { ...Object.fromEntries(others), ...own };
  updateDraft(workbench, workbench.getState().draft.id, { patternAnswers });
}
