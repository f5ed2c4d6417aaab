import type { Advice, AdviceRequest } from '../../core/advice/advise.ts';
import type { ChangeReport } from '../../core/analysis/change-report.ts';
import type { KnownUrls } from '../../core/analysis/known-urls.ts';
import type { Baseline } from '../../core/formats/case.ts';
import type { Check } from '../../core/formats/check.ts';
import { knownUrlsOf } from '../../core/lists/known-urls.ts';
import type { ReadList } from '../../core/lists/read.ts';
import type { Crawler } from '../../core/readings/types.ts';
import type { Report } from '../../core/report/blocks.ts';
import type { Subject } from '../../core/report/subject.ts';
import { parse, type RobotsFile } from '../../core/syntax/parse.ts';

/** The draft and the baseline, and one to spare, so that jobs share their parses and indexes. */
const KEPT_FILES = 3;

/** What the page knows of the draft's site. */
export interface SiteContext {
  host: string;
  checks: Check[];
}

/** The jobs that weigh a text against the site's URLs. They run in the worker that has the list, if any does. */
export class DraftJobs {
  protected read: ReadList | null = null;
  private recent: RobotsFile[] = [];
  private known: { key: string; urls: KnownUrls } | undefined;

  async changes(before: string, after: string, site: SiteContext): Promise<ChangeReport> {
    const { reportChanges } = await import('../../core/analysis/change-report.ts');
    return reportChanges(this.fileOf(before), this.fileOf(after), { known: this.knownUrls(site) });
  }

  async advise(
    text: string,
    request: AdviceRequest,
    site: SiteContext,
    tested: Crawler,
  ): Promise<Advice> {
    const { advise } = await import('../../core/advice/advise.ts');
    return advise(this.fileOf(text), request, { urls: this.knownUrls(site), tested });
  }

  async report(
    text: string,
    baseline: Baseline,
    subject: Omit<Subject, 'file' | 'baseline' | 'known'>,
  ): Promise<Report> {
    const { writeReport } = await import('../../core/report/report.ts');
    return writeReport({
      ...subject,
      file: this.fileOf(text),
      known: this.knownUrls({ host: subject.list?.host ?? '', checks: subject.checks }),
      baseline:
        baseline.text === text ? null : { file: this.fileOf(baseline.text), label: baseline.label },
    });
  }

  protected fileOf(text: string): RobotsFile {
    const file = this.recent.find((candidate) => candidate.text === text) ?? parse(text);
    this.recent = [file, ...this.recent.filter((other) => other !== file)].slice(0, KEPT_FILES);
    return file;
  }

  private knownUrls(site: SiteContext): KnownUrls {
    const key = JSON.stringify(site);
    if (this.known?.key !== key)
      this.known = { key, urls: knownUrlsOf(this.read, site.host, site.checks) };
    return this.known.urls;
  }
}
