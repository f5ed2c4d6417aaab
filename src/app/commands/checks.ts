import { isKnown, nameOf } from '../../core/crawlers/catalogue.ts';
import { resolveCrawler } from '../../core/crawlers/find.ts';
import { readNames, splitNames } from '../../core/crawlers/mistakes.ts';
import { MAX_CHECKS, mergeChecks, type Check } from '../../core/formats/check.ts';
import { explanationOf, say, type Message } from '../../core/text/message.ts';
import { count, formatNumber } from '../../core/text/words.ts';
import { describeSlip } from '../../core/wording/names.ts';
import { changeDraft } from '../state/drafts.ts';
import type { ListView } from '../state/list-jobs.ts';
import { fail, notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';

function setChecks(workbench: Workbench, checks: Check[], message: Message): void {
  const previous = workbench.getState().draft.checks;
  changeDraft(workbench, { checks });
  const run = (): void => {
    if (workbench.getState().draft.checks === checks) changeDraft(workbench, { checks: previous });
  };
  notify(workbench, { tone: 'info', message, action: { label: 'Undo', run } });
}

export function addChecks(workbench: Workbench, added: Check[]): void {
  // Stored, such a check would make the whole draft unreadable.
  if (
    added.some(({ agents }) => agents.length === 0 || agents.some((agent) => agent.trim() === ''))
  ) {
    return fail(workbench, 'That user-agent holds no crawler’s name, so no check was added.');
  }
  const slip = describeSlip([...new Set(added.flatMap(({ agents }) => agents))].flatMap(readNames));
  if (slip) return fail(workbench, say`${slip} No check was added.`);
  const checks = mergeChecks(workbench.getState().draft.checks, added);
  if (checks.length > MAX_CHECKS)
    fail(
      workbench,
      `A draft holds up to ${formatNumber(MAX_CHECKS)} checks, so these were not added.`,
    );
  else
    setChecks(workbench, checks, `Kept ${count(added.length, 'check')}. Checks run on every edit.`);
}

/** The names to store for what a user typed. Quotes that insist on a name stay with it. */
export function agentsIn(typed: string): string[] {
  return splitNames(typed).map((name) => {
    const crawler = resolveCrawler(name);
    return /^["']/.test(name) && !isKnown(crawler) ? name : nameOf(crawler);
  });
}

export function removeChecks(workbench: Workbench, removed: Check[]): void {
  const gone = new Set(removed);
  const kept = workbench.getState().draft.checks.filter((check) => !gone.has(check));
  setChecks(workbench, kept, `Removed ${count(removed.length, 'check')}.`);
}

export function keepVerdictAsCheck(workbench: Workbench): void {
  const { answer, draft } = workbench.getState();
  if (answer.kind !== 'judged') return;
  const expect = answer.explanation.verdict.allowed ? 'allowed' : 'blocked';
  addChecks(workbench, [{ url: draft.url.trim(), agents: agentsIn(draft.agent), expect }]);
}

export type Expectation = Check['expect'] | 'current';

export async function keepRowsAsChecks(
  workbench: Workbench,
  view: ListView,
  expect: Expectation,
): Promise<void> {
  try {
    const shown = await view.loaded.worker.run((jobs) => jobs.rows(0, view.shown));
    const rows = shown.filter(({ isOwn }) => isOwn);
    if (rows.length === 0)
      return fail(workbench, 'These URLs are on other hosts, so this draft cannot check them.');
    addChecks(
      workbench,
      rows.map(({ url, allowed }) => ({
        url,
        agents: agentsIn(workbench.getState().draft.agent.trim() || nameOf(view.crawler)),
        expect: expect === 'current' ? (allowed ? 'allowed' : 'blocked') : expect,
      })),
    );
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}
