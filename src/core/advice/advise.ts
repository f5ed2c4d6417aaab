import type { Message } from '../base/text/message.ts';
import { orRefusal, Refusal, TEXT_CHANGED } from '../edits/revision.ts';
import { findingsOf, type PlacedFinding } from '../problems/lint.ts';
import { describeSourceCode } from '../robots/syntax/content-kind.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { previewFix, previewFixOfEach, previewSilence } from './fix.ts';
import { previewMark, previewReplacement, previewUnmark } from './line-edits.ts';
import type { Knowledge, Preview } from './preview.ts';
import { previewEdit, type EditRequest } from './requests.ts';
import { previewSteps, type StepsRequest } from './rule-steps.ts';
import { previewSafeFixes } from './safe-fixes.ts';
import { previewGuided, type GuidedRequest } from './templates/guided.ts';
import { previewTidy } from './tidy/tidy.ts';
import { previewUnmatchedRules } from './unmatched-rules.ts';

/** A finding, by its place among the file's. The rest tells that the text has not moved on. */
export interface FindingRef {
  index: number;
  code: string;
  line: number;
}

/** Anything that the page offers to do to the text. */
export type AdviceRequest =
  | EditRequest
  | StepsRequest
  | GuidedRequest
  | { kind: 'fix'; finding: FindingRef; option: number; ticked?: number[] }
  | { kind: 'fix-each'; findings: FindingRef[]; ticked?: number[] }
  | { kind: 'silence'; finding: FindingRef }
  | { kind: 'mark'; code: string; lines: number[] }
  | { kind: 'unmark'; codes: string[]; line: number }
  | { kind: 'unmatched-rules'; ticked?: number[] }
  | { kind: 'replace'; text: string }
  | { kind: 'safe-fixes' }
  | { kind: 'tidy' };

export type Advice = Preview | { refusal: Message };

const GONE = { refusal: TEXT_CHANGED };

function findingAt(file: RobotsFile, { index, code, line }: FindingRef): PlacedFinding | null {
  const finding = findingsOf(file)[index];
  return finding?.rule.code === code && finding.line.number === line ? finding : null;
}

export function advise(file: RobotsFile, request: AdviceRequest, knowledge: Knowledge): Advice {
  const advice = orRefusal(() => workOut(file, request, knowledge));
  return advice instanceof Refusal ? { refusal: advice.explanation } : advice;
}

function workOut(file: RobotsFile, request: AdviceRequest, knowledge: Knowledge): Advice {
  if (request.kind === 'guided') return previewGuided(request, knowledge);
  const sourceCode = request.kind !== 'replace' && describeSourceCode(file.text);
  if (sourceCode) return { refusal: sourceCode };
  switch (request.kind) {
    case 'fix': {
      const finding = findingAt(file, request.finding);
      const chosen = finding?.fixes[request.option];
      return finding && chosen
        ? previewFix(file, finding, chosen, knowledge, request.ticked)
        : GONE;
    }
    case 'silence':
      return (
        (findingAt(file, request.finding) && previewSilence(file, request.finding.index)) ?? GONE
      );
    case 'mark':
      return previewMark(file, request.code, request.lines);
    case 'unmark':
      return previewUnmark(file, request.codes, request.line);
    case 'unmatched-rules':
      return previewUnmatchedRules(file, knowledge, request.ticked);
    case 'fix-each': {
      const findings = request.findings.flatMap((ref) => findingAt(file, ref) ?? []);
      return findings.length === request.findings.length
        ? previewFixOfEach(file, findings, knowledge, request.ticked)
        : GONE;
    }
    case 'rules':
      return previewSteps(file, request, knowledge);
    case 'replace':
      return previewReplacement(file, request.text, knowledge);
    case 'safe-fixes':
      return previewSafeFixes(file, knowledge);
    case 'tidy': {
      const { refusal, ...preview } = previewTidy(file, undefined, knowledge);
      return refusal ? { refusal } : preview;
    }
    default:
      return previewEdit(file, request, knowledge);
  }
}
