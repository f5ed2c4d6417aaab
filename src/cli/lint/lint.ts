import { previewSafeFixes } from '../../core/advice/safe-fixes.ts';
import { count } from '../../core/base/text/words.ts';
import { textOf } from '../../core/documents/report/plain-text.ts';
import { findingsOf } from '../../core/problems/lint.ts';
import { parse } from '../../core/robots/syntax/parse.ts';
import { codesIn, isFailure, type FailOn } from '../gate.ts';
import {
  checkOneStandardInput,
  checkRewritable,
  checkWritable,
  displayName,
  readRobotsBytes,
} from '../input.ts';
import { print, printFile, printToStderr, warn, warnOf, type ExitCode } from '../output.ts';
import { replaceFile } from '../replace-file.ts';
import { asAnnotation, asRecord, asText, type Linted } from './line-formats.ts';

const LINE_FORMATS = { text: asText, jsonl: asRecord, github: asAnnotation };

async function lintOne(path: string, fixes: boolean, ignored: string[]): Promise<Linted> {
  if (fixes) checkWritable(path);
  const bytes = await readRobotsBytes(path);
  // Read as a crawler reads it, so that UTF-16 and a byte order mark become findings.
  let file = parse(Buffer.from(bytes).toString());
  if (fixes) {
    checkRewritable(displayName(path), bytes);
    const { after, count: made, risks, cautions, effect } = previewSafeFixes(file, {}, ignored);
    if (path === '-') printFile(after);
    else if (made > 0) await replaceFile(path, after);
    if (made > 0) {
      warn(`${displayName(path)}: Made ${count(made, 'safe fix', 'safe fixes')}.`);
      for (const note of [...risks, ...cautions, effect]) printToStderr(`  ${textOf(note)}`);
    }
    file = parse(after);
  }
  return {
    path,
    file,
    findings: findingsOf(file).filter(({ rule }) => !ignored.includes(rule.code)),
  };
}

interface Flags {
  fix?: boolean;
  failOn: FailOn;
  ignore?: string[];
  format: keyof typeof LINE_FORMATS | 'sarif';
}

export async function lint(
  paths: string[],
  { fix = false, failOn, ignore, format }: Flags,
): Promise<ExitCode> {
  const ignored = codesIn(ignore);
  checkOneStandardInput(paths);

  const report = fix && paths.includes('-') ? printToStderr : print;
  const forSarif: Linted[] = [];
  let fails = false;
  let isIncomplete = false;
  for (const path of new Set(paths)) {
    // One file that cannot be read hides nothing about the others.
    const linted = await lintOne(path, fix, ignored).catch(warnOf);
    isIncomplete ||= !linted;
    if (!linted) continue;
    fails ||= linted.findings.some((finding) => isFailure(finding, failOn));
    if (format === 'sarif') forSarif.push(linted);
    else for (const finding of linted.findings) report(LINE_FORMATS[format](path, finding));
  }
  if (forSarif.length > 0) report(JSON.stringify((await import('./sarif.ts')).toSarif(forSarif)));
  return isIncomplete ? 2 : fails ? 1 : 0;
}
