import { groupBy } from '../base/memo.ts';
import { scopesOf } from '../edits/scopes.ts';
import { MAIN_ENGINES } from '../effects/access/site-blocks.ts';
import { isFile, kindByExtension, looksPrivate } from '../effects/url-kinds.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { matches } from '../robots/match/glob.ts';
import { RuleSet, ruleSetFor } from '../robots/match/rule-set.ts';
import type { Rule } from '../robots/match/rules.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, type Line } from '../robots/syntax/scan.ts';
import { listIn, type Evidence } from './evidence.ts';
import type { Finding, Remedy, RuleStep } from './rule.ts';

// The edit that each problem offers, where lint has no fix of its own.

/** More Allow lines than this would clutter the file, and the rule itself is then what is wrong. */
const MAX_EXCEPTIONS = 10;

/** Enough of a rule's URLs to meet each Allow line that had covered them. */
const MAX_PATHS_TRIED = 2000;

function removalOf(line: Line): RuleStep {
  return { remove: contentOf(line), line: line.number };
}

function remedyWith(steps: RuleStep[], agents: string[], title?: string): Remedy | undefined {
  if (steps.length === 0) return undefined;
  const removal = steps.length === 1 ? 'Remove the rule' : 'Remove the rules';
  return {
    title: title ?? (steps.every((step) => 'remove' in step) ? removal : 'Allow these URLs'),
    request: { kind: 'rules', steps, agents },
  };
}

export function blockingAgain(patterns: string[], agents: string[]): Remedy | undefined {
  const steps = patterns.map((pattern): RuleStep => ({
    field: 'disallow',
    patterns: [pattern],
    isUndo: true,
  }));
  return remedyWith(steps, agents, 'Block them again');
}

export function restorationOf({ text }: RobotsFile): Remedy {
  return { title: 'Restore the earlier file', request: { kind: 'replace', text } };
}

/** A file's name and version change with each update, so its type is allowed within the rule's folder. */
function lastingPatterns(path: string, blocker: Rule): string[] {
  const [file = ''] = path.split('?');
  const own = blocker.prefix.slice(0, blocker.prefix.lastIndexOf('/') + 1);
  const folder = own.length > 1 ? own : /^\/[^/*]+\//.exec(file)?.[0];
  const type = /\.\w+$/.exec(file)?.[0];
  const start = folder && isFile(file) && !looksPrivate(folder) ? `${folder}*${type}` : file;
  return [...(matches(blocker, file) ? [`${start}$`] : []), `${start}?`];
}

/** The patterns that let each path past a rule. Null where the rule should go instead. */
function exceptionsTo(
  rule: Rule,
  paths: readonly string[],
  resources: ReadonlySet<string>,
): string[][] | null {
  const isForType = kindByExtension(rule.pattern.replace(/[*$]+$/, '')) && rule.parts.length > 0;
  if (isForType) return null;
  const distinct = new Map<string, string[]>();
  for (const path of paths) {
    const patterns = resources.has(path)
      ? lastingPatterns(path, rule)
      : (scopesOf(path)[0]?.patterns ?? []);
    if (distinct.set(patterns.join(), patterns).size > MAX_EXCEPTIONS) return null;
  }
  return [...distinct.values()];
}

/** The smallest lasting way to let a crawler have some paths. `resources` are those that pages load. */
function stepsToAllow(
  set: RuleSet,
  paths: readonly string[],
  resources: ReadonlySet<string>,
): RuleStep[] {
  const byBlocker = groupBy(paths, (path) => set.winner(set.reading.comparable(path)));
  const removed = new Map<Line, string[]>();
  const exceptions = [...byBlocker].flatMap(([rule, own]) => {
    if (!rule?.blocks || !rule.source) return [];
    const allowed = exceptionsTo(rule, own, resources);
    if (allowed) return allowed;
    removed.set(rule.source, own);
    return [];
  });
  const steps = [
    ...[...removed.keys()].map(removalOf),
    ...exceptions.map((patterns): RuleStep => ({ field: 'allow', patterns })),
  ];
  if (removed.size === 0) return steps;
  // A rule that lost to a removed one may block the same URLs.
  const rest = set.rules.flatMap(({ source }) => (source && !removed.has(source) ? source : []));
  return [
    ...steps,
    ...stepsToAllow(
      RuleSet.of(set.reading, [...new Set(rest)]),
      [...removed.values()].flat(),
      resources,
    ),
  ];
}

export function allowanceOf(
  file: RobotsFile,
  agents: string[],
  paths: readonly string[],
  resources = new Set(paths),
): Remedy | undefined {
  const steps = agents.flatMap((agent) =>
    stepsToAllow(ruleSetFor(file, resolveCrawler(agent)), paths, resources),
  );
  const distinct = [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
  return remedyWith(
    distinct,
    agents,
    resources.size === paths.length ? 'Allow these files' : undefined,
  );
}

function linesOf(findings: readonly Finding[]): Line[] {
  return [...new Set(findings.flatMap(({ line }) => line ?? []))];
}

function pathsOf(findings: readonly Finding[], evidence: Evidence): string[] {
  const { paths } = listIn(evidence);
  const all = findings.flatMap(({ line, rows = [], samples = [] }) =>
    line ? [...rows.slice(0, MAX_PATHS_TRIED).map((row) => paths[row] ?? ''), ...samples] : [],
  );
  return [...new Set(all)];
}

/** `merged` are the weaker findings that they stand for, which have to go too. */
export function remedyOf(
  findings: readonly Finding[],
  merged: readonly Finding[],
  evidence: Evidence,
): Remedy | undefined {
  const [{ remedy, rows, harm, crawlers = [MAIN_CRAWLER] } = {} as Partial<Finding>] = findings;
  if (remedy !== undefined) return remedy ?? undefined;
  if (harm === 'site') return remedyWith(linesOf(findings).map(removalOf), crawlers);
  if (!rows) return undefined;
  const all = [...findings, ...merged];
  const paths = pathsOf(all, evidence);
  const agents = new Set(all.flatMap((finding) => finding.crawlers ?? crawlers));
  const isForResources = harm === 'code' || harm === 'data' || harm === 'images';
  return allowanceOf(evidence.file, [...agents], paths, new Set(isForResources ? paths : []));
}

/** Takes back what the edit did: a Disallow that came, or an Allow that went. */
export function undoOf(findings: readonly Finding[], evidence: Evidence): Remedy | undefined {
  const { file, baseline } = evidence;
  const [{ harm, crawlers: [agent = MAIN_CRAWLER] = [] } = {} as Partial<Finding>] = findings;
  if (!baseline) return undefined;
  const before = ruleSetFor(baseline, resolveCrawler(agent));
  const earlier = before.rules.flatMap(({ source }) => source ?? []);
  if (harm === 'site') {
    // Its group may be a list of other bots, which have to stay blocked.
    if (!MAIN_ENGINES.includes(agent))
      return { title: `Unblock ${agent}`, request: { kind: 'unblock', agent } };
    // Where a blocking file took another's place, removing its one rule would leave no rules at all.
    const kept = new Set(file.lines.map(contentOf));
    if (
      earlier.some(
        (line) => line.key === 'disallow' && line.value !== '' && !kept.has(contentOf(line)),
      )
    )
      return restorationOf(baseline);
  }
  const old = new Set(earlier.map(contentOf));
  const added = linesOf(findings).filter((line) => !old.has(contentOf(line)));
  const dropped = pathsOf(findings, evidence).flatMap(
    (path) => before.winner(before.reading.comparable(path))?.source?.value || [],
  );
  const steps =
    added.length === 0 && dropped.length > 0
      ? [...new Set(dropped)].map((pattern): RuleStep => ({ field: 'allow', patterns: [pattern] }))
      : (added.length > 0 ? added : linesOf(findings)).map(removalOf);
  const title = steps.some((step) => 'field' in step) ? 'Put back the Allow rules' : undefined;
  return remedyWith(
    steps.map((step) => ({ ...step, isUndo: true })),
    [agent],
    title,
  );
}
