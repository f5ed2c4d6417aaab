import type { Advice, AdviceRequest } from '../../core/advice/advise.ts';
import type { Report } from '../../core/documents/report/blocks.ts';
import type { ReportExtras } from '../../core/documents/report/extras.ts';
import type { ChangeReport } from '../../core/effects/changes/change-report.ts';
import type { Versions } from '../../core/evidence/lists/judge.ts';
import { knownUrlsOf } from '../../core/evidence/lists/known-urls.ts';
import type { ReadList } from '../../core/evidence/lists/read.ts';
import { latestCheckOf } from '../../core/evidence/site/site-check.ts';
import type { SiteCheck } from '../../core/evidence/site/stored-check.ts';
import { has, type Evidence } from '../../core/problems/evidence.ts';
import type { Audit } from '../../core/problems/result.ts';
import type { Need } from '../../core/problems/rule.ts';
import { BASIC_RULES } from '../../core/problems/rules.ts';
import { runRules } from '../../core/problems/runner.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';

/** The draft and the baseline, one to spare, and two for each other host, so that jobs share their parses and findings. */
const KEPT_FILES = 3;
const FILES_PER_HOST = 2;

const MORE_EVIDENCE: Need[] = ['baseline', 'list', 'checks', 'logs', 'site', 'response'];

/** A draft's text, with what it is compared with. */
export interface Texts {
  text: string;
  baseline: string | null;
}

/** All that the page knows of a draft's site, as plain data. A worker adds the URL list and the site check. */
export interface Snapshot
  extends Texts, Omit<Evidence, keyof Versions | 'others' | 'list' | 'logs' | 'siteCheck'> {
  /** Only for the jobs that read it. */
  logs?: Evidence['logs'];
  others: [host: string, texts: Texts][];
}

/** The jobs that weigh a text against the site's URLs. They run in the worker that has the list, if any does. */
export class DraftJobs {
  protected read: ReadList | null = null;
  protected siteChecks: SiteCheck[] = [];
  private recent: RobotsFile[] = [];
  private kept = KEPT_FILES;

  async audit(snapshot: Snapshot): Promise<Audit> {
    const evidence = this.evidenceOf(snapshot);
    // The other rules would not run, so a first visit does not load them.
    if (!MORE_EVIDENCE.some((need) => has(evidence, need))) return runRules(evidence, BASIC_RULES);
    return (await import('../../core/problems/audit.ts')).audit(evidence);
  }

  async changes(before: string, snapshot: Snapshot): Promise<ChangeReport> {
    const { reportChanges } = await import('../../core/effects/changes/change-report.ts');
    const known = knownUrlsOf(this.read, snapshot.host, snapshot.checks);
    return reportChanges(this.fileOf(before), this.fileOf(snapshot.text), { known });
  }

  async advise(snapshot: Snapshot, request: AdviceRequest, tested: Crawler): Promise<Advice> {
    const { advise } = await import('../../core/advice/advise.ts');
    const urls = knownUrlsOf(this.read, snapshot.host, snapshot.checks);
    return advise(this.fileOf(snapshot.text), request, { urls, tested });
  }

  /** `SitePaths` as JSON. As a blob, they pass the page's thread unread. */
  async sitePaths(host: string, checks: Snapshot['checks']): Promise<Blob> {
    const { sitePathsOf } = await import('./site-paths.ts');
    return new Blob([JSON.stringify(sitePathsOf(this.read, host, checks))]);
  }

  async report(snapshot: Snapshot, extras: ReportExtras): Promise<Report> {
    const { writeReport } = await import('../../core/documents/report/report.ts');
    return writeReport(this.evidenceOf(snapshot), extras);
  }

  protected evidenceOf({ text, baseline, others, logs = null, ...rest }: Snapshot): Evidence {
    this.kept = KEPT_FILES + FILES_PER_HOST * others.length;
    const versionsOf = (texts: Texts): Versions => ({
      file: this.fileOf(texts.text),
      baseline: texts.baseline === null ? null : this.fileOf(texts.baseline),
    });
    return {
      ...rest,
      ...versionsOf({ text, baseline }),
      others: new Map(others.map(([host, texts]) => [host, versionsOf(texts)])),
      siteCheck: latestCheckOf(this.siteChecks, rest.host),
      list: this.read,
      logs,
    };
  }

  protected fileOf(text: string): RobotsFile {
    const file = this.recent.find((candidate) => candidate.text === text) ?? parse(text);
    this.recent = [file, ...this.recent.filter((other) => other !== file)].slice(0, this.kept);
    return file;
  }
}
