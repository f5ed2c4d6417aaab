import { code, lineRef, say } from '../../base/text/message.ts';
import { pad } from '../../edits/aim.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { matches } from '../../robots/match/glob.ts';
import { createMatcher } from '../../robots/match/matcher.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { clashesOf } from '../../robots/proof/differences.ts';
import { exampleFor, shapesOf } from '../../robots/proof/examples.ts';
import { sharedPatterns } from '../../robots/proof/overlays.ts';
import { opponentsOf } from '../../robots/proof/side.ts';
import { directive } from '../../robots/readings/fields.ts';
import { yandex } from '../../robots/readings/standard.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import { insertBelow, replaceContent, replaceValue } from '../../robots/syntax/text-edit.ts';
import type { Fix, LintRule, RuleFinding } from '../rule.ts';

const MAX_PAIRS = 50;

/** A URL on which the rule that wins by the standard loses for a vendor. */
interface Split {
  path: string;
  standards: Rule;
  vendors: Rule;
}

/** The vendor's own groups, read its way and the standard's. Only `suspects` can make them differ. */
function* splitsFor(
  file: RobotsFile,
  agent: string,
  isSuspect: (rule: Rule) => boolean,
): Generator<Split> {
  const crawler = resolveCrawler(agent);
  const vendor = { set: ruleSetFor(file, crawler) };
  const general = { set: ruleSetFor(file, { ...crawler, reading: 'standard' }) };
  if (vendor.set === general.set) return;
  const budget = new Budget(STEPS);
  const theirs = vendor.set.rules.filter(isSuspect);
  const ours = general.set.rules.filter(isSuspect);
  for (const rule of theirs.filter((candidate) => !opponentsOf(candidate, general).next().done)) {
    for (const { opponent, path } of clashesOf(rule, vendor, general, budget))
      if (opponent?.source && path !== null) yield { path, standards: opponent, vendors: rule };
  }
  for (const rule of ours.filter((candidate) => !opponentsOf(candidate, vendor).next().done)) {
    for (const { opponent, path } of clashesOf(rule, general, vendor, budget))
      if (opponent?.source && path !== null) yield { path, standards: rule, vendors: opponent };
  }
}

/** This runs whenever typing pauses, and one disagreement that it misses is no wrong answer. */
const STEPS = 400_000;

/** Stars lengthen a rule for all but Yandex, and text lengthens it for all. */
function fixesFor(file: RobotsFile, { standards, vendors }: Split, loser: Line): Fix[] {
  const { source } = vendors;
  if (!source) return [];
  if (source.value === '')
    return [
      {
        label: 'Remove the empty rule',
        edits: () => [replaceContent(file, source, [contentOf(loser)])],
      },
    ];
  const narrower = sharedPatterns(standards, vendors, new Budget());
  const outranks = (pattern: string): boolean =>
    (yandex.lengthOf?.(pattern) ?? 0) >= vendors.length + Number(standards.blocks);
  const padded = pad(source.value, standards.length + Number(vendors.blocks));
  const wins = (rule: Rule): string => `${rule.blocks ? 'Block' : 'Allow'} it for all crawlers`;
  return [
    ...(narrower.length > 0 && narrower.every(outranks)
      ? [
          {
            label: wins(standards),
            edits: () => [
              insertBelow(
                file,
                loser,
                narrower.map((pattern) => directive(standards.field, pattern)),
              ),
            ],
          },
        ]
      : []),
    ...(padded !== source.value
      ? [{ label: wins(vendors), edits: () => [replaceValue(source, padded)] }]
      : []),
  ];
}

/** Any two patterns meet on some URL. It is likely to exist where one lies within the other, or is a file type. */
function isLikely({ standards, vendors }: Split): boolean {
  const meets = (one: Rule, other: Rule): boolean =>
    shapesOf(one).some((shape) => matches(other, shape)) ||
    (one.parts.length === 0 && /^\/?\*\.\w+[*$?]?$/.test(other.pattern));
  return meets(standards, vendors) || meets(vendors, standards);
}

function* yandexFindings(file: RobotsFile): Generator<RuleFinding & { line: Line }> {
  const seen = new Set<string>();
  for (const split of splitsFor(
    file,
    'YandexBot',
    ({ pattern, source }) => /[*$]/.test(pattern) || source?.value === '',
  )) {
    const { path, standards, vendors } = split;
    const line = standards.source;
    const other = vendors.source;
    if (!line || !other || !isLikely(split) || seen.has(`${line.number} ${other.number}`)) continue;
    if (seen.add(`${line.number} ${other.number}`).size > MAX_PAIRS) return;
    const why =
      other.value === ''
        ? say`reads an empty Disallow as ${code('Allow: /')}`
        : say`does not count ${code('*')} and ${code('$')} in a rule’s length`;
    yield {
      line,
      severity: 'warning',
      message: say`Google and Bing would ${standards.blocks ? 'block' : 'allow'} ${code(path)} by this rule. Yandex’s tester ${why}, and ${vendors.blocks ? 'blocks' : 'allows'} it by ${lineRef(other.number)}.`,
      fixes: fixesFor(file, split, line),
    };
  }
}

function* indexPageFindings(file: RobotsFile): Generator<RuleFinding & { line: Line }> {
  const crawler = resolveCrawler('Googlebot');
  const folders = ruleSetFor(file, crawler).rules.filter(({ forIndexPage }) => forIndexPage);
  for (const rule of folders.slice(0, MAX_PAIRS)) {
    const path = exampleFor(rule);
    const line = rule.source;
    if (!line || path === undefined || ruleSetFor(file, crawler).winner(path) !== rule) continue;
    if (createMatcher(file, { ...crawler, reading: 'standard' })(path).allowed) continue;
    yield {
      line,
      severity: 'warning',
      message: say`Only Google reads this index page rule as also allowing ${code(path)}. Other crawlers with the same rules are blocked from it.`,
      fixes: [
        {
          label: 'Allow it for all crawlers',
          edits: () => [insertBelow(file, line, [directive('allow', rule.pattern)])],
        },
      ],
    };
  }
}

export const readersDisagree: LintRule = {
  code: 'readers-disagree',
  title: 'Search engines disagree on whether a URL is blocked',
  advice: 'Rewrite the lines so that every search engine reads them the same way.',
  examples: { invalid: 'Disallow: /page\nAllow: /pag*', valid: 'Disallow: /a/\nAllow: /a/*.css$' },
  *check({ file }) {
    if (file.cutAt === null) yield* yandexFindings(file);
    yield* indexPageFindings(file);
  },
};
