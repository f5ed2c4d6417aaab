import { getOrCreate } from '../base/memo.ts';
import { code, listOf, nameList, say } from '../base/text/message.ts';
import { list } from '../base/text/words.ts';
import { nameOf } from '../robots/crawlers/catalogue.ts';
import { TRAINING_OPT_OUT } from '../robots/crawlers/data/ai.ts';
import { everyone, GENERAL, labelOf } from '../robots/crawlers/everyone.ts';
import { ruleSetFor, type RuleSet } from '../robots/match/rule-set.ts';
import type { Rule } from '../robots/match/rules.ts';
import type { Difference } from '../robots/proof/differences.ts';
import { directive, FIELD_SPELLINGS, NO_RULE } from '../robots/readings/fields.ts';
import type { Group } from '../robots/readings/groups.ts';
import { isProvable } from '../robots/readings/index.ts';
import { selectGroups } from '../robots/readings/select.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, type Line } from '../robots/syntax/scan.ts';
import {
  insertAbove,
  insertBelow,
  replaceContent,
  replaceIn,
  replaceValue,
  type TextEdit,
} from '../robots/syntax/text-edit.ts';
import { pad, type Aim } from './aim.ts';
import { keepsToIntent } from './check.ts';
import { ensureGroupFor, giveOwnGroup } from './groups.ts';
import { planOf } from './plan.ts';
import { Refusal, type Revision } from './revision.ts';

/** The crawler alone, all that share its groups, or every crawler. */
export type Audience = 'crawler' | 'group' | 'all';

/** An aim can be proved only for these. The opt-out from training is no crawler. */
function everyoneCovered(...files: RobotsFile[]): Crawler[] {
  return everyone(...files).filter(
    (crawler) => isProvable(crawler) && nameOf(crawler) !== TRAINING_OPT_OUT,
  );
}

/** Each rule set that some of the crawlers follow, with its groups. */
function followedBy(file: RobotsFile, crawlers: readonly Crawler[]): [RuleSet, Group[]][] {
  const sets = new Map<RuleSet, Group[]>();
  for (const crawler of crawlers) {
    getOrCreate(sets, ruleSetFor(file, crawler), () => selectGroups(file, crawler).groups);
  }
  return [...sets].filter(([, groups]) => groups.length > 0);
}

/** Turns round each rule that opposes the aim and reaches no further. */
function flipRivals(file: RobotsFile, crawlers: readonly Crawler[], aim: Aim): TextEdit[] {
  const edits = new Map<number, TextEdit>();
  for (const [set] of followedBy(file, crawlers)) {
    if (aim.misses(set).length === 0) continue;
    for (const { source: line } of aim.rivalsWithin(set)) {
      if (!line) continue;
      // For Yandex an empty Disallow is a rule for the whole site.
      const flipped =
        line.value === ''
          ? replaceContent(file, line, [directive(aim.field, '/')])
          : replaceIn(line, line.keyFrom, line.keyTo, FIELD_SPELLINGS[aim.field]);
      edits.set(line.number, flipped);
    }
  }
  return [...edits.values()];
}

interface Insertion {
  group: Group;
  /** The length that each pattern needs in order to win. */
  lengths: Map<string, number>;
  /** The first rule in the way. */
  rival: Line | undefined;
}

function insert(
  file: RobotsFile,
  { group, lengths, rival }: Insertion,
  field: Rule['field'],
): TextEdit[] {
  const texts = [...lengths].map(([pattern, length]) => {
    const padded = pad(pattern, length);
    return (
      directive(field, padded) +
      (padded === pattern ? '' : ' # the extra * give this rule priority over longer rules')
    );
  });
  // Above it, for the old parsers that stop at the first match.
  return rival ? [insertAbove(file, rival, texts)] : atEndOf(file, group, texts);
}

function atEndOf(file: RobotsFile, group: Group, texts: string[]): TextEdit[] {
  const [only, ...others] = group.rules;
  if (only && others.length === 0 && contentOf(only) === NO_RULE) {
    return [replaceContent(file, only, texts)];
  }
  const last = file.lines[group.lastLine - 1];
  return last ? [insertBelow(file, last, texts)] : [];
}

function addRules(file: RobotsFile, crawlers: readonly Crawler[], aim: Aim): TextEdit[] {
  const insertions: Insertion[] = [];
  for (const [set, groups] of followedBy(file, crawlers)) {
    const misses = aim.misses(set);
    const rivals = new Set(misses.map(({ before }) => before?.source));
    const group = groups.find(({ rules }) => rules.some((line) => rivals.has(line))) ?? groups[0];
    if (misses.length === 0 || !group) continue;
    const rival = group.rules.find((line) => line.value !== '' && rivals.has(line));
    // Each reading has its own object for a group, and may end it on another line.
    const shared = insertions.find(
      (other) => other.group.lastLine === group.lastLine || (rival && other.rival === rival),
    );
    const lengths = shared?.lengths ?? new Map<string, number>();
    if (!shared) insertions.push({ group, rival, lengths });
    const countsStars = !('lengthOf' in set.reading);
    const needed = !countsStars
      ? 0
      : Math.max(...misses.map(({ before }) => before?.pattern.length ?? 0)) +
        Number(aim.field === 'disallow');
    for (const pattern of aim.patterns)
      lengths.set(pattern, Math.max(needed, lengths.get(pattern) ?? 0));
  }
  return insertions.flatMap((insertion) => insert(file, insertion, aim.field));
}

const MAX_NARROWER_RULES = 20;

/** Where stars add no length, as for Yandex, a rule in the way is beaten by one within it. */
function addNarrowerRules(file: RobotsFile, crawlers: readonly Crawler[], aim: Aim): TextEdit[] {
  const textsAbove = new Map<Line, string[]>();
  for (const [set] of followedBy(file, crawlers)) {
    for (const { before: rival } of aim.misses(set)) {
      const patterns = rival
        ? aim.patternsWithin(rival, set).filter((pattern) => !aim.patterns.includes(pattern))
        : [];
      if (rival?.source)
        textsAbove.set(
          rival.source,
          patterns.map((pattern) => directive(aim.field, pattern)),
        );
    }
  }
  if (textsAbove.size > MAX_NARROWER_RULES) return [];
  return [...textsAbove].map(([line, texts]) => insertAbove(file, line, texts));
}

/** The last resort for an exact URL: rules in the way lose the stars that only lengthen them. */
function shortenRivals(file: RobotsFile, crawlers: readonly Crawler[], aim: Aim): TextEdit[] {
  const edits = new Map<number, TextEdit>();
  for (const [set] of followedBy(file, crawlers)) {
    for (const line of aim.misses(set).map(({ before }) => before?.source)) {
      const shorter = line?.value.replace(/\*+/g, '*').replace(/(?<=[^$])\*\$?$/, '');
      if (line && shorter && shorter !== line.value)
        edits.set(line.number, replaceValue(line, shorter));
    }
  }
  const changes = [...edits.values()];
  const intent = { isFor: () => true, urls: aim };
  const isHarmless = changes.length > 0 && keepsToIntent(planOf(file, [changes], intent));
  return isHarmless ? changes : [];
}

/** Refuses where the edit fails the crawler that it was asked for, and names any other that it fails. */
function verify(revision: Revision, asked: Crawler, crawlers: readonly Crawler[], aim: Aim): void {
  const missOf = (crawler: Crawler): Difference | undefined => {
    const [followed] = followedBy(revision.file, [crawler]);
    return followed && aim.misses(followed[0])[0];
  };
  const miss = missOf(asked);
  if (miss) {
    throw new Refusal(
      miss.path !== null && miss.before?.source
        ? say`A rule this narrow can’t override ${code(contentOf(miss.before.source))}. Choose a broader rule, or change that one.`
        : 'These rules are too complex to be sure that a new rule would take effect.',
    );
  }
  const failed = crawlers.filter(missOf);
  if (failed.length > 0)
    revision.shortfalls.push(
      say`Another rule still takes priority on some of these URLs for ${nameList(failed.map(labelOf))}.`,
    );
}

/** Puts lines at the end of the group that a crawler follows, but for those that are there. */
export function appendRules(revision: Revision, crawler: Crawler, texts: string[]): void {
  if (selectGroups(revision.file, crawler).groups.length === 0 && crawler.ignoresStar)
    giveOwnGroup(revision, crawler);
  ensureGroupFor(revision, crawler);
  const { file } = revision;
  const { groups } = selectGroups(file, crawler);
  const present = new Set(groups.flatMap(({ rules }) => rules.map(contentOf)));
  const missing = texts.filter((text) => !present.has(text));
  if (groups[0] && missing.length > 0) revision.apply(atEndOf(file, groups[0], missing));
}

/** Makes some URLs allowed or blocked for an audience. */
export function setUrlRule(
  revision: Revision,
  aim: Aim,
  crawler: Crawler,
  audience: Audience,
): void {
  if (!isProvable(crawler))
    throw new Refusal(
      'This crawler does not use the longest matching rule, so an edit can’t be checked for it. Choose another crawler.',
    );
  const isAll = audience === 'all';

  if (audience === 'crawler') giveOwnGroup(revision, crawler);
  else if (aim.field === 'disallow') {
    if (selectGroups(revision.file, crawler).groups.length === 0 && crawler.ignoresStar)
      giveOwnGroup(revision, crawler);
    ensureGroupFor(revision, isAll ? GENERAL : crawler);
  }
  // Those that share the crawler's groups may weigh its rules otherwise.
  const ownLines = selectGroups(revision.file, crawler).agentLines.join();
  const crawlers = [
    crawler,
    ...everyoneCovered(revision.file).filter(
      (other) =>
        isAll ||
        (audience === 'group' &&
          ownLines !== '' &&
          selectGroups(revision.file, other).agentLines.join() === ownLines),
    ),
  ];
  const rivals = followedBy(revision.file, [crawler]).flatMap(([set]) => aim.misses(set));
  const overridden = new Set(
    rivals.flatMap(({ before }) => (before?.source?.value ? contentOf(before.source) : [])),
  );
  if (overridden.size > 1)
    revision.notes.push(
      say`For these URLs it overrides ${listOf([...overridden].map(code), 4, 'more')}.`,
    );
  for (const step of [flipRivals, addRules, shortenRivals, addNarrowerRules])
    revision.apply(step(revision.file, crawlers, aim));
  verify(revision, crawler, crawlers, aim);

  const unbound = crawlers.filter(
    (other) => selectGroups(revision.file, other).groups.length === 0,
  );
  if (aim.field === 'disallow' && unbound.length > 0) {
    revision.notes.push(
      say`It does not apply to crawlers that ignore ${code('*')}: ${list(unbound.map(labelOf), 2)}.`,
    );
  }
}
