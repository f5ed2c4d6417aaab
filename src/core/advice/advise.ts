import type { Message } from '../base/text/message.ts';
import { findingsOf, type PlacedFinding } from '../problems/lint.ts';
import type { FixRequest } from '../problems/rule.ts';
import { describeSourceCode } from '../robots/syntax/content-kind.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { previewFix, previewSafeFixes, previewSilence } from './fix.ts';
import { previewMark, previewRemoval, previewReplacement } from './line-edits.ts';
import type { Knowledge, Preview } from './preview.ts';
import { previewEdit, type EditRequest } from './requests.ts';
import { previewTidy } from './tidy/tidy.ts';

/** A finding, by its place among the file's. The rest tells that the text has not moved on. */
export interface FindingRef {
  index: number;
  code: string;
  line: number;
}

/** Anything that the page offers to do to the text. */
export type AdviceRequest =
  | EditRequest
  | { kind: 'fix'; finding: FindingRef; option: number; ticked?: string[] }
  | { kind: 'silence'; finding: FindingRef }
  | { kind: 'mark'; code: string; lines: number[] }
  | FixRequest
  | { kind: 'safe-fixes' }
  | { kind: 'tidy' };

export type Advice = Preview | { refusal: Message };

const GONE = { refusal: 'The text has changed, and this problem has moved or is gone.' };

function findingAt(file: RobotsFile, { index, code, line }: FindingRef): PlacedFinding | null {
  const finding = findingsOf(file)[index];
  return finding?.rule.code === code && finding.line.number === line ? finding : null;
}

export function advise(file: RobotsFile, request: AdviceRequest, knowledge: Knowledge): Advice {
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
    case 'remove-rules':
      return previewRemoval(file, request.lines, request.rules, knowledge) ?? GONE;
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
