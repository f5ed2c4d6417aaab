import type { Message } from '../base/text/message.ts';
import { clip } from '../base/text/words.ts';
import { Aim } from '../edits/aim.ts';
import type { Intent } from '../edits/plan.ts';
import { DeadRules } from '../effects/dead-rules.ts';
import type { Rank } from '../effects/ranks.ts';
import { NO_RULE, type Field } from '../robots/readings/fields.ts';
import type { Outline } from '../robots/readings/groups.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import type { Line } from '../robots/syntax/scan.ts';
import {
  removeLine,
  replaceContent,
  replaceIn,
  replaceValue,
  type TextEdit,
} from '../robots/syntax/text-edit.ts';
import type { Silencer } from './silencers.ts';

/** The gravest first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Fix {
  label: string;
  /** Called only when the fix is wanted, with those of its `rules` that are to be added. */
  edits: (rules?: readonly string[]) => TextEdit[];
  /** The rules that it adds, where the user may take some and leave others. */
  rules?: () => string[];
  /** It is right only for a file of this host, which the file cannot confirm. */
  forHost?: string;
  /** It guesses at no intent. It is safe if the check also finds that it only fixes a typo. */
  mechanical?: boolean;
  /** By default, to change what its line says to the crawlers that follow that line. */
  intent?: Intent;
  /** Narrows the default intent to some URLs. */
  urls?: Aim;
}

/** What a rule has to say about a line. */
export interface RuleFinding {
  severity: Severity;
  message: Message;
  /** Within the line. By default, all its content. */
  range?: [from: number, to: number];
  fixes?: Fix[];
  /** Other lines with the same cause, which get no finding of their own. */
  alsoOn?: number[];
}

export interface Context {
  file: RobotsFile;
  /** The lines with content that crawlers read whole. */
  lines: Line[];
  /** Those of them that the most forgiving reader takes for a field, or with null for none. */
  linesOf: (...fields: (Field | null)[]) => Line[];
  /** The groups as Google reads them. */
  outline: Outline;
  /** The comments that have silenced a finding of the rules so far. */
  usedSilencers: Set<Silencer>;
}

export interface LintRule {
  code: string;
  /** Heads its findings in the Problems list. */
  title: string;
  /** How to fix what it finds, for a reader who has no fix to click. */
  advice: string;
  /** What is at stake, where that is more than usual. */
  rank?: Rank;
  /** By default a line gets only its first finding, since later ones tend to be echoes. */
  independent?: boolean;
  /** Its finding is the file's only one, since no other rule can judge such a text. */
  final?: boolean;
  check: {
    (context: Context): Iterable<RuleFinding & { line: Line }>;
    /** It judges each line alone, so it can be asked about a few. */
    isPerLine?: boolean;
  };
}

/** A check that looks at the lines of some fields, or of any, one at a time. */
export function eachLine(
  fields: (Field | null)[] | 'any',
  findingOn: (line: Line, context: Context) => RuleFinding | undefined,
): LintRule['check'] {
  function* check(context: Context): ReturnType<LintRule['check']> {
    for (const line of fields === 'any' ? context.lines : context.linesOf(...fields)) {
      const finding = findingOn(line, context);
      if (finding) yield { line, ...finding };
    }
  }
  return Object.assign(check, { isPerLine: true });
}

export const RULE_FIELDS: Field[] = ['allow', 'disallow'];

export function aboutValue(
  line: Line,
  severity: Severity,
  message: Message,
  ...fixes: Fix[]
): RuleFinding {
  return {
    severity,
    message,
    fixes,
    range: line.value === '' ? undefined : [line.valueFrom, line.valueTo],
  };
}

export function changeValue(line: Line, value: string): Fix {
  return { label: `Change to ${clip(value, 40)}`, edits: () => [replaceValue(line, value)] };
}

/** Writes the line once for each of some values. */
export function splitInto(file: RobotsFile, line: Line, values: string[], label: string): Fix {
  const field = line.text.slice(line.keyFrom, line.valueFrom);
  return {
    label,
    edits: () => [
      replaceContent(
        file,
        line,
        values.map((value) => field + value),
      ),
    ],
  };
}

/** For a field that only means something inside a group. */
export function outsideGroup(line: Line, { outline }: Context): RuleFinding | undefined {
  if (line.number > (outline.groups[0]?.firstLine ?? Infinity)) return undefined;
  const message =
    'This line is above the first User-agent line, so it applies to no crawler. Move it into a group.';
  return { severity: 'warning', message };
}

/** A group that lost its last rule would run into the next, so that one gives way to an empty rule. */
export function removeRule(file: RobotsFile, line: Line): TextEdit {
  return new DeadRules(file, []).isLastOfAGroup(line.number)
    ? replaceContent(file, line, [NO_RULE])
    : removeLine(file, line);
}

/** As `removeRule`, but what the line said stays as a comment. */
export function commentOutRule(file: RobotsFile, line: Line): Fix {
  return {
    label: 'Turn the rule into a comment',
    edits: () => {
      const isLast = new DeadRules(file, []).isLastOfAGroup(line.number);
      return [replaceIn(line, line.keyFrom, line.keyFrom, isLast ? `${NO_RULE} # ` : '# ')];
    },
  };
}
