import {
  CodeActionKind,
  CodeActionTriggerKind,
  DiagnosticSeverity,
  Range,
  type CodeAction,
  type CodeActionParams,
  type Diagnostic,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { previewFixes, previewSilence } from '../../core/advice/fix.ts';
import { describePreview, type Preview } from '../../core/advice/preview.ts';
import { previewSafeFixes } from '../../core/advice/safe-fixes.ts';
import { plainText, say, type Message } from '../../core/base/text/message.ts';
import { findingsOf, type PlacedFinding } from '../../core/problems/lint.ts';
import { INTENDED } from '../../core/problems/silencers.ts';
import { DocumentVersion } from './document-version.ts';

const SOURCE = 'robots-workbench';
const LEVELS = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};
export const FIX_ALL = `${CodeActionKind.SourceFixAll}.${SOURCE}`;
/** Each fix is checked for every crawler, and a selection may hold thousands of findings. */
const MAX_FINDINGS_WITH_ACTIONS = 10;

function diagnosticOf(
  version: DocumentVersion,
  { rule, severity, message, line, range }: PlacedFinding,
): Diagnostic {
  return {
    range: version.rangeOf(line.from + range[0], line.from + range[1]),
    severity: LEVELS[severity],
    code: rule.code,
    source: SOURCE,
    message: plainText(message),
  };
}

export function diagnosticsOf(version: DocumentVersion): Diagnostic[] {
  const { refusal, file } = version;
  if (refusal)
    return [
      {
        range: Range.create(0, 0, 0, 0),
        severity: LEVELS.error,
        source: SOURCE,
        message: plainText(refusal),
      },
    ];
  return findingsOf(file).map((finding) => diagnosticOf(version, finding));
}

/** `takesVersions`: the editor can refuse an edit that was made for an earlier text. */
export function actionsFor(
  version: DocumentVersion,
  { range, context }: CodeActionParams,
  takesVersions: boolean,
): CodeAction[] {
  const { file, document } = version;
  const isWanted = (kind: string): boolean =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  function actionOf(kind: string, label: Message, preview: Preview): CodeAction {
    const edits = version.editsOf(preview);
    const { uri } = document;
    const edit: WorkspaceEdit = takesVersions
      ? { documentChanges: [{ textDocument: { uri, version: document.version }, edits }] }
      : { changes: { [uri]: edits } };
    // An editor shows no preview, so the title has to say what the page would show first.
    const title = preview.needsReview
      ? say`${preview.risks.length > 0 ? 'Risky: ' : ''}${label} – ${describePreview(preview)}`
      : label;
    return { kind, edit, title: plainText(title) };
  }

  function quickFixes([index, finding]: [number, PlacedFinding]): CodeAction[] {
    const fixes = previewFixes(file, index)
      .map((preview, at) => ({ preview, label: finding.fixes[at]?.label ?? '' }))
      .filter(({ preview }) => preview.after !== preview.before)
      .sort((a, b) => a.preview.risks.length - b.preview.risks.length)
      .map(({ preview, label }) => ({
        ...actionOf(CodeActionKind.QuickFix, label, preview),
        isPreferred: preview.isSafe,
      }));
    const silence = previewSilence(file, index);
    const all = silence
      ? [...fixes, actionOf(CodeActionKind.QuickFix, `${INTENDED} (${finding.rule.code})`, silence)]
      : fixes;
    return all.map((action) => ({ ...action, diagnostics: [diagnosticOf(version, finding)] }));
  }

  const here = [...findingsOf(file).entries()].filter(
    ([, { line }]) => line.number > range.start.line && line.number <= range.end.line + 1,
  );
  const actions = isWanted(CodeActionKind.QuickFix)
    ? here.slice(0, MAX_FINDINGS_WITH_ACTIONS).flatMap(quickFixes)
    : [];
  // Editors ask at each move of the cursor, which is too often to work out every fix.
  const isAskedFor =
    context.only !== undefined || context.triggerKind !== CodeActionTriggerKind.Automatic;
  const safe = isWanted(FIX_ALL) && isAskedFor ? previewSafeFixes(file) : null;
  return safe?.count ? [...actions, actionOf(FIX_ALL, 'Apply all safe fixes', safe)] : actions;
}
