import type { AdviceRequest } from '../../core/advice/advise.ts';
import type { Preview } from '../../core/advice/preview.ts';
import { explanationOf, say } from '../../core/base/text/message.ts';
import { keepVersion } from '../state/history.ts';
import { runShared } from '../state/job.ts';
import { adviceJob } from '../state/jobs.ts';
import { fail, inform, notify, warn } from '../state/notices.ts';
import type { Offer } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { scrollToDecidingLine } from './view.ts';

const REPAIRS: AdviceRequest['kind'][] = ['fix', 'fix-each', 'silence', 'safe-fixes', 'tidy'];

/** Every edit of ours goes through here, as one undo step. One made for another text is never applied. */
export function applyEdit(
  workbench: Workbench,
  { title, request }: Offer,
  { before, changes }: Preview,
): void {
  if (workbench.getState().file.text !== before) {
    return warn(workbench, 'The text changed in the meantime, so nothing was done. Try again.');
  }
  if (request.kind === 'tidy') keepVersion(workbench, 'Before Tidy');
  workbench.editor?.apply(...changes);
  if (workbench.getState().file.text !== before)
    notify(workbench, { tone: 'info', message: `Done: ${title}.`, undoable: true });
  // A repair is no new subject, so the deciding line stays in view.
  if (REPAIRS.includes(request.kind)) scrollToDecidingLine(workbench, 'centreOn');
}

/** Only our own edit: what came before it was the user's. */
export function undoEdit(workbench: Workbench): void {
  workbench.editor?.undo();
  inform(workbench, 'The edit is undone.');
}

export function openReview(workbench: Workbench, offer: Offer): void {
  workbench.setState({ review: offer });
}

/** Makes an edit at once where it changes nothing for any crawler, and else opens its review. */
export async function takeAdvice(workbench: Workbench, offer: Offer): Promise<void> {
  const input = adviceJob.inputOf(workbench.getState(), offer.request);
  try {
    const advice = input && (await runShared(workbench, adviceJob.run, input));
    if (advice && 'refusal' in advice) warn(workbench, say`Nothing was changed. ${advice.refusal}`);
    else if (!advice || advice.needsReview) openReview(workbench, offer);
    else applyEdit(workbench, offer, advice);
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}
