import { lineList, plainText, say, sentences, type Message } from '../core/base/text/message.ts';
import { clip, count } from '../core/base/text/words.ts';
import { readable } from '../core/effects/phrases.ts';
import { audit as runAudit } from '../core/problems/audit.ts';
import { findingsOf } from '../core/problems/lint.ts';
import {
  describeArea,
  describeFixed,
  describeOrigin,
  describeProblem,
  headlineSentenceOf,
  limitsOf,
  type Audit,
  type Problem,
} from '../core/problems/result.ts';
import { originOf } from '../core/robots/match/site.ts';
import type { RobotsFile } from '../core/robots/syntax/parse.ts';
import { gatherEvidence, type EvidenceFlags } from './evidence.ts';
import { isFailure, type FailOn } from './gate.ts';
import { isAddress, originOfInput } from './input.ts';
import { asAnnotation, type Annotation } from './lint/line-formats.ts';
import { describeRule, print, printToStderr, warn, writeAll, type ExitCode } from './output.ts';
import { chooseSite, type SiteFlags } from './site-flags.ts';

const MAX_LINES_SHOWN = 10;

function asText(problem: Problem, result: Audit, file: RobotsFile): Message[] {
  const { severity, code, title, message, details, lines, examples, advice } = problem;
  const rest = lines.length - MAX_LINES_SHOWN;
  const body = [
    message,
    ...details,
    ...lines.slice(0, MAX_LINES_SHOWN).map((line) => `  ${describeRule(file, line)}`),
    ...(rest > 0 ? [`  and ${count(rest, 'more line')}`] : []),
    ...(examples.length > 0 ? [examples.length === 1 ? 'Example:' : 'Examples:'] : []),
    ...examples.map((url) => `  ${clip(readable(url), 200)}`),
    `What to do: ${advice}`,
  ];
  const origin = describeOrigin(problem, result);
  const heading = say`${severity}: ${title}${origin ? ` (${origin.toLowerCase()})` : ''} [${code}]`;
  return [heading, ...body.map((line) => say`  ${line}`), ''];
}

function asRecord(problem: Problem): string {
  const { severity, code, lines, count, examples, origin = null } = problem;
  const message = plainText(describeProblem(problem));
  return JSON.stringify({ severity, code, message, lines, count, examples, origin });
}

/** Lint's findings keep their own ranges and fixes. Any other problem is put on its first line. */
function annotationsOf(problem: Problem, file: RobotsFile): Annotation[] {
  const { findings, severity, lines, advice } = problem;
  if (findings) return findings.flatMap(({ index }) => findingsOf(file)[index] ?? []);
  const line = file.lines[(lines[0] ?? 0) - 1] ?? null;
  const message = sentences(
    describeProblem(problem),
    lines.length > 1 && say`See ${lineList(lines)}.`,
    advice,
  );
  return [{ rule: problem, severity, message, line, range: [0, line?.text.length ?? 0] }];
}

const STEPS = {
  site: 'Add --site with the URL of your site.',
  list: 'Add --urls with a sitemap or an export with clicks.',
  firewall: 'Add --logs, or --as Googlebot with a live site.',
};

function summaryOf(result: Audit, hasLiveSite: boolean): Message[] {
  const steps = hasLiveSite ? { ...STEPS, site: '' } : STEPS;
  const areas = result.areas.map(
    (area) => say`  ${`${area.title}:`.padEnd(22)}${describeArea(area, steps)}`,
  );
  return [headlineSentenceOf(result), ...areas, ...limitsOf(result)];
}

interface Flags extends EvidenceFlags, SiteFlags {
  failOn: FailOn;
  format: 'text' | 'jsonl' | 'markdown' | 'github' | 'sarif';
}

export async function audit(path: string, flags: Flags): Promise<ExitCode> {
  const { format, failOn } = flags;
  const isSite = isAddress(path) && flags.site === undefined;
  const site = chooseSite(isSite ? { ...flags, site: path } : flags);
  const source = isSite && !originOfInput(path) ? `${originOf(path)}/robots.txt` : path;
  if (source !== path) warn(`Crawlers read only ${source}, so that is the file that is checked.`);
  const { evidence } = await gatherEvidence(source, flags, {
    acceptsOutage: true,
    use: 'to-audit',
    site,
  });
  const { file } = evidence;
  const result = runAudit(evidence);
  const { problems } = result;

  if (format === 'text') {
    const report = problems.flatMap((problem) => asText(problem, result, file));
    [...report, ...describeFixed(result), ...summaryOf(result, site?.isFolder === false)].forEach(
      print,
    );
  } else if (format === 'markdown') {
    const { auditBlocks } = await import('../core/documents/report/sections/problems.ts');
    const { blocksToMarkdown } = await import('../core/documents/report/markdown.ts');
    await writeAll([blocksToMarkdown(auditBlocks(evidence, result))]);
  } else {
    const findings = problems.flatMap((problem) => annotationsOf(problem, file));
    if (format === 'jsonl') problems.map(asRecord).forEach(print);
    else if (format === 'github') for (const each of findings) print(asAnnotation(source, each));
    else {
      const { toSarif } = await import('./lint/sarif.ts');
      print(JSON.stringify(toSarif([{ path: source, file, findings }])));
    }
    summaryOf(result, site?.isFolder === false).forEach(printToStderr);
  }
  return problems.some((problem) => isFailure(problem, failOn)) ? 1 : 0;
}
