import { groupBy } from '../base/memo.ts';
import type { Message } from '../base/text/message.ts';
import { RANKS, type Rank } from '../effects/ranks.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { canSilence, findingsOf, type PlacedFinding } from './lint.ts';
import { SEVERITIES, type Severity } from './rule.ts';

// A file's findings as plain data, which can pass from the worker to the page.

export interface Finding {
  /** Its place among the file's findings, by which its fixes are asked for. */
  index: number;
  severity: Severity;
  message: Message;
  line: number;
  /** Offsets in the file. */
  from: number;
  to: number;
  fixLabels: string[];
  canSilence: boolean;
  /** Other lines with the same cause. */
  alsoOn: number[];
}

/** One problem, as the page counts them: all that one rule has to say at one severity. */
export interface FindingGroup {
  code: string;
  title: string;
  advice: string;
  rank: Rank;
  severity: Severity;
  total: number;
  /** Some fix guesses at no intent, and so may prove safe. */
  hasMechanicalFix: boolean;
  findings: Finding[];
}

const MAX_FINDINGS_PER_GROUP = 1000;

function plainFinding(file: RobotsFile, finding: PlacedFinding, index: number): Finding {
  const { severity, message, line, range, fixes, alsoOn } = finding;
  return {
    index,
    severity,
    message,
    line: line.number,
    from: line.from + range[0],
    to: line.from + range[1],
    fixLabels: fixes.map(({ label }) => label),
    canSilence: canSilence(file, finding),
    alsoOn,
  };
}

/** Grouped by rule, the gravest first. */
export function groupFindings(file: RobotsFile): FindingGroup[] {
  const groups = groupBy(
    findingsOf(file).entries(),
    ([, { rule, severity }]) => rule.code + severity,
  );
  return [...groups.values()]
    .flatMap((members): FindingGroup[] => {
      const findings = members
        .slice(0, MAX_FINDINGS_PER_GROUP)
        .map(([index, finding]) => plainFinding(file, finding, index));
      const first = members[0]?.[1];
      if (!first) return [];
      const { code, title, advice, rank = RANKS.other } = first.rule;
      const hasMechanicalFix = members.some(([, { fixes }]) => fixes.some((fix) => fix.mechanical));
      return [
        {
          code,
          title,
          advice,
          rank,
          severity: first.severity,
          total: members.length,
          hasMechanicalFix,
          findings,
        },
      ];
    })
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
