import { create } from 'zustand';
import { parse } from '../engine/parse.ts';
import { readDraft, writeDraft } from '../formats/first-draft.ts';
import { fail } from './notices.ts';
import { setInputs, useWorkbench } from './workbench.ts';

const KEY = 'robots-workbench.draft';
const PAUSE_MS = 400;

export const useSaving = create<{ status: 'saved' | 'failing' }>(() => ({ status: 'saved' }));

function save(): void {
  const { file, agent, url, baseline, checks } = useWorkbench.getState();
  try {
    localStorage.setItem(KEY, writeDraft({ text: file.text, agent, url, baseline, checks }));
    useSaving.setState({ status: 'saved' });
  } catch {
    useSaving.setState({ status: 'failing' });
  }
}

function restore(): void {
  const saved = localStorage.getItem(KEY);
  if (saved === null) return;
  try {
    const { text, agent, url, baseline, checks } = readDraft(saved);
    useWorkbench.setState({
      checks,
      baseline: baseline ?? { text, label: 'the saved draft', isLive: false },
    });
    setInputs({ file: parse(text), agent, url });
  } catch {
    localStorage.setItem(`${KEY}.unreadable`, saved);
    fail('The saved draft could not be read. It is kept in this browser’s storage.');
  }
}

/** Restores the saved draft, then saves whenever typing pauses or the page is left. */
export function startSaving(): void {
  try {
    restore();
    save();
  } catch {
    useSaving.setState({ status: 'failing' });
    return;
  }
  let timer: number | undefined;
  const flush = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save();
  };
  useWorkbench.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(flush, PAUSE_MS);
  });
  addEventListener('pagehide', flush);
  document.addEventListener('visibilitychange', flush);
}
