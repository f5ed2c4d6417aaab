import { parse } from '../../core/robots/syntax/parse.ts';
import { platformRules, startingFile, type Answers } from '../../core/advice/templates/guided.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import { changeDraft, openDraft } from '../state/drafts.ts';
import { notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { startFromText } from './drafts.ts';
import { exportDraft } from './export-draft.ts';
import { liveBaseline } from './live-file.ts';

/** Opens the file that the answers wrote, and goes on to put it on the site. */
export async function finishGuidedStart(
  workbench: Workbench,
  answers: Answers,
  text: string,
): Promise<void> {
  const { origin, platform, live } = answers;
  const { draft } = workbench.getState();
  notify(workbench, null);
  // The empty draft of a site with no file keeps its check of that site.
  if (draft.site === origin && draft.text.trim() === '') {
    changeDraft(workbench, { file: parse(text) });
    openDraft(workbench, workbench.getState().draft);
  } else startFromText(workbench, hostOf(origin) || 'New draft', text, '', origin || undefined);
  const label = platformRules(answers).defaults
    ? `${platform.name}’s default rules`
    : 'a file with no rules';
  changeDraft(workbench, {
    platform: platform.id,
    baseline: live
      ? { ...workbench.getState().draft.baseline, ...liveBaseline(origin, live.text) }
      : { text: startingFile(answers), label, isLive: false },
  });
  await exportDraft(workbench, 'install');
}
