import type { Preview } from '../../core/advice/preview.ts';
import type { EditRequest } from '../../core/advice/requests.ts';
import { explanationOf, say } from '../../core/text/message.ts';
import { keepVersion } from '../state/history.ts';
import { editJob } from '../state/jobs.ts';
import { fail, notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { scrollToDecidingLine } from './view.ts';

/** Every edit of ours goes through here, as one undo step. One made for another text is never applied. */
export function applyEdit(workbench: Workbench, { before, changes, effect }: Preview): void {
  if (workbench.getState().file.text !== before) {
    const message = 'The text changed in the meantime, so nothing was done. Try again.';
    return notify(workbench, { tone: 'warning', message });
  }
  workbench.editor?.apply(...changes);
  if (workbench.getState().file.text !== before)
    notify(workbench, { tone: 'info', message: effect, undoable: true });
}

/** The offer comes again for as long as there is more to undo. */
export function undoEdit(workbench: Workbench): void {
  workbench.editor?.undo();
  notify(workbench, { tone: 'info', message: 'Undone.', undoable: workbench.editor?.canUndo() });
}

/** Makes an edit that does only what was asked. Returns false where the user has to see it first. */
export async function editAtOnce(workbench: Workbench, request: EditRequest): Promise<boolean> {
  try {
    const plan = await editJob.run(workbench, workbench.getState().file.text, request);
    if ('refusal' in plan)
      notify(workbench, { tone: 'warning', message: say`Nothing was changed. ${plan.refusal}` });
    else if (plan.cautions.length > 0) return false;
    else applyEdit(workbench, plan);
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
  return true;
}

/** A repair is no new subject, so the deciding line stays in view. */
export function applyRepair(workbench: Workbench, preview: Preview): void {
  applyEdit(workbench, preview);
  scrollToDecidingLine(workbench, 'centreOn');
}

export function applyTidy(workbench: Workbench, preview: Preview): void {
  keepVersion(workbench, 'Before Tidy');
  applyRepair(workbench, preview);
}
