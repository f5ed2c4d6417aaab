import type { AiPolicy } from '../../core/analysis/ai-policy.ts';
import type { CheckFailure } from '../../core/analysis/checks.ts';
import type { Statement } from '../../core/analysis/describe.ts';
import type { Standing } from '../../core/analysis/roster.ts';
import type { Check } from '../../core/formats/check.ts';
import { groupFindings, type FindingGroup } from '../../core/lint/finding-groups.ts';
import type { Crawler } from '../../core/readings/types.ts';
import type { UploadCheck } from '../../core/report/upload.ts';
import type { WordedCard } from '../../core/wording/overview.ts';
import type { Disagreement } from '../../core/wording/reasons.ts';
import { DraftJobs } from './drafts.ts';
import { toJson, type Json } from './json.ts';

/** The jobs that would hold up typing on the page's thread. Those that no first visit needs load late. */
export class AnalysisJobs extends DraftJobs {
  async overview(text: string): Promise<Json<WordedCard[]>> {
    const { overviewOf } = await import('../../core/wording/overview.ts');
    return toJson(overviewOf(this.fileOf(text)));
  }

  async statements(text: string, crawler: Crawler): Promise<Json<Statement[]>> {
    const { describe } = await import('../../core/analysis/describe.ts');
    return toJson(describe(this.fileOf(text), crawler));
  }

  async upload(draft: string, live: string, baseline: string): Promise<UploadCheck> {
    const { checkUpload } = await import('../../core/report/upload.ts');
    return checkUpload(this.fileOf(draft), this.fileOf(live), this.fileOf(baseline));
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
