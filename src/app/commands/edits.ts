import type { AdviceRequest } from '../../core/advice/advise.ts';
import type { Preview } from '../../core/advice/preview.ts';
import { explanationOf, say } from '../../core/base/text/message.ts';
import { clip } from '../../core/base/text/words.ts';
import { keepVersion } from '../state/history.ts';
import { runShared } from '../state/job.ts';
import { adviceJob } from '../state/jobs.ts';
import { fail, inform, notify, warn } from '../state/notices.ts';
import type { Offer } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { scrollToDecidingLine } from './view.ts';

const REPAIRS: AdviceRequest['kind'][] = ['fix', 'fix-each', 'silence', 'safe-fixes', 'tidy'];

const DONE: Partial<Record<AdviceRequest['kind'], string>> = {
  fix: 'The fix is applied.',
  'fix-each': 'The fixes are applied.',
  'safe-fixes': 'The safe fixes are applied.',
  silence: 'This is now marked as intended.',
  mark: 'This is now marked as intended.',
  unmark: 'This is no longer marked as intended.',
  tidy: 'The file is tidied.',
  sitemap: 'The sitemap is added.',
  'crawl-delay': 'The delay is set.',
  'ai-policy': 'Your AI policy is set.',
  replace: 'The earlier file is restored.',
};

function describeDone(request: AdviceRequest): string {
  if (request.kind === 'allow' || request.kind === 'disallow')
    return `${request.path === undefined ? 'These URLs are' : 'This URL is'} now ${request.kind === 'allow' ? 'allowed' : 'blocked'}.`;
  if (request.kind !== 'block' && request.kind !== 'unblock')
    return DONE[request.kind] ?? 'The rules are changed.';
  const who =
    'purpose' in request
      ? 'These crawlers are'
      : `${clip('agent' in request ? request.agent : request.token, 40)} is`;
  return `${who} ${request.kind === 'block' ? 'now' : 'no longer'} blocked.`;
}

/** Every edit of ours goes through here, as one undo step. One made for another text is never applied. */
export function applyEdit(
  workbench: Workbench,
  { request }: Offer,
  { before, changes }: Preview,
): void {
  if (workbench.getState().file.text !== before) {
    return warn(workbench, 'The text changed in the meantime, so nothing was done. Try again.');
  }
  if (request.kind === 'tidy') keepVersion(workbench, 'Before Tidy');
  workbench.editor?.apply(...changes);
  if (workbench.getState().file.text !== before)
    notify(workbench, { tone: 'info', message: describeDone(request), undoable: true });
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
