import { present } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { accessTable, withCodeAllowed } from '../../effects/access/access.ts';
import { audit } from '../../problems/audit.ts';
import type { Evidence } from '../../problems/evidence.ts';
import { isCodeSeenAllowed } from '../../problems/result.ts';
import { describeSourceCode } from '../../robots/syntax/content-kind.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { splitAtCdn } from '../install/cdn-lines.ts';
import { footnote, paragraph, section, type Block, type Report } from './blocks.ts';
import { correctFile } from './corrected-file.ts';
import { keyOfProblem, type ReportExtras } from './extras.ts';
import {
  aboutSection,
  accessSection,
  consoleSection,
  editSection,
  explainedProblems,
} from './sections/details.ts';
import { logsSection } from './sections/logs.ts';
import { auditBlocks } from './sections/problems.ts';
import { summaryBlocks, type Findings } from './sections/summary.ts';

/** A longer file starts a page of its own. */
const MAX_SHARED_LINES = 30;

const PAGE_BREAK: Block = { kind: 'page-break' };

function fileBlocks(title: string, note: string, text: string, isNumbered = false): Block[] {
  const lines = toUploadText(text).slice(0, -1).split('\n');
  return [
    ...(lines.length > MAX_SHARED_LINES ? [PAGE_BREAK] : []),
    ...section(title, [footnote(note), { kind: 'file', lines, isNumbered }]),
  ];
}

function filesOf({ evidence, corrected }: Findings, withOriginal = false): Block[] {
  const { file, baseline } = evidence;
  const isNew = corrected.file.text !== (baseline ?? file).text;
  const { own } = splitAtCdn(corrected.file, baseline);
  return [
    ...(isNew
      ? fileBlocks(
          'The new file',
          'This is the whole robots.txt, with the fixes marked above. Whoever runs the site puts it in place of the present one: in the platform’s robots.txt editor, or as robots.txt in the site’s root folder.',
          own,
        )
      : []),
    ...(withOriginal
      ? fileBlocks(
          'The original file',
          'This is the file that was checked, with no fix applied. Line numbers in this report refer to it.',
          file.text,
          true,
        )
      : []),
  ];
}

function bodyOf(evidence: Evidence, { logs = null, details = {} }: ReportExtras): Block[] {
  const result = audit(evidence);
  const note = present((details.note ?? '').split('\n').map((line) => line.trim())).map((line) =>
    paragraph(line),
  );
  if (evidence.placeholder || describeSourceCode(evidence.file.text))
    return [...note, ...auditBlocks(evidence, result)];

  const problems = result.problems.filter(
    (problem) => !details.leftOut?.includes(keyOfProblem(problem)),
  );
  const corrected = correctFile(evidence, result, problems, logs?.budget);
  const findings = { evidence, result, problems, corrected, logs };
  const access = accessTable(corrected.file);
  return [
    ...summaryBlocks(findings, note),
    PAGE_BREAK,
    ...explainedProblems(findings),
    ...consoleSection(findings),
    ...editSection(findings),
    ...logsSection(findings),
    ...accessSection(
      isCodeSeenAllowed(result) ? withCodeAllowed(access) : access,
      corrected.file.text !== evidence.file.text,
    ),
    ...aboutSection(findings),
    ...filesOf(findings, details.withOriginal),
  ];
}

/** The audit, for a reader who has never seen a robots.txt. */
export function writeReport(evidence: Evidence, extras: ReportExtras): Report {
  const { title = '', author = '', logo } = extras.details ?? {};
  const name = evidence.placeholder === 'example' ? 'example' : clip(evidence.host || extras.name);
  const usualTitle = `robots.txt report: ${name}`;
  const byline = present([
    title.trim() && usualTitle,
    author.trim() && `Prepared by ${author.trim()}`,
    new Date(extras.time).toLocaleDateString('en-GB', { dateStyle: 'long' }),
  ]);
  return {
    name,
    title: title.trim() || usualTitle,
    byline,
    logo,
    blocks: bodyOf(evidence, extras),
  };
}
