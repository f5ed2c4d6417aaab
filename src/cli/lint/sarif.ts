import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Fix as SarifFix, Log, Region, Result as SarifResult } from 'sarif';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { previewFixes } from '../../core/advice/fix.ts';
import { describePreview, flatEditsOf } from '../../core/advice/preview.ts';
import { plainText, say, sentences, type Message } from '../../core/base/text/message.ts';
import type { PlacedFinding } from '../../core/problems/lint.ts';
import { SEVERITIES } from '../../core/problems/rule.ts';
import { LINT_RULES } from '../../core/problems/rules.ts';
import { BOM } from '../../core/robots/syntax/scan.ts';
import { isAddress } from '../input.ts';
import { packageVersion } from '../output.ts';
import type { Annotation, Linted } from './line-formats.ts';

interface Annotated extends Omit<Linted, 'findings'> {
  findings: (Annotation | PlacedFinding)[];
}

/** Each fix is checked for every crawler, which on a large file takes a good part of a second. */
const MAX_FINDINGS_WITH_FIXES = 100;

function uriOf(path: string): string {
  if (isAddress(path)) return new URL(path).href;
  const fromHere = relative('.', path);
  if (isAbsolute(fromHere) || fromHere.split(sep)[0] === '..') return pathToFileURL(path).href;
  return fromHere.split(sep).map(encodeURIComponent).join('/');
}

/** In a message, braces mark an argument and brackets a link. */
function textOf(message: Message): { text: string } {
  return {
    text: plainText(message)
      .replace(/[{}]/g, '$&$&')
      .replace(/\[([^[]*?)\]\(/g, '\\[$1\\]('),
  };
}

function resultsOf({ path, file, findings }: Annotated, codes: string[]): SarifResult[] {
  const artifactLocation = { uri: uriOf(path) };
  // SARIF counts no column for a byte order mark.
  const skipped = Number(file.text.startsWith(BOM));
  const document = TextDocument.create('', '', 0, file.text.slice(skipped));
  function regionOf(from: number, to: number): Region {
    const start = document.positionAt(from - skipped);
    const end = document.positionAt(to - skipped);
    return {
      startLine: start.line + 1,
      startColumn: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
    };
  }
  function fixesOf(finding: PlacedFinding): SarifFix[] {
    return previewFixes(file, finding.index).flatMap((preview, at): SarifFix[] => {
      const edits = flatEditsOf(preview);
      // Tools apply a fix unseen, so a risky one is left to a person.
      if (preview.risks.length > 0) return [];
      if (edits.length === 0 || edits.some(({ from }) => from < skipped)) return [];
      const replacements = edits.map(({ from, to, insert }) => ({
        deletedRegion: regionOf(from, to),
        insertedContent: { text: insert },
      }));
      const description = textOf(
        sentences(`${finding.fixes[at]?.label}.`, describePreview(preview)),
      );
      return [{ description, artifactChanges: [{ artifactLocation, replacements }] }];
    });
  }

  const fixable = findings.filter(
    (finding): finding is PlacedFinding => 'fixes' in finding && finding.fixes.length > 0,
  );
  const gravestFirst = SEVERITIES.flatMap((level) =>
    fixable.filter(({ severity }) => severity === level),
  );
  const fixesByFinding = new Map<Annotation, SarifFix[]>(
    gravestFirst.slice(0, MAX_FINDINGS_WITH_FIXES).map((finding) => [finding, fixesOf(finding)]),
  );
  return findings.map((finding) => {
    const { rule, severity, message, line, range } = finding;
    const fixes = fixesByFinding.get(finding) ?? [];
    return {
      ruleId: rule.code,
      ruleIndex: codes.indexOf(rule.code),
      level: severity === 'info' ? 'note' : severity,
      message: textOf(message),
      locations: [
        {
          physicalLocation: {
            artifactLocation,
            // GitHub shows no result that lacks a line.
            region: line ? regionOf(line.from + range[0], line.from + range[1]) : { startLine: 1 },
          },
        },
      ],
      fixes: fixes.length > 0 ? fixes : undefined,
    };
  });
}

export function toSarif(files: readonly Annotated[]): Log {
  const byCode = new Map<string, Annotation['rule']>(LINT_RULES.map((rule) => [rule.code, rule]));
  for (const { rule } of files.flatMap(({ findings }) => findings))
    if (!byCode.has(rule.code)) byCode.set(rule.code, rule);
  const rules = [...byCode.values()].map(({ code, title, advice }) => ({
    id: code,
    shortDescription: textOf(title),
    fullDescription: textOf(say`${title}. ${advice}`),
    help: textOf(advice),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'robots-workbench', version: packageVersion(), rules } },
        columnKind: 'utf16CodeUnits',
        newlineSequences: ['\r\n', '\n', '\r'],
        results: files.flatMap((file) => resultsOf(file, [...byCode.keys()])),
      },
    ],
  };
}
