import { readAiPolicy, type AiPolicy } from '../../core/analysis/ai-policy.ts';
import type { ChangeReport } from '../../core/analysis/change-report.ts';
import { runChecks, type CheckFailure } from '../../core/analysis/checks.ts';
import type { Statement } from '../../core/analysis/describe.ts';
import type { Standing } from '../../core/analysis/roster.ts';
import type { Preview } from '../../core/advice/preview.ts';
import type { EditRequest } from '../../core/advice/requests.ts';
import type { Baseline } from '../../core/formats/case.ts';
import type { Check } from '../../core/formats/check.ts';
import { groupFindings, type FindingGroup } from '../../core/lint/finding-groups.ts';
import type { FixPreview, SafeFixes } from '../../core/advice/fix.ts';
import type { Crawler } from '../../core/readings/types.ts';
import type { Report } from '../../core/report/blocks.ts';
import type { Subject } from '../../core/report/subject.ts';
import type { UploadCheck } from '../../core/report/upload.ts';
import { parse, type RobotsFile } from '../../core/syntax/parse.ts';
import type { Message } from '../../core/text/message.ts';
import type { TidyPreview } from '../../core/tidy/tidy.ts';
import type { WordedCard } from '../../core/wording/overview.ts';
import type { Disagreement } from '../../core/wording/reasons.ts';
import { toJson, type Json } from './json.ts';

/** The draft and the baseline, and one to spare, so that jobs share their parses and indexes. */
const KEPT_FILES = 3;

/** The jobs that would hold up typing on the page's thread. Those that no first visit needs load late. */
export class AnalysisJobs {
  private recent: RobotsFile[] = [];

  async changes(before: string, after: string): Promise<ChangeReport> {
    const { reportChanges } = await import('../../core/analysis/change-report.ts');
    return reportChanges(this.fileOf(before), this.fileOf(after));
  }

  async overview(text: string): Promise<Json<WordedCard[]>> {
    const { overviewOf } = await import('../../core/wording/overview.ts');
    return toJson(overviewOf(this.fileOf(text)));
  }

  async statements(text: string, crawler: Crawler): Promise<Json<Statement[]>> {
    const { describe } = await import('../../core/analysis/describe.ts');
    return toJson(describe(this.fileOf(text), crawler));
  }

  async concerns(text: string, baseline: string, checks: Check[]): Promise<Message[]> {
    const { concernsAbout } = await import('../../core/lint/last-check.ts');
    return concernsAbout(this.fileOf(text), this.fileOf(baseline), checks);
  }

  async upload(draft: string, live: string, baseline: string): Promise<UploadCheck> {
    const { checkUpload } = await import('../../core/report/upload.ts');
    return checkUpload(this.fileOf(draft), this.fileOf(live), this.fileOf(baseline));
  }

  async report(
    text: string,
    baseline: Baseline,
    subject: Omit<Subject, 'file' | 'baseline'>,
  ): Promise<Report> {
    const { writeReport } = await import('../../core/report/report.ts');
    const file = this.fileOf(text);
    return writeReport({
      ...subject,
      file,
      baseline:
        baseline.text === text ? null : { file: this.fileOf(baseline.text), label: baseline.label },
    });
  }

  findings(text: string): FindingGroup[] {
    return groupFindings(this.fileOf(text));
  }

  async previewFixes(text: string, index: number): Promise<FixPreview[]> {
    const { previewFixes } = await import('../../core/advice/fix.ts');
    return previewFixes(this.fileOf(text), index);
  }

  async silence(text: string, index: number): Promise<Preview | null> {
    const { previewSilence } = await import('../../core/advice/fix.ts');
    return previewSilence(this.fileOf(text), index);
  }

  async safeFixes(text: string): Promise<SafeFixes> {
    const { previewSafeFixes } = await import('../../core/advice/fix.ts');
    return previewSafeFixes(this.fileOf(text));
  }

  async disagreements(text: string, crawler: Crawler, path: string): Promise<Disagreement[]> {
    const { describeDisagreements } = await import('../../core/wording/reasons.ts');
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

  async tidy(text: string): Promise<TidyPreview> {
    const { previewTidy } = await import('../../core/tidy/tidy.ts');
    return previewTidy(this.fileOf(text));
  }

  async edit(text: string, request: EditRequest): Promise<Preview | { refusal: Message }> {
    const { previewEdit } = await import('../../core/advice/requests.ts');
    return previewEdit(this.fileOf(text), request);
  }

  private fileOf(text: string): RobotsFile {
    const file = this.recent.find((candidate) => candidate.text === text) ?? parse(text);
    this.recent = [file, ...this.recent.filter((other) => other !== file)].slice(0, KEPT_FILES);
    return file;
  }
}
