import { checkFileSize } from '../../core/base/limits.ts';
import { byteLength } from '../../core/base/text/encoding.ts';
import { explanationOf, sentences } from '../../core/base/text/message.ts';
import { when } from '../../core/base/text/words.ts';
import type { Baseline, Version } from '../../core/documents/stored/case.ts';
import { originOf } from '../../core/robots/match/site.ts';
import { checkIsRobotsTxt, kindOfNonRobots } from '../../core/robots/syntax/content-kind.ts';
import type { Companion } from '../editor/companions.ts';
import { changeDraft, updateDraft } from '../state/drafts.ts';
import { EXAMPLE, isExample, isPlaceholder } from '../state/example.ts';
import { addVersion } from '../state/history.ts';
import { fail, notify, type Notice } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { scrollToDecidingLine, showTab } from './view.ts';

/** The baseline before goes into the history, and can be had back at once. Throws where the text is no robots.txt. */
export function setLiveFile(
  workbench: Workbench,
  changes: Pick<Baseline, 'text' | 'label' | 'liveState'> & { site?: string },
  notice: Notice = { tone: 'info', message: '' },
): void {
  const { id, baseline, site, text: draftText } = workbench.getState().draft;
  const { text, label, liveState } = changes;
  checkIsRobotsTxt(text);
  // While it is the draft's text too, it goes into the history with the next edit.
  if (baseline.text === draftText) workbench.historyMark.isDue = true;
  else if (!isPlaceholder(baseline) && baseline.text !== text)
    addVersion(workbench, `Was compared with: ${baseline.label}`, baseline.text);
  changeDraft(workbench, {
    baseline: { text, label, isLive: true, liveState },
    site: changes.site ?? site,
  });
  notify(workbench, {
    tone: notice.tone,
    message: sentences(notice.message, `Your draft is now compared with ${label}.`),
    action: { label: 'Undo', run: () => updateDraft(workbench, id, { baseline, site }) },
  });
}

/** Throws where the text is too large, or is no robots.txt. */
export function setOwnLiveFile(workbench: Workbench, text: string): void {
  checkFileSize('That text', byteLength(text));
  // An empty box may be a paste that missed, so the label says what was taken.
  const label = `the ${text.trim() === '' ? 'empty ' : ''}live file that you set`;
  const { site } = workbench.getState().draft;
  setLiveFile(workbench, {
    text,
    label,
    liveState: site ? { site, at: workbench.clock.now() } : undefined,
  });
}

export function compareWithVersion(workbench: Workbench, { at, text }: Version): void {
  try {
    setLiveFile(workbench, { text, label: `the version of ${when(at)}` });
    showTab(workbench, 'changes');
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}

/** Sets a baseline along with an edit, unless the user has set another by the time of an undo or redo. */
function withBaseline(workbench: Workbench, offered: Baseline | null): Companion {
  // The verdict's caution names the cause, since such a text is the draft's too.
  const next = offered && kindOfNonRobots(offered.text) === null ? offered : null;
  const previous = workbench.getState().draft.baseline;
  function setBaseline(baseline: Baseline): void {
    if (next && !workbench.getState().draft.baseline.isLive) changeDraft(workbench, { baseline });
    scrollToDecidingLine(workbench, 'centreOn');
  }
  return { apply: () => setBaseline(next ?? previous), revert: () => setBaseline(previous) };
}

/** What goes with a whole new text. It becomes the baseline only of a draft that has none to speak of. */
export function asNewFile(workbench: Workbench, text: string, label: string): Companion {
  const isFirst = isPlaceholder(workbench.getState().draft.baseline);
  const since = workbench.historyMark.at;
  const baseline = withBaseline(workbench, isFirst ? { text, label, isLive: false, since } : null);
  if (workbench.getState().draft.url !== EXAMPLE.url || isExample({ text })) return baseline;
  // The example's URL says nothing of a real site, so the home page is tested in its place.
  function swapUrl(from: string, to: string): void {
    if (workbench.getState().draft.url === from) changeDraft(workbench, { url: to });
  }
  return {
    apply(): void {
      swapUrl(EXAMPLE.url, '/');
      baseline.apply();
    },
    revert(): void {
      swapUrl('/', EXAMPLE.url);
      baseline.revert();
    },
  };
}

/** A baseline that came with a later paste goes with it. */
export function asRestored(workbench: Workbench, { at, text }: Version): Companion {
  const { since = 0 } = workbench.getState().draft.baseline;
  const label = `the version of ${when(at)}`;
  return withBaseline(workbench, at <= since ? { text, label, isLive: false } : null);
}

export function setSite(workbench: Workbench, typed: string): void {
  changeDraft(workbench, { site: typed.trim() === '' ? undefined : originOf(typed) });
}

export function markStaging(workbench: Workbench, host: string, isStaging: boolean): void {
  const others = (workbench.getState().draft.staging ?? []).filter((other) => other !== host);
  changeDraft(workbench, { staging: isStaging ? [...others, host] : others });
}
