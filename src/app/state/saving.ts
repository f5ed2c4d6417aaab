import { count } from '../../core/base/text/words.ts';
import { recover } from '../persistence/recover.ts';
import { openDraft, undeletedDrafts } from './drafts.ts';
import { fail } from './notices.ts';
import { takeStored } from './other-tabs.ts';
import type { Workbench } from './workbench.ts';

/** In sessionStorage, so that each tab comes back to its own draft, and in localStorage for a new tab. */
const CURRENT_KEY = 'robots-workbench.current';

function inWebStores<Result>({ storage }: Workbench, work: (store: Storage) => Result): Result[] {
  return [storage.session, storage.local].flatMap((store) => {
    try {
      return [work(store())];
    } catch {
      return [];
    }
  });
}

/** Adds the stored drafts to those that this tab has, and opens the last one viewed in place of the example. */
async function loadDrafts(workbench: Workbench): Promise<void> {
  const { storage, stamper, clock } = workbench;
  const { drafts, setAside, isFailing } = await recover(storage, stamper, clock);
  workbench.setState(({ draft, otherDrafts }) => ({
    otherDrafts: new Map([
      ...drafts.filter(({ id }) => id !== draft.id).map((stored) => [stored.id, stored] as const),
      ...otherDrafts,
    ]),
    setAside,
    isSavingFailing: isFailing,
  }));
  const candidates = undeletedDrafts(workbench.getState());
  const [last = candidates[0]] = inWebStores(workbench, (store) =>
    store.getItem(CURRENT_KEY),
  ).flatMap((lastId) => candidates.filter(({ id }) => id === lastId));
  if (last && !workbench.getState().isDraftKept) openDraft(workbench, last);
  if (setAside.length > 0) {
    fail(
      workbench,
      `${count(setAside.length, 'saved draft')} could not be read. Nothing was overwritten: you can download the data from the list of drafts.`,
    );
  }
}

/** The page starts without a storage that is slow, and takes its drafts in when it answers. */
async function awaitStorage(workbench: Workbench): Promise<void> {
  workbench.setState({ isStorageLate: true });
  if (await workbench.storage.database.opens()) {
    await loadDrafts(workbench);
    workbench.writer.secure();
  }
  workbench.setState({ isStorageLate: false });
}

/** Opens the draft that was last in use, and from then on follows the other tabs. */
export async function startSaving(workbench: Workbench): Promise<void> {
  workbench.subscribe(({ draft, isDraftKept }, previous) => {
    if (isDraftKept && (draft.id !== previous.draft.id || !previous.isDraftKept))
      inWebStores(workbench, (store) => store.setItem(CURRENT_KEY, draft.id));
  });
  await loadDrafts(workbench);
  if (workbench.getState().isSavingFailing) void awaitStorage(workbench);
  workbench.storage.otherTabs.listen((id) => void takeStored(workbench, id));
}
