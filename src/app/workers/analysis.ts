import type { UploadCheck } from '../../core/documents/upload.ts';
import { accessTable, type AccessRow } from '../../core/effects/access/access.ts';
import { readAiPolicy, type AiPolicy } from '../../core/effects/access/ai-policy.ts';
import type { Standing } from '../../core/effects/access/roster.ts';
import { runChecks, type Check, type CheckFailure } from '../../core/effects/checks.ts';
import {
  describeDisagreements,
  type Disagreement,
} from '../../core/effects/verdict/disagreement.ts';
import { mapOfExampleSite, type Tile } from '../../core/evidence/lists/site-map.ts';
import type { SiteResponse } from '../../core/evidence/site/site-response.ts';
import { groupFindings, type FindingGroup } from '../../core/problems/finding-groups.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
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
    const { checkUpload } = await import('../../core/documents/upload.ts');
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
    const { rosterOf } = await import('../../core/effects/access/roster.ts');
    return rosterOf(this.fileOf(text), path);
  }

  aiPolicy(text: string): AiPolicy {
    return readAiPolicy(this.fileOf(text));
  }
}
