import { joinedBy, present } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { accessTable } from '../../effects/access/access.ts';
import { readAiPolicy } from '../../effects/access/ai-policy.ts';
import { audit } from '../../problems/audit.ts';
import type { Evidence } from '../../problems/evidence.ts';
import { footnote, paragraph, type Block, type Report } from './blocks.ts';
import type { ReportExtras } from './extras.ts';
import { accessSection, aiSection } from './sections/access.ts';
import { aboutSection, fileSection } from './sections/appendix.ts';
import { logsSection } from './sections/logs.ts';
import { auditBlocks } from './sections/problems.ts';
import { urlsSection } from './sections/urls.ts';

function backgroundOf(evidence: Evidence, { logs }: ReportExtras): Block[] {
  const { file, placeholder } = evidence;
  if (placeholder && placeholder !== 'example') return [];
  const rules = [...accessSection(accessTable(file)), ...aiSection(readAiPolicy(file))];
  if (placeholder) return [...rules, ...fileSection(evidence)];
  return [
    ...urlsSection(evidence),
    ...(logs ? logsSection(evidence, logs) : []),
    ...rules,
    ...aboutSection(evidence),
    ...fileSection(evidence),
  ];
}

/** The audit, for a reader who has never seen a robots.txt. */
export function writeReport(evidence: Evidence, extras: ReportExtras): Report {
  const { title = '', author = '', note = '', logo, leftOut } = extras.details ?? {};
  const name = evidence.placeholder === 'example' ? 'example' : clip(evidence.host || extras.name);
  const usualTitle = `robots.txt report: ${name}`;
  const byline = present([
    title.trim() && usualTitle,
    author.trim() && `Prepared by ${author.trim()}`,
    new Date(extras.time).toLocaleDateString('en-GB', { dateStyle: 'long' }),
    'Made with Robots Workbench',
  ]);
  return {
    name,
    title: title.trim() || usualTitle,
    logo,
    blocks: [
      footnote(joinedBy(' · ', byline)),
      ...present(note.split('\n').map((line) => line.trim())).map((line) => paragraph(line)),
      ...auditBlocks(evidence, audit(evidence), leftOut),
      ...backgroundOf(evidence, extras),
    ],
  };
}
