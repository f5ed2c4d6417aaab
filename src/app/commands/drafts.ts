import { unusedName, when } from '../../core/base/text/words.ts';
import type { Case, Version } from '../../core/documents/stored/case.ts';
import type { CaseWithHistory } from '../../core/documents/stored/case-file.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { siteCheckName } from '../../core/evidence/site/site-check.ts';
import { kindOfNonRobots } from '../../core/robots/syntax/content-kind.ts';
import type { SetAside } from '../persistence/recover.ts';
import type { NewDraft } from '../persistence/stamper.ts';
import { findDraft, openDraft, remember, undeletedDrafts, updateDraft } from '../state/drafts.ts';
import { EXAMPLE, isExample, NO_ORIGINAL } from '../state/example.ts';
import { keepVersion } from '../state/history.ts';
import { notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { asRestored } from './baseline.ts';
import { editFiles } from './file-sync.ts';
import { showEditor } from './view.ts';

/** A baseline that is no robots.txt moves to the history, and the label of its successor says why. */
function withUsableBaseline(
  content: NewDraft,
  history: Version[],
  now: number,
): [NewDraft, Version[]] {
  const { text, baseline } = content;
  const kind = kindOfNonRobots(baseline.text);
  if (kind === null) return [content, history];
  const label = `an empty file, because ${baseline.label} is ${kind}`;
  const at = Math.max(now, (history[0]?.at ?? 0) + 1);
  const refused = { at, label: `Was compared with: ${baseline.label}`, text: baseline.text };
  return [
    { ...content, baseline: { text: '', label, isLive: false } },
    baseline.text === text ? history : [refused, ...history],
  ];
}

/** Adds a draft to the list, under a name of its own. */
export function addDraft(
  workbench: Workbench,
  given: NewDraft,
  givenHistory: Version[] = [],
): StoredDraft {
  const [content, history] = withUsableBaseline(given, givenHistory, workbench.clock.now());
  const name = unusedName(content.name, undeletedDrafts(workbench.getState()));
  const draft = workbench.stamper.newDraft({ ...content, name });
  workbench.writer.queue(draft, null, history.toReversed());
  remember(workbench, draft);
  return draft;
}

/** Opens a new draft. The one before stays in the list. Only a link or a case file brings a history. */
export function startDraft(workbench: Workbench, content: Case, receivedHistory?: Version[]): void {
  const isReceived = receivedHistory !== undefined;
  openDraft(workbench, addDraft(workbench, { ...content, isReceived }, receivedHistory));
}

/** For a link or a case file. Its site check joins the URL list, as the user's own would. */
export function startFromCase(
  workbench: Workbench,
  { history, siteCheck, ...content }: CaseWithHistory,
): void {
  startDraft(workbench, content, history);
  if (!siteCheck) return;
  const added = [new File([JSON.stringify(siteCheck)], siteCheckName(content.site ?? ''))];
  void editFiles(workbench, 'list', workbench.getState().draft.id, { added });
}

/** Lets a draft from a link or a case file test its host's URLs in the lists of other drafts. */
export function acceptDraft(workbench: Workbench, id: string): void {
  updateDraft(workbench, id, { isReceived: false });
}

export function duplicateDraft(workbench: Workbench): void {
  const copy = addDraft(workbench, workbench.getState().draft);
  workbench.setState({ copyId: copy.id });
  openDraft(workbench, copy);
}

/** A new draft with the current question. It takes over a live baseline only where it names the same site. */
export function startFromText(
  workbench: Workbench,
  name: string,
  text: string,
  label: string,
  site?: string,
): void {
  const { draft, answer } = workbench.getState();
  const isSameSite = site !== undefined && site === draft.site && draft.baseline.isLive;
  const path =
    answer.kind === 'judged' && !isExample(draft) ? answer.explanation.verdict.path : '/';
  startDraft(workbench, {
    name,
    site,
    text,
    agent: draft.agent,
    url: (site ?? '') + path,
    baseline: isSameSite ? draft.baseline : { text, label, isLive: false },
    checks: [],
  });
}

export function startEmpty(workbench: Workbench): void {
  notify(workbench, null);
  startFromText(workbench, 'New draft', '', NO_ORIGINAL.label);
  showEditor(workbench);
}

export function startFromTemplate(workbench: Workbench, name: string, text: string): void {
  const { draft: previous, isDraftKept } = workbench.getState();
  startFromText(workbench, name, text, 'the template');
  const goBack = (): void =>
    openDraft(workbench, findDraft(workbench.getState(), previous.id) ?? previous, isDraftKept);
  notify(workbench, {
    tone: 'info',
    message: `The template opened as a new draft. “${previous.name}” is as you left it.`,
    action: { label: 'Go back', run: goBack },
  });
}

export function deleteDraft(workbench: Workbench, id: string): void {
  updateDraft(workbench, id, { deletedAt: workbench.clock.now() });
  const state = workbench.getState();
  if (id !== state.draft.id) return;
  const [next] = undeletedDrafts(state);
  openDraft(workbench, next ?? workbench.stamper.newDraft(EXAMPLE), next !== undefined);
}

export function restoreVersion(workbench: Workbench, version: Version): void {
  const { baseline } = workbench.getState().draft;
  keepVersion(workbench, 'Before a restore');
  workbench.editor?.replaceAll(version.text, asRestored(workbench, version));
  const isRebased = workbench.getState().draft.baseline !== baseline;
  notify(workbench, {
    tone: 'info',
    message: `Restored the version of ${when(version.at)}.${isRebased ? ` Changes are now compared with it, not with ${baseline.label}.` : ''}`,
    undoable: true,
  });
}

export async function discardSetAside(workbench: Workbench, record: SetAside): Promise<void> {
  await record.discard();
  workbench.setState(({ setAside }) => ({
    setAside: setAside.filter((other) => other !== record),
  }));
}
