import { previewFixes } from '../../advice/fix.ts';
import { describePreview, type Preview } from '../../advice/preview.ts';
import type { KnownUrls } from '../../analysis/known-urls.ts';
import type { FindingGroup } from '../../lint/finding-groups.ts';
import { allFindingsOf } from '../../lint/lint.ts';
import { ruleNamed } from '../../lint/rules/index.ts';
import { siteClosed } from '../../lint/rules/site-closed.ts';
import { CALL_OUTS, callOutsIn } from '../../lists/describe.ts';
import type { ListDigest } from '../../lists/digest.ts';
import { groupBy } from '../../memo.ts';
import type { RobotsFile } from '../../syntax/parse.ts';
import { contentOf, scanLines } from '../../syntax/scan.ts';
import {
  code,
  lineList,
  lineRef,
  listOf,
  say,
  sentences,
  type Message,
} from '../../text/message.ts';
import { formatNumber } from '../../text/words.ts';
import { readable } from '../../wording/terms.ts';
import { andMore, aside, bullets, paragraph, section, subsection, type Block } from '../blocks.ts';
import type { Subject } from '../subject.ts';

const MAX_PROBLEMS = 12;
const SEVERITY_WORDS = { error: 'Error', warning: 'Warning' };

/** The lines that a fix writes and takes out, for a reader who has no button to press. */
function describeLines(file: RobotsFile, { before, after, changes }: Preview): Message {
  function onlyIn(own: string, other: string): Message[] {
    const spare = groupBy(scanLines(other), contentOf);
    return scanLines(own)
      .map(contentOf)
      .filter((text) => text !== '' && !spare.get(text)?.pop())
      .map(code);
  }
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)].map(
    (lines) => lines.length > 0 && listOf(lines, Infinity),
  );
  if (added && removed) return say`Write ${added} in place of ${removed}.`;
  const places = changes
    .flat()
    .map((edit) => file.lines.findLast(({ from }) => from < edit.from)?.number ?? 0);
  const where = places.includes(0) ? 'At the top' : say`Below ${lineList([...new Set(places)])}`;
  return added ? say`${where}, add ${added}.` : removed ? say`Remove ${removed}.` : '';
}

function problemBlocks(
  file: RobotsFile,
  { code: rule, title, severity, total, findings }: FindingGroup,
  urls: KnownUrls | null,
): Block[] {
  const [first] = findings;
  const line = first && file.lines[first.line - 1];
  if (!first || !line || severity === 'info') return [];
  const others = findings.flatMap((finding) => [finding.line, ...finding.alsoOn]).slice(1);
  const unlisted = total - findings.length;
  const fixes = previewFixes(file, first.index, { urls });
  const fix = fixes.find(({ risks }) => risks.length === 0) ?? fixes[0];
  const quoted = contentOf(line) === '' ? '' : say` (${code(contentOf(line))})`;
  return [
    { kind: 'heading', level: 3, tone: severity, text: `${SEVERITY_WORDS[severity]}: ${title}` },
    paragraph(
      sentences(
        say`On ${lineRef(first.line)}${quoted}:`,
        first.message,
        others.length > 0 && say`Also on ${listOf(others.map(lineRef), 5, 'more')}.`,
        unlisted > 0 && `${formatNumber(unlisted)} further lines are not counted here.`,
      ),
    ),
    ...(fix?.risks.length
      ? [paragraph(sentences('The usual fix is risky here.', ...fix.risks), 'Careful:')]
      : [
          paragraph(sentences(ruleNamed(rule)?.advice, fix && describeLines(file, fix)), 'Fix:'),
          ...(fix ? [aside(describePreview(fix))] : []),
        ]),
  ];
}

function listProblems(list: ListDigest): Block[] {
  return callOutsIn(list.tallies).flatMap(([filter, text]): Block[] => [
    { kind: 'heading', level: 3, tone: 'warning', text: `Warning: ${CALL_OUTS[filter].title}` },
    paragraph(sentences(text, CALL_OUTS[filter].harm)),
    ...bullets(
      (list.examples.get(filter) ?? []).map(({ url, line, allowed, conflict, isOwn }) => [
        code(readable(url)),
        allowed || line === null
          ? `: ${conflict}`
          : say`, by ${lineRef(line)}${isOwn ? '' : ' of its own host’s file'}`,
      ]),
      Infinity,
      list.tallies[filter].count,
    ),
    paragraph(CALL_OUTS[filter].advice, 'Fix:'),
  ]);
}

export function problemsSection({ file, list, known }: Subject, groups: FindingGroup[]): Block[] {
  const isClosure = (group: FindingGroup): number => Number(group.code === siteClosed.code);
  const grave = groups
    .filter(({ severity }) => severity !== 'info')
    .sort((a, b) => isClosure(b) - isClosure(a));
  const notes = groups.filter((group) => !grave.some(({ title }) => title === group.title));
  return section('Problems', [
    ...grave.slice(0, MAX_PROBLEMS).flatMap((group) => problemBlocks(file, group, known)),
    ...andMore(grave.length - MAX_PROBLEMS, 'more problems'),
    ...(list ? listProblems(list) : []),
    ...subsection(
      'Marked in the file as intended',
      bullets(
        allFindingsOf(file)
          .filter(({ isSilenced }) => isSilenced)
          .map(({ rule, line }) => say`${rule.title}: ${lineRef(line.number)}`),
      ),
    ),
    ...subsection(
      'Minor notes, which need no action',
      bullets(
        notes.map(
          ({ title, findings }) => say`${title}: ${lineList(findings.map(({ line }) => line))}`,
        ),
        6,
      ),
    ),
  ]);
}
