import { closureOf, isSearchEngine } from '../../analysis/closures.ts';
import { isAiCrawler, ownerOf } from '../../crawlers/catalogue.ts';
import type { KnownCrawler } from '../../crawlers/types.ts';
import { ruleSetFor, type RuleSet } from '../../match/rule-set.ts';
import { getOrCreate, groupBy } from '../../memo.ts';
import { exampleFor } from '../../proof/examples.ts';
import { NO_RULE } from '../../readings/fields.ts';
import type { Group } from '../../readings/groups.ts';
import { selectGroups } from '../../readings/select.ts';
import { standard } from '../../readings/standard.ts';
import type { Crawler } from '../../readings/types.ts';
import { contentOf, type Line } from '../../syntax/scan.ts';
import { insertBelow, type TextEdit } from '../../syntax/text-edit.ts';
import { code, listOf, say, type Message } from '../../text/message.ts';
import { clip, list } from '../../text/words.ts';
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
    return path && set.winner(path) === rule ? [{ pattern: rule.pattern, path }] : [];
  });
}

/** A named group that leaves open what `*` blocks. */
interface Gap {
  line: Line;
  group: Group;
  opened: string[];
  severity: Severity;
}

/** What a site closes because it is not for the public, and not only to spare a crawler the trouble. */
const PRIVATE =
  /admin|account|log-?in|sign-?in|checkout|\bcart\b|private|internal|secret|draft|\beditor\b|preview|dashboard|staging|\bapi\b|members?\b|settings/i;

function severityOf(
  crawler: KnownCrawler | undefined,
  own: RuleSet,
  opened: string[],
  total: number,
): Severity {
  const isMajor =
    crawler &&
    (isAiCrawler(crawler) ||
      (isSearchEngine(crawler) && !/-(?:image|video|news)$/i.test(crawler.name)));
  if (!isMajor) return 'info';
  const saysAllowAll = own.blocks.every(({ rules }) =>
    rules.every((rule) => !rule.blocks && rule.pattern.length < 2),
  );
  const hasRules = own.blocks.some(({ rules }) => rules.length > 0);
  // A welcome to AI crawlers is seldom meant to go further than everyone else's.
  if (saysAllowAll && hasRules && !isAiCrawler(crawler))
    return opened.some((pattern) => PRIVATE.test(pattern)) ? 'warning' : 'info';
  return opened.length > total / 2 ||
    opened.some((pattern) => PRIVATE.test(pattern)) ||
    opened.length <= total / 3
    ? 'warning'
    : 'info';
}

function copyGeneralRules({ file, outline }: Context, groups: Group[]): TextEdit[] {
  const general = [
    ...new Set((outline.byName.get('*') ?? []).flatMap(({ rules }) => rules.map(contentOf))),
  ];
  return groups.flatMap((group) => {
    const own = new Set(group.rules.map(contentOf));
    const last = file.lines[group.lastLine - 1];
    return last
      ? [
          insertBelow(
            file,
            last,
            general.filter((rule) => !own.has(rule) && rule !== NO_RULE),
          ),
        ]
      : [];
  });
}

function gapsIn({ file, outline }: Context, probes: Probe[]): Gap[] {
  const openedBy = new Map<RuleSet, string[]>();
  return [...outline.byName].flatMap(([name, [group]]) => {
    const line = file.lines[(group?.nameLines.get(name) ?? 0) - 1];
    const crawler = line && ownerOf(standard.nameIn(line.value) ?? '');
    if (name === '*' || !group || !line || crawler?.ignoresStar) return [];
    const own = ruleSetFor(file, { tokens: [name], reading: 'google' });
    const opened = getOrCreate(openedBy, own, () =>
      // What the group allows by a rule of its own is opened on purpose.
      probes.flatMap(({ pattern, path }) => {
        const winner = own.winner(path);
        return !winner || (!winner.blocks && winner.pattern.length < 2) ? [pattern] : [];
      }),
    );
    return opened.length === 0
      ? []
      : [{ line, group, opened, severity: severityOf(crawler, own, opened, probes.length) }];
  });
}

function describe(gaps: Gap[], isCopy: boolean): Message {
  const isOne = gaps.length === 1;
  const who = list(gaps.map(({ line }) => clip(line.value, 40)));
  const opened = [...new Set(gaps.flatMap((gap) => gap.opened))].sort(
    (a, b) => Number(PRIVATE.test(b)) - Number(PRIVATE.test(a)),
  );
  const paths = listOf(opened.map(code), 2, 'more');
  return isCopy
    ? say`The copy of the ${code('*')} rules for ${who} has drifted: it lacks ${paths}.`
    : say`${who} ${isOne ? 'has its own group' : 'have groups of their own'}, so the ${code('*')} rules don’t apply. ${isOne ? 'It' : 'They'} may crawl ${paths}.`;
}

export const dropsGeneralRules: LintRule = {
  code: 'drops-general-rules',
  title: 'A named group drops the * rules',
  advice: 'Repeat in the crawler’s own group the general rules that should hold for it.',
  independent: true,
  *check(context) {
    const { file, outline } = context;
    const general = ruleSetFor(file, { tokens: [], reading: 'google' });
    // Where `*` is shut out, a named group is there to let a crawler in.
    if (outline.byName.size < 2 || closureOf(general)) return;
    const probes = probesOf(general).slice(0, MAX_PROBES / outline.groups.length);
    const isCopy = ({ opened }: Gap): boolean => opened.length <= probes.length / 3;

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
            label: `Copy the * rules ${others.length > 0 ? 'to each' : 'here'}`,
            edits: () => copyGeneralRules(context, groups),
            intent: { isFor, urls: 'any' },
          },
        ],
      };
    }
  },
};
