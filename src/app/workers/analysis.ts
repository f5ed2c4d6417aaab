import { memoize } from '../../core/base/memo.ts';
import type { InstallRequest } from '../../core/documents/install/install.ts';
import { describeAccess } from '../../core/effects/access/access-words.ts';
import { accessTable, withCodeAllowed, type AccessRow } from '../../core/effects/access/access.ts';
import { readAiPolicy } from '../../core/effects/access/ai-policy.ts';
import { runChecks } from '../../core/effects/checks.ts';
import { describeDisagreements } from '../../core/effects/verdict/disagreement.ts';
import { mapOfExampleSite } from '../../core/evidence/lists/site-map.ts';
import type { SiteResponse } from '../../core/evidence/site/site-response.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';
import { DraftJobs } from './drafts.ts';

const accessTableOf = memoize((file: RobotsFile) => accessTable(file));

function accessRowsOf(file: RobotsFile, isCodeAllowed: boolean): AccessRow[] {
  return isCodeAllowed ? withCodeAllowed(accessTableOf(file)) : accessTableOf(file);
}

/** The jobs that need only the file. Code that no first visit needs loads late. */
const FILE_JOBS = {
  access: (file: RobotsFile, isCodeAllowed: boolean) =>
    accessRowsOf(file, isCodeAllowed).map((row) => ({
      audience: row.audience,
      ...describeAccess(row),
    })),
  /** A row can have thousands of paths, so they reach the page only when it is opened. */
  accessRow: (file: RobotsFile, isCodeAllowed: boolean, audience: AccessRow['audience']) =>
    accessRowsOf(file, isCodeAllowed).find((row) => row.audience === audience) ?? null,
  exampleMap: mapOfExampleSite,
  disagreements: describeDisagreements,
  checks: runChecks,
  aiPolicy: readAiPolicy,
  roster: async (file: RobotsFile, path: string | null) =>
    (await import('../../core/effects/access/roster.ts')).rosterOf(file, path),
  install: async (file: RobotsFile, request: InstallRequest) =>
    (await import('../../core/documents/install/install.ts')).install(file, request),
  upload: async (file: RobotsFile, live: string, baseline: string, response?: SiteResponse) => {
    const { checkUpload } = await import('../../core/documents/upload.ts');
    return checkUpload(file, parse(live), parse(baseline), response);
  },
};

export type FileJobName = keyof typeof FILE_JOBS;

export type ArgumentsOf<Name extends FileJobName> =
  Parameters<(typeof FILE_JOBS)[Name]> extends [RobotsFile, ...infer Rest] ? Rest : never;

export type ResultOf<Name extends FileJobName> = Awaited<ReturnType<(typeof FILE_JOBS)[Name]>>;

/** The work that would hold up typing on the page's thread. */
export class AnalysisJobs extends DraftJobs {
  /** As JSON, which the page's thread takes in about half the time that it needs for objects. */
  async onFile(name: FileJobName, text: string, rest: unknown[]): Promise<string> {
    const job = FILE_JOBS[name] as (file: RobotsFile, ...rest: unknown[]) => unknown;
    return JSON.stringify(await job(this.fileOf(text), ...rest));
  }
}
