import { WHOLE_LIST, type Filter } from '../../core/evidence/lists/query.ts';
import { changeDraft } from '../state/drafts.ts';
import type { TabName } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';

/** Changes the question in the test panel. */
export function askAbout(workbench: Workbench, question: { agent?: string; url?: string }): void {
  changeDraft(workbench, question);
}

export function showTab(workbench: Workbench, tab: TabName): void {
  workbench.setState({ tab, pane: 'tools' });
}

export function showConsole(workbench: Workbench, showsConsole = true): void {
  workbench.setState({ showsConsole, tab: 'overview', pane: 'tools' });
}

export function showUploadCheck(workbench: Workbench): void {
  workbench.setState({ dialog: { kind: 'upload' } });
}

export function showGuidedStart(workbench: Workbench): void {
  workbench.setState({ dialog: { kind: 'guided' } });
}

export function showEditor(workbench: Workbench): void {
  workbench.setState({ pane: 'editor', isWide: false });
}

/** `centreOn` is for after an edit, which moves the text and may shrink the editor with its problems. */
export function scrollToDecidingLine(workbench: Workbench, how: 'scrollTo' | 'centreOn'): void {
  const { answer } = workbench.getState();
  const line = answer.kind === 'judged' ? answer.explanation.verdict.line : null;
  if (line !== null) workbench.editor?.[how](line);
}

/** For when the editor has shrunk: the cursor if the user is typing there, or else the deciding line. */
export function keepWorkInView(workbench: Workbench): void {
  if (!workbench.editor?.scrollToCursor()) scrollToDecidingLine(workbench, 'scrollTo');
}

export function showUrls(workbench: Workbench, filter: Filter): void {
  workbench.setState(({ list }) => ({ list: { ...list, query: { ...WHOLE_LIST, filter } } }));
  showTab(workbench, 'urlList');
}
