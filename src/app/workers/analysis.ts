import { accessTable, type AccessRow } from '../../core/analysis/access.ts';
import { readAiPolicy, type AiPolicy } from '../../core/analysis/ai-policy.ts';
import { runChecks, type CheckFailure } from '../../core/analysis/checks.ts';
import type { Standing } from '../../core/analysis/roster.ts';
import type { Check } from '../../core/formats/check.ts';
import type { SiteResponse } from '../../core/formats/site-response.ts';
import { groupFindings, type FindingGroup } from '../../core/lint/finding-groups.ts';
import { mapOfExampleSite } from '../../core/lists/example-site.ts';
import type { Tile } from '../../core/lists/site-map.ts';
import type { Crawler } from '../../core/readings/types.ts';
import type { UploadCheck } from '../../core/report/upload.ts';
import { describeDisagreements, type Disagreement } from '../../core/wording/reasons.ts';
import { DraftJobs } from './drafts.ts';
import { toJson, type Json } from './json.ts';

/** The jobs that would hold up typing on the page's thread. Code that no first visit needs loads late. */
export class AnalysisJobs extends DraftJobs {
  access(text: string): Json<AccessRow[]> {
    return toJson(accessTable(this.fileOf(text)));
  }

  exampleMap(text: string, crawler: Crawler): Tile[] {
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

  disagreements(text: string, crawler: Crawler, path: string): Disagreement[] {
    return describeDisagreements(this.fileOf(text), crawler, path);
  }

  checks(text: string, checks: Check[]): CheckFailure[][] {
    return runChecks(this.fileOf(text), checks);
  }

  async roster(text: string, path: string | null): Promise<Standing[]> {
    const { rosterOf } = await import('../../core/analysis/roster.ts');
    return rosterOf(this.fileOf(text), path);
  }

  aiPolicy(text: string): AiPolicy {
    return readAiPolicy(this.fileOf(text));
  }
}
