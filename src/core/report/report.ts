import { readAiPolicy } from '../analysis/ai-policy.ts';
import { reportChanges } from '../analysis/change-report.ts';
import { runChecks } from '../analysis/checks.ts';
import { groupFindings } from '../lint/finding-groups.ts';
import { clip } from '../text/words.ts';
import { overviewOf } from '../wording/overview.ts';
import { aside, paragraph, section, type Report } from './blocks.ts';
import { accessSection, aiSection } from './sections/access.ts';
import { basisSection, checksSection, fileSection } from './sections/appendix.ts';
import { changeBlocks } from './sections/changes.ts';
import { logsSection } from './sections/logs.ts';
import { problemsSection } from './sections/problems.ts';
import { summarySection, type Results } from './sections/summary.ts';
import { urlsSection } from './sections/urls.ts';
import type { Subject } from './subject.ts';

const INTRODUCTION =
  'A robots.txt is a small public file on a website. It tells crawlers, the programs that read the web for search engines and AI companies, which pages they may fetch. One wrong line in it can take a site out of search.';

/** For a reader who has never seen a robots.txt. */
export function writeReport(subject: Subject): Report {
  const { name, time, file, baseline, checks, list, logs } = subject;
  const results: Results = {
    cards: overviewOf(file),
    policy: readAiPolicy(file),
    groups: groupFindings(file),
    changes: baseline && reportChanges(baseline.file, file, { known: subject.known }),
    failures: runChecks(file, checks),
  };
  const date = new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return {
    title: `robots.txt report: ${clip(name)}`,
    blocks: [
      aside(`${date}. Made with Robots Workbench.`),
      paragraph(INTRODUCTION),
      ...summarySection(subject, results),
      ...accessSection(results.cards),
      ...aiSection(results.policy),
      ...(list ? urlsSection(list) : []),
      ...problemsSection(subject, results.groups),
      ...section('Before and after', results.changes ? changeBlocks(results.changes, list) : []),
      ...(logs ? logsSection(logs) : []),
      ...checksSection(checks, results.failures),
      ...fileSection(subject),
      ...basisSection(subject),
    ],
  };
}
