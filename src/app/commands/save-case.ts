import { explanationOf, present } from '../../core/base/text/message.ts';
import { count, fileStem, list } from '../../core/base/text/words.ts';
import { MAX_CASE_BYTES, type Case } from '../../core/documents/stored/case.ts';
import { writeCase } from '../../core/documents/stored/case-file.ts';
import { siteCheckName } from '../../core/evidence/site/site-check.ts';
import { historyOf } from '../state/history.ts';
import { EVIDENCE_NAMES, lastCheckOf } from '../state/live-site.ts';
import { fail, warn } from '../state/notices.ts';
import { isRestoringLogs, type State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';

/** The evidence of the open draft that a link, or a case file, leaves behind. */
export function leftBehind(state: State, withSiteCheck: boolean): NonNullable<Case['missing']> {
  const { draft, list, logs } = state;
  const unless = (isSent: boolean): 'not-sent' | undefined => (isSent ? undefined : 'not-sent');
  const hasList = Boolean(list.loaded?.contents.sources.length) || list.loading.has(draft.id);
  return {
    site: unless(withSiteCheck || !lastCheckOf(state)) ?? draft.missing?.site,
    list: unless(!hasList) ?? draft.missing?.list,
    logs:
      unless(!logs.loaded && !logs.loading.has(draft.id) && !isRestoringLogs(state)) ??
      draft.missing?.logs,
  };
}

/** Empty where all is sent. */
export function describeLeftBehind(missing: NonNullable<Case['missing']>): string {
  const names = (['site', 'list', 'logs'] as const).flatMap((source) =>
    missing[source] === 'not-sent' ? EVIDENCE_NAMES[source] : [],
  );
  return names.length === 0
    ? ''
    : `It leaves out your ${list(names)}, so the recipient may see fewer problems than you do.`;
}

async function siteCheckToSend(state: State): Promise<object | undefined> {
  const check = lastCheckOf(state);
  const file =
    check && state.list.loaded?.files.find(({ name }) => name === siteCheckName(check.origin));
  // Indented, it takes more room than it does here.
  return file && file.size < MAX_CASE_BYTES / 2
    ? (JSON.parse(await file.text()) as object)
    : undefined;
}

export async function saveCase(workbench: Workbench, withHistory: boolean): Promise<void> {
  const state = workbench.getState();
  const { draft } = state;
  try {
    const siteCheck = await siteCheckToSend(state);
    const missing = leftBehind(state, siteCheck !== undefined);
    const history = withHistory ? await historyOf(workbench, draft.id) : [];
    const { json, leftOut } = writeCase({ ...draft, missing }, history, siteCheck);
    workbench.device.saveFile(`${fileStem(draft.name)}.robots-case.json`, json, 'application/json');
    const cuts = present([
      missing.site === 'not-sent' && lastCheckOf(state) !== null && 'the site check',
      leftOut > 0 && `the oldest ${count(leftOut, 'version')}`,
    ]);
    if (cuts.length > 0)
      warn(workbench, `To stay within 16 MiB, the file leaves out ${list(cuts)}.`);
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}
