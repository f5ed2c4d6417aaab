import { code, explanationOf, say, sentences, type Message } from '../../core/base/text/message.ts';
import { clip, count, formatNumber, list } from '../../core/base/text/words.ts';
import {
  describeBadCheckUrl,
  MAX_CHECKS,
  mergeChecks,
  type Check,
} from '../../core/effects/checks.ts';
import { describeSlip } from '../../core/effects/phrases.ts';
import { isKnown, nameOf } from '../../core/robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../core/robots/crawlers/find.ts';
import { readNames, splitNames } from '../../core/robots/crawlers/mistakes.ts';
import { siteOf } from '../../core/robots/match/site.ts';
import { hostOf, meantUrl } from '../../core/robots/match/url.ts';
import { testedAgent } from '../state/answer.ts';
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

function describeReplaced(replaced: Check[]): Message {
  const [first] = replaced;
  if (!first) return 'Checks run on every edit.';
  if (replaced.length > 1)
    return `This replaces ${count(replaced.length, 'check')} that expected the opposite.`;
  const agents = list(first.agents.map((agent) => clip(agent, 40)));
  return say`This replaces the check that ${code(clip(first.url))} must be ${first.expect} for ${agents}.`;
}

export function addChecks(workbench: Workbench, added: Check[]): void {
  // Stored, such a check would make the whole draft unreadable.
  if (
    added.some(({ agents }) => agents.length === 0 || agents.some((agent) => agent.trim() === ''))
  ) {
    return fail(workbench, 'This is not a valid user-agent, so no check was added.');
  }
  const slip = describeSlip([...new Set(added.flatMap(({ agents }) => agents))].flatMap(readNames));
  if (slip) return fail(workbench, say`${slip} No check was added.`);
  const { draft, file } = workbench.getState();
  const site = siteOf(draft, file);
  const replaced: Check[] = [];
  const host = site ? hostOf(site.origin) : undefined;
  const checks = mergeChecks(draft.checks, added, host, (old) => replaced.push(old));
  if (checks.length > MAX_CHECKS) {
    const limit = formatNumber(MAX_CHECKS);
    return fail(workbench, `A draft holds up to ${limit} checks, so these were not added.`);
  }
  const message = sentences(`Kept ${count(added.length, 'check')}.`, describeReplaced(replaced));
  setChecks(workbench, checks, message);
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
  const url = meantUrl(draft.url);
  const fault = describeBadCheckUrl(url);
  if (fault) return fail(workbench, `${fault} No check was added.`);
  const expect = answer.explanation.verdict.allowed ? 'allowed' : 'blocked';
  addChecks(workbench, [{ url, agents: agentsIn(testedAgent(draft.agent)), expect }]);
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
      rows.map(({ url, allowed, agent }) => ({
        url,
        agents: agentsIn(
          agent ?? (testedAgent(workbench.getState().draft.agent) || nameOf(view.crawler)),
        ),
        expect: expect === 'current' ? (allowed ? 'allowed' : 'blocked') : expect,
      })),
    );
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}
