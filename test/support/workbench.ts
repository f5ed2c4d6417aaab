import { IDBFactory } from 'fake-indexeddb';
import { followFiles } from '../../src/app/commands/file-sync.ts';
import { Database } from '../../src/app/persistence/database.ts';
import { ListStore } from '../../src/app/persistence/list-store.ts';
import { takeText } from '../../src/app/state/history.ts';
import { startSaving } from '../../src/app/state/saving.ts';
import { createWorkbench } from '../../src/app/state/workbench.ts';
import { AnalysisJobs } from '../../src/app/workers/analysis.ts';
import { ListJobs } from '../../src/app/workers/list.ts';
import { LogJobs } from '../../src/app/workers/logs.ts';
import { SiteJobs } from '../../src/app/workers/site.ts';
import { applyEdits } from '../../src/core/robots/syntax/text-edit.ts';
import { parse } from '../../src/index.ts';
import 'fake-indexeddb/auto';

/** As in a browser, the entries are the object's own keys. */
function webStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
  });
}

const inThisThread = (jobs) => ({ run: async (job) => job(jobs), stop() {} });

/** Keeps the text and its undo steps, as the editor on the page does. */
function plainEditor(workbench) {
  const steps = [];
  const text = () => workbench.getState().file.text;
  function replaceAll(next, companion) {
    steps.push([text(), companion]);
    takeText(workbench, parse(next));
    companion?.apply();
  }
  return {
    replaceAll,
    apply: (...rounds) => replaceAll(rounds.reduce(applyEdits, text())),
    undo() {
      const [previous, companion] = steps.pop();
      takeText(workbench, parse(previous));
      companion?.revert();
    },
    scrollTo() {},
    centreOn() {},
    goTo() {},
  };
}

/** A browser profile with empty storage. Its tabs share that storage and a clock that tests move. */
export function createProfile() {
  globalThis.indexedDB = new IDBFactory();
  const [local, listeners, timers] = [webStorage(), new Set(), new Set()];
  let now = Date.UTC(2026, 0);
  const clock = {
    now: () => now,
    after(milliseconds, run) {
      const timer = { at: now + milliseconds, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const profile = {
    local,
    savedFiles: [],
    carriesNews: true,
    /** Moves the clock on, and lets the database finish what that starts. */
    async wait(milliseconds = 1000) {
      now += milliseconds;
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.run();
      for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
    },
    /** A workbench that has read nothing yet. */
    create(session = webStorage()) {
      const own = [];
      listeners.add(own);
      const tell = (id) =>
        listeners.forEach(
          (tab) => profile.carriesNews && tab !== own && tab.forEach((onSaved) => onSaved(id)),
        );
      const workbench = createWorkbench({
        clock,
        storage: {
          database: new Database(clock),
          lists: new ListStore(clock),
          logs: new ListStore(clock, 'logs'),
          local: () => local,
          session: () => session,
          otherTabs: { tell, listen: (onSaved) => own.push(onSaved) },
        },
        workers: {
          analysis: inThisThread(new AnalysisJobs()),
          comparison: inThisThread(new AnalysisJobs()),
          startLogs: () => inThisThread(new LogJobs()),
          startSite: () => inThisThread(new SiteJobs()),
          startList: () => inThisThread(new ListJobs()),
        },
        device: { saveFile: (name, content) => profile.savedFiles.push({ name, content }) },
      });
      workbench.editor = plainEditor(workbench);
      return workbench;
    },
    async openTab(session) {
      const workbench = profile.create(session);
      await startSaving(workbench);
      followFiles(workbench);
      return workbench;
    },
  };
  return profile;
}
