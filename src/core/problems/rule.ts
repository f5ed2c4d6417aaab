import type { Message } from '../base/text/message.ts';
import { clip } from '../base/text/words.ts';
import { Aim } from '../edits/aim.ts';
import type { Intent } from '../edits/plan.ts';
import type { Check } from '../effects/checks.ts';
import { DeadRules } from '../effects/dead-rules.ts';
import type { Rank } from '../effects/ranks.ts';
import type { ColumnChoice } from '../evidence/lists/choice.ts';
import type { Filter } from '../evidence/lists/query.ts';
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
import type { Evidence } from './evidence.ts';
import type { Silencer } from './silencers.ts';

/** The gravest first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** How we know, the strongest first. */
export const CERTAINTIES = ['observed', 'listed', 'certain', 'guessed'] as const;

export type Certainty = (typeof CERTAINTIES)[number];

export type Area =
  'rules' | 'search' | 'pages' | 'resources' | 'live' | 'tags' | 'sitemaps' | 'firewall';

/** What several rules can find. The findings of one harm on one line are one problem. */
export type Harm =
  | 'site'
  | 'home-page'
  | 'pages'
  | 'llms'
  | 'code'
  | 'data'
  | 'images'
  | 'noindex'
  | 'broken-pages'
  | 'sitemap'
  | 'robots-txt';

/** The kinds of evidence. The file is always there. */
export type Need = 'file' | 'host' | 'baseline' | 'list' | 'checks' | 'logs' | 'site' | 'response';

/** Whole lines to add as they are, URLs to allow or block whatever else the file says, or a rule to remove. */
export type RuleStep = (
  | { add: string[] }
  | { field: 'allow' | 'disallow'; patterns: string[] }
  | { remove: string; line: number }
) & {
  /** The user asked for exactly this. */
  isAsked?: boolean;
  /** It takes back their own edit. */
  isUndo?: boolean;
};

/** An edit that takes a problem away. Advice works it out and checks it. */
export type FixRequest =
  | { kind: 'rules'; steps: RuleStep[]; agents: string[] }
  | { kind: 'unblock'; agent: string }
  | { kind: 'replace'; text: string };

export interface Remedy {
  title: string;
  request: FixRequest;
}

/** How much a problem covers, which is known only once its findings are merged. */
export interface Scale {
  count: number;
  /** In the list's metric. */
  weight: number;
  /** The URL with the most weight. */
  example: Message;
  /** Counts and names the pages that were seen to load its URLs. */
  pages?: Message;
}

export type Words = Message | ((scale: Scale) => Message);

/** What a rule found. It knows nothing of other findings, of the live file or of what is silenced. */
export interface Finding {
  /** Null where it is worth telling only if an edit causes it, or as part of a graver problem. */
  severity: Severity | null;
  message: Words;
  /** In place of its rule's. */
  title?: Words;
  advice?: string;
  rank?: Rank;
  area?: Area;
  details?: Message[];
  harm?: Harm;
  /** Completes "Your edit blocks …". */
  loss?: Words;
  /** By default `certain`. */
  certainty?: Certainty;
  /** By default the audited file's. */
  host?: string;
  /** In that host's file. */
  line?: Line;
  /** Those that a rule keeps out. */
  crawlers?: string[];
  /** Its URLs, by their place in the list. */
  rows?: number[];
  /** Made-up paths that are blocked. */
  samples?: string[];
  /** Its other URLs. */
  urls?: string[];
  /** What it counts, and how it is known again in another version of the file. By default its URLs or lines. */
  subjects?: string[];
  /** By default, to allow its URLs. Null for none. */
  remedy?: Remedy | null;
  /** The filter of the URL list that shows its URLs. */
  filter?: Filter;
}

/** A text that starts with another directive than User-agent, and has none, is in a `*` group. */
export type Example =
  | string
  | {
      file?: string;
      baseline?: string;
      list?: string;
      /** Why Search Console lists those URLs. */
      reason?: ColumnChoice['reason'];
      /** Rows of a URL, a user-agent and a status. */
      log?: string;
      /** By its path, what a site answers: a text, or a status alone, or a whole answer. */
      site?: Record<string, string | number | { body: string; headers: Record<string, string> }>;
      /** The path that the user gave for that site. */
      address?: string;
      checks?: Check[];
      isStaging?: boolean;
    };

interface Declaration {
  code: string;
  /** What happens to the site. */
  title: string;
  /** One sentence on what to do, for a reader who has no fix to click. */
  advice: string;
  /** What it finds, and the nearest thing that it must leave alone. Tests run both. */
  examples: { invalid: Example; valid: Example };
  /** By default `rules`. Null where it is about the evidence, and not the site. */
  area?: Area | null;
  /** What is at stake, where that is more than usual. */
  rank?: Rank;
  /** Whether it holds on a staging host, where that is not as its area has it. */
  onStaging?: 'too' | 'only' | 'never';
  /** Takes the place of its advice and its fix there. */
  stagingAdvice?: string;
}

export interface AuditRule extends Declaration {
  /** It runs where any of these is given. */
  needs: Need[];
  check: (evidence: Evidence) => Iterable<Finding>;
  /** The harms that it saw to be absent, on a line or on all. A guess at one of them is dropped. */
  rulesOut?: (evidence: Evidence) => { harm: Harm; line?: Line }[];
}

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

/** What a lint rule has to say about a line. */
export interface RuleFinding extends Finding {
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
  /** The comments that have silenced no finding so far, and name no code that lint cannot see. */
  idleSilencers: () => Silencer[];
}

/** A rule that needs only the file. */
export interface LintRule extends Declaration {
  needs?: never;
  /** By default a line gets only its first finding, since later ones tend to be echoes. */
  independent?: boolean;
  /** Its finding is the file's only one, since no other rule can judge such a text. */
  final?: boolean;
  /** It also holds for the plain groups below a template's code. */
  readsTemplates?: boolean;
  check: {
    (context: Context): Iterable<RuleFinding & { line: Line }>;
    /** It judges each line alone, so it can be asked about a few. */
    isPerLine?: boolean;
  };
}

export type ProblemRule = LintRule | AuditRule;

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
