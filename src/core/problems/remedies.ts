import { scopesOf } from '../edits/scopes.ts';
import { MAIN_ENGINES } from '../effects/access/site-blocks.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { ruleSetFor } from '../robots/match/rule-set.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, type Line } from '../robots/syntax/scan.ts';
import { listIn, type Evidence } from './evidence.ts';
import type { Finding, Remedy } from './rule.ts';

// The edit that each problem offers, where lint has no fix of its own.

/** More Allow lines than this would clutter the file, and the rule itself is then what is wrong. */
const MAX_EXCEPTIONS = 10;

/** Enough of a rule's URLs to meet each Allow line that had covered them. */
const MAX_PATHS_TRIED = 2000;

function removalOf(lines: readonly Line[]): Remedy | undefined {
  if (lines.length === 0) return undefined;
  return {
    title: lines.length === 1 ? 'Remove the rule' : 'Remove the rules',
    request: {
      kind: 'remove-rules',
      lines: lines.map(({ number }) => number),
      rules: lines.map(contentOf),
    },
  };
}

function allowanceOf(title: string, patterns: string[], agent = MAIN_CRAWLER): Remedy {
  return { title, request: { kind: 'allow', patterns, agent, audience: 'group' } };
}

export function restorationOf({ text }: RobotsFile): Remedy {
  return { title: 'Restore the earlier file', request: { kind: 'replace', text } };
}

export function exceptionsFor(paths: readonly string[], agent?: string): Remedy | undefined {
  if (paths.length === 0 || paths.length > MAX_EXCEPTIONS) return undefined;
  const patterns = paths.flatMap((path) => scopesOf(path)[0]?.patterns ?? []);
  return allowanceOf(paths.length === 1 ? 'Allow this URL' : 'Allow these URLs', patterns, agent);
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

export function remedyOf(findings: readonly Finding[], evidence: Evidence): Remedy | undefined {
  const [{ remedy, rows, harm, crawlers } = {} as Partial<Finding>] = findings;
  if (remedy || !(rows || harm === 'site')) return remedy;
  return exceptionsFor(pathsOf(findings, evidence), crawlers?.[0]) ?? removalOf(linesOf(findings));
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
  return added.length === 0 && dropped.length > 0
    ? allowanceOf('Put back the Allow rules', [...new Set(dropped)], agent)
    : removalOf(added.length > 0 ? added : linesOf(findings));
}
