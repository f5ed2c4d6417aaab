import { code, say } from '../../core/text/message.ts';
import { keepDraft } from '../state/drafts.ts';
import { notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { RANGES_PREFIX } from '../workers/files.ts';
import { editFiles } from './file-sync.ts';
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
  if (message && isOpen(workbench, draftId)) notify(workbench, { tone: 'info', message });
}

/** No address is kept, so they cannot be checked against the logs that are already read. */
export async function addAddressFiles(workbench: Workbench, files: File[]): Promise<void> {
  const added = files.map((file) => new File([file], RANGES_PREFIX + file.name));
  if (!(await editFiles(workbench, 'logs', keepDraft(workbench), { added, replacesByName: true })))
    return;
  const message = 'The IP ranges are saved. Add a log again to check it against them.';
  notify(workbench, { tone: 'info', message });
}

export async function removeLogFile(workbench: Workbench, file: File): Promise<void> {
  const { id } = workbench.getState().draft;
  // The stored file is gone once its record is replaced.
  const copy = file.arrayBuffer().then((bytes) => new File([bytes], file.name, file));
  const edit = copy.then(() => ({ removed: [file] }));
  if (!(await editFiles(workbench, 'logs', id, edit))) return;
  const undo = { added: [await copy] };
  notify(workbench, {
    tone: 'info',
    message: say`Removed ${code(file.name)} from the logs.`,
    action: { label: 'Undo', run: () => void editFiles(workbench, 'logs', id, undo) },
  });
}
