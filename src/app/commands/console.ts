import {
  CONSOLE_CODES,
  INTENDED_CODES,
  type ConsoleGroup,
} from '../../core/problems/console-triage.ts';
import { INTENDED, silencerFor } from '../../core/problems/silencers.ts';
import { changeDraft } from '../state/drafts.ts';
import type { Workbench } from '../state/workbench.ts';
import { takeAdvice } from './edits.ts';

/** Whether a rule's URLs should be in Google. No is the same as "This is intended", and so a comment in the file. */
export async function answerForRule(
  workbench: Workbench,
  { rule, line, mark = CONSOLE_CODES.blocked }: ConsoleGroup,
  isWanted: boolean,
): Promise<void> {
  if (line === null) return;
  const { draft, file } = workbench.getState();
  const others = (draft.wantedRules ?? []).filter((each) => each !== rule);
  const isMarked = (isWanted ? INTENDED_CODES : [mark]).some((code) =>
    silencerFor(file, line, code),
  );
  changeDraft(workbench, { wantedRules: isWanted ? [...others, rule] : others });
  if (isWanted !== isMarked) return;
  await takeAdvice(
    workbench,
    isWanted
      ? { title: 'Remove the mark', request: { kind: 'unmark', codes: INTENDED_CODES, line } }
      : { title: INTENDED, request: { kind: 'mark', code: mark, lines: [line] } },
  );
}
