import type { AccessRow } from '../../core/analysis/access.ts';
import type { AiPolicy } from '../../core/analysis/ai-policy.ts';
import type { CheckFailure } from '../../core/analysis/checks.ts';
import type { Standing } from '../../core/analysis/roster.ts';
import type { Check } from '../../core/formats/check.ts';
import type { SiteResponse } from '../../core/formats/site-response.ts';
import { groupFindings, type FindingGroup } from '../../core/lint/finding-groups.ts';
import type { Tile } from '../../core/lists/site-map.ts';
import type { Crawler } from '../../core/readings/types.ts';
import type { UploadCheck } from '../../core/report/upload.ts';
import type { Disagreement } from '../../core/wording/reasons.ts';
import { DraftJobs } from './drafts.ts';
import { toJson, type Json } from './json.ts';

/** The jobs that would hold up typing on the page's thread. Those that no first visit needs load late. */
export class AnalysisJobs extends DraftJobs {
  async access(text: string): Promise<Json<AccessRow[]>> {
    const { accessTable } = await import('../../core/analysis/access.ts');
    return toJson(accessTable(this.fileOf(text)));
  }

  async exampleMap(text: string, crawler: Crawler): Promise<Tile[]> {
    const { mapOfExampleSite } = await import('../../core/lists/example-site.ts');
    return mapOfExampleSite(this.fileOf(text), crawler);
  }

  async upload(
    draft: string,
    live: string,
    baseline: string,
    response?: SiteResponse,
  ): Promise<UploadCheck> {
    const { checkUpload } = await import('../../core/report/upload.ts');
    return checkUpload(this.fileOf(draft), this.fileOf(live), this.fileOf(baseline), response);
  }

  findings(text: string): FindingGroup[] {
    return groupFindings(this.fileOf(text));
  }

  async disagreements(text: string, crawler: Crawler, path: string): Promise<Disagreement[]> {
    const { describeDisagreements } = await import('../../core/wording/reasons.ts');
    return describeDisagreements(this.fileOf(text), crawler, path);
  }

  async checks(text: string, checks: Check[]): Promise<CheckFailure[][]> {
    const { runChecks } = await import('../../core/analysis/checks.ts');
    return runChecks(this.fileOf(text), checks);
  }

  async roster(text: string, path: string | null): Promise<Standing[]> {
    const { rosterOf } = await import('../../core/analysis/roster.ts');
    return rosterOf(this.fileOf(text), path);
  }

  async aiPolicy(text: string): Promise<AiPolicy> {
    const { readAiPolicy } = await import('../../core/analysis/ai-policy.ts');
    return readAiPolicy(this.fileOf(text));
  }
}
