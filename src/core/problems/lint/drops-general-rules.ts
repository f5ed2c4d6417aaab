import { getOrCreate, groupBy } from '../../base/memo.ts';
import { code, listOf, say, type Message } from '../../base/text/message.ts';
import { clip, list } from '../../base/text/words.ts';
import { isSearchEngine, siteBlockOf } from '../../effects/access/site-blocks.ts';
import { looksPrivate } from '../../effects/url-kinds.ts';
import { isForResources } from '../../effects/url-samples.ts';
import { isAiCrawler, ownerOf } from '../../robots/crawlers/catalogue.ts';
import type { KnownCrawler } from '../../robots/crawlers/types.ts';
import { ruleSetFor, type RuleSet } from '../../robots/match/rule-set.ts';
import { exampleFor } from '../../robots/proof/examples.ts';
import type { Group } from '../../robots/readings/groups.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import { insertBelow, type TextEdit } from '../../robots/syntax/text-edit.ts';
import type { Context, LintRule, Severity } from '../rule.ts';

/** Keeps the work in step with the file where both the groups and the `*` rules are many. */
const MAX_PROBES = 200_000;

interface Probe {
  pattern: string;
  path: string;
}

/** One URL for each rule of `*` that really blocks it. */
function probesOf(set: RuleSet): Probe[] {
  return set.rules.flatMap((rule) => {
    const path = rule.blocks ? exampleFor(rule) : undefined;
    // A crawler's own group does well to leave out a rule that blocks what pages need.
    return path && set.winner(path) === rule && !isForResources(rule)
      ? [{ pattern: rule.pattern, path }]
      : [];
  });
}

/** A named group that leaves open what `*` blocks. */
interface Gap {
  line: Line;
  group: Group;
  allowedPaths: string[];
  severity: Severity;
}

function severityOf(
  crawler: KnownCrawler | undefined,
  own: RuleSet,
  allowedPaths: string[],
): Severity {
  const isMajor =
    crawler &&
    (isAiCrawler(crawler) ||
      (isSearchEngine(crawler) && !/(?:images?|video|news)$/i.test(crawler.name)));
  if (!isMajor) return 'info';
  const saysAllowAll = own.blocks.every(({ rules }) =>
    rules.every((rule) => !rule.blocks && rule.pattern.length < 2),
  );
  const hasRules = own.blocks.some(({ rules }) => rules.length > 0);
  // A welcome to AI crawlers is seldom meant to go further than everyone else's.
  if (saysAllowAll && hasRules && !isAiCrawler(crawler))
    return allowedPaths.some((pattern) => looksPrivate(pattern)) ? 'warning' : 'info';
  return 'warning';
}

function lackedBy(group: Group, rules: readonly string[]): string[] {
  const own = new Set(group.rules.map(contentOf));
  return rules.filter((rule) => !own.has(rule));
}

function rulesToCopy({ outline }: Context, groups: Group[]): string[] {
  const general = (outline.byName.get('*') ?? []).flatMap(({ rules }) =>
    rules.filter(({ value }) => value !== '').map(contentOf),
  );
  const lacked = new Set(groups.flatMap((group) => lackedBy(group, general)));
  return [...new Set(general)].filter((rule) => lacked.has(rule));
}

function copyRules({ file }: Context, groups: Group[], rules: readonly string[]): TextEdit[] {
  return groups.flatMap((group) => {
    const last = file.lines[group.lastLine - 1];
    return last ? [insertBelow(file, last, lackedBy(group, rules))] : [];
  });
}

function gapsIn({ file, outline }: Context, probes: Probe[]): Gap[] {
  const allowedBy = new Map<RuleSet, string[]>();
  return [...outline.byName].flatMap(([name, [group]]) => {
    const line = file.lines[(group?.nameLines.get(name) ?? 0) - 1];
    const crawler = line && ownerOf(standard.nameIn(line.value) ?? '');
    if (name === '*' || !group || !line || crawler?.ignoresStar) return [];
    const own = ruleSetFor(file, { tokens: [name], reading: 'google' });
    const allowedPaths = getOrCreate(allowedBy, own, () =>
      // What the group allows by a rule of its own is opened on purpose.
      probes.flatMap(({ pattern, path }) => {
        const winner = own.winner(path);
        return !winner || (!winner.blocks && winner.pattern.length < 2) ? [pattern] : [];
      }),
    );
    return allowedPaths.length === 0
      ? []
      : [{ line, group, allowedPaths, severity: severityOf(crawler, own, allowedPaths) }];
  });
}

function describe(gaps: Gap[], isCopy: boolean): Message {
  const isOne = gaps.length === 1;
  const who = list(gaps.map(({ line }) => clip(line.value, 40)));
  const allowedPaths = [...new Set(gaps.flatMap((gap) => gap.allowedPaths))].sort(
    (a, b) => Number(looksPrivate(b)) - Number(looksPrivate(a)),
  );
  const paths = listOf(allowedPaths.map(code), 2, 'more');
  return isCopy
    ? say`The ${isOne ? 'group' : 'groups'} for ${who} ${isOne ? 'is' : 'are'} missing ${allowedPaths.length} of the ${code('*')} rules: ${paths}.`
    : say`${who} ${isOne ? 'has its own group' : 'have groups of their own'}, so the ${code('*')} rules don’t apply. ${isOne ? 'It' : 'They'} can crawl ${paths}.`;
}

export const dropsGeneralRules: LintRule = {
  code: 'drops-general-rules',
  title: 'Crawlers with their own group skip your * rules',
  advice: 'Copy the * rules that the crawler should follow into its own group.',
  examples: {
    invalid: 'User-agent: *\nDisallow: /cart\nUser-agent: GPTBot\nAllow: /',
    valid: 'User-agent: *\nDisallow: /cart\nUser-agent: GPTBot\nDisallow: /',
  },
  independent: true,
  *check(context) {
    const { file, outline } = context;
    const general = ruleSetFor(file, { tokens: [], reading: 'google' });
    // Where `*` is blocked, a named group is there to let a crawler in.
    if (outline.byName.size < 2 || siteBlockOf(general)) return;
    const probes = probesOf(general).slice(0, MAX_PROBES / outline.groups.length);
    const isCopy = ({ allowedPaths }: Gap): boolean => allowedPaths.length <= probes.length / 2;

    for (const gaps of groupBy(
      gapsIn(context, probes),
      (gap) => `${gap.severity} ${isCopy(gap)}`,
    ).values()) {
      const [first, ...others] = gaps;
      if (!first) continue;
      const groups = [...new Set(gaps.map(({ group }) => group))];
      const lines = new Set(groups.flatMap(({ agents }) => agents.map(({ line }) => line.number)));
      const isFor = (crawler: Crawler): boolean =>
        selectGroups(file, crawler).agentLines.some((number) => lines.has(number));
      yield {
        line: first.line,
        severity: first.severity,
        range: [first.line.valueFrom, first.line.valueTo],
        alsoOn: others.map(({ line }) => line.number),
        message: describe(gaps, isCopy(first)),
        fixes: [
          {
            label: `Copy the * rules to ${others.length > 0 ? 'each' : clip(first.line.value, 40)}`,
            rules: () => rulesToCopy(context, groups),
            edits: (rules = rulesToCopy(context, groups)) => copyRules(context, groups, rules),
            intent: { isFor, urls: 'any' },
          },
        ],
      };
    }
  },
};
