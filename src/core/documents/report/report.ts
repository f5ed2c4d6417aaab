import { code, joinedBy, listOf, present, say } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { accessTable, withCodeAllowed } from '../../effects/access/access.ts';
import { readAiPolicy } from '../../effects/access/ai-policy.ts';
import { HOW_TO_NOINDEX } from '../../effects/phrases.ts';
import { audit } from '../../problems/audit.ts';
import type { Evidence } from '../../problems/evidence.ts';
import { isCodeSeenAllowed, type Audit } from '../../problems/result.ts';
import { describeSourceCode } from '../../robots/syntax/content-kind.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { bullets, footnote, paragraph, section, type Block, type Report } from './blocks.ts';
import type { ReportExtras } from './extras.ts';
import { accessSection, aiSection } from './sections/access.ts';
import { logsSection } from './sections/logs.ts';
import { auditBlocks } from './sections/problems.ts';
import { urlsSection } from './sections/urls.ts';

export function fileSection({ file, placeholder }: Evidence): Block[] {
  const text = toUploadText(file.text).slice(0, -1);
  return section(
    placeholder ? 'The example file' : 'The complete file',
    text.trim() === ''
      ? [paragraph('The file is empty.')]
      : [
          footnote(
            'Line numbers in this report refer to this text. No suggested change is made in it.',
          ),
          { kind: 'file', lines: text.split('\n') },
        ],
  );
}

export function aboutSection({ list }: Evidence): Block[] {
  const sources = list && [...list.sources, ...list.siteSources].map(({ name }) => code(name));
  const items = [
    'A robots.txt is a public file that tells crawlers, the programs that read the web for search engines and AI companies, which URLs they can crawl.',
    say`Blocking a page does not hide it, and it can still appear in search. To remove a page from search, ${HOW_TO_NOINDEX}`,
    'Google’s crawlers are tested as Google’s open-source parser reads the file. Others are tested by the standard, RFC 9309, and by what their operators publish. A crawler can behave differently.',
    sources &&
      say`The URLs and their figures come from ${listOf(sources, 4, 'more')}. Pages that are not listed there are not counted.`,
    'This report tests the text below. It does not show that the site serves this text now.',
  ];
  return section('About this report', bullets(present(items)));
}

function backgroundOf(evidence: Evidence, result: Audit, { logs }: ReportExtras): Block[] {
  const { file, placeholder } = evidence;
  if ((placeholder && placeholder !== 'example') || describeSourceCode(file.text)) return [];
  const rows = isCodeSeenAllowed(result) ? withCodeAllowed(accessTable(file)) : accessTable(file);
  const rules = [...accessSection(rows), ...aiSection(readAiPolicy(file))];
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
  const result = audit(evidence);
  return {
    name,
    title: title.trim() || usualTitle,
    logo,
    blocks: [
      footnote(joinedBy(' · ', byline)),
      ...present(note.split('\n').map((line) => line.trim())).map((line) => paragraph(line)),
      ...auditBlocks(evidence, result, leftOut),
      ...backgroundOf(evidence, result, extras),
    ],
  };
}
