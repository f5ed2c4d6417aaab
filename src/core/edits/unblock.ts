import { groupBy } from '../base/memo.ts';
import { code, say } from '../base/text/message.ts';
import { list } from '../base/text/words.ts';
import {
  gapBetween,
  gapToSearch,
  isMostlyBlocked,
  searchAccessIn,
  type SearchAccess,
} from '../effects/access/search-access.ts';
import { isFullyBlocked, isMainEngine } from '../effects/access/site-blocks.ts';
import { isTrainingSwitch, nameOf } from '../robots/crawlers/catalogue.ts';
import { RuleSet, ruleSetFor } from '../robots/match/rule-set.ts';
import type { Difference } from '../robots/proof/differences.ts';
import { blocksEverything, directive, knownField } from '../robots/readings/fields.ts';
import { google } from '../robots/readings/google.ts';
import type { Group } from '../robots/readings/groups.ts';
import { readingOf } from '../robots/readings/index.ts';
import { isNameFor, selectGroups } from '../robots/readings/select.ts';
import { standard } from '../robots/readings/standard.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { commentOf, contentOf, type Line } from '../robots/syntax/scan.ts';
import { insertBelow, replaceContent } from '../robots/syntax/text-edit.ts';
import {
  GROUP_END,
  headingAbove,
  MOVED,
  resume,
  suspendedIn,
  withoutComment,
} from './block-marks.ts';
import {
  appendGroups,
  dropGroup,
  editClaims,
  giveOwnGroup,
  leaveGroup,
  ownName,
  removeNeedlessEnd,
  rulesToCarry,
  settingsToCarry,
} from './groups.ts';
import { Refusal, type Change, type Revision } from './revision.ts';

/** From a group's first name down to the next group, suspended lines too. */
function linesOf(file: RobotsFile, group: Group): Line[] {
  const below = file.lines.slice(group.lastLine);
  const next = below.findIndex((line) => knownField(suspendedIn(line) ?? line) === 'user-agent');
  return file.lines.slice(group.firstLine - 1, next < 0 ? undefined : group.lastLine + next);
}

/** What a block did to a group, or an owner who closed it by hand. */
interface BlockLines {
  blockingRules: Line[];
  suspended: Line[];
  /** A block made it, so what is left is what the crawler had before. */
  isMarked: boolean;
}

function blockLinesOf(file: RobotsFile, group: Group): BlockLines {
  const suspended = linesOf(file, group).filter((line) => {
    const was = suspendedIn(line);
    return was && ['allow', 'disallow'].includes(knownField(was) ?? '');
  });
  const all = group.rules.filter(blocksEverything);
  const added = all.filter(({ number }) => headingAbove(file, number));
  const isInPlace = added.length + suspended.length > 0;
  return {
    blockingRules: isInPlace ? added : all,
    suspended,
    isMarked: isInPlace || headingAbove(file, group.firstLine) !== undefined,
  };
}

function unblockGroup(
  file: RobotsFile,
  group: Group,
  { blockingRules, suspended }: BlockLines,
): Change[] {
  const isLeftEmpty = suspended.length === 0 && blockingRules.length === group.rules.length;
  const headings = blockingRules.flatMap(({ number }) => headingAbove(file, number) ?? []);
  if (isLeftEmpty && headings.length === 0) return dropGroup(file, group);
  const removed = [...headings, ...blockingRules.slice(isLeftEmpty ? 1 : 0)];
  const end =
    isLeftEmpty && blockingRules[0] ? [replaceContent(file, blockingRules[0], [GROUP_END])] : [];
  return [...suspended.map(resume), ...removed.map((line) => ({ remove: line })), ...end];
}

/** Puts suspended names back, each with the settings that went with it. */
function resumeNames(file: RobotsFile, crawlers: readonly Crawler[]): Change[] {
  let isResuming = false;
  const settings = new Set<string>();
  return file.lines.flatMap((line): Change[] => {
    const was = suspendedIn(line);
    const field = knownField(was ?? line);
    if (field === 'allow' || field === 'disallow' || (field === 'user-agent' && !was))
      isResuming = false;
    if (!was) {
      const isCopy = commentOf(line) === MOVED && settings.has(contentOf(line));
      return isCopy ? [{ remove: withoutComment(line) }] : [];
    }
    if (field !== 'user-agent') {
      if (isResuming) settings.add(contentOf(was));
      return isResuming ? [resume(line)] : [];
    }
    const isOwn = crawlers.some((crawler) =>
      [google, standard].some((reading) =>
        isNameFor(crawler, ownName(crawler).toLowerCase(), {
          line: was,
          name: reading.nameIn(was.value),
        }),
      ),
    );
    isResuming ||= isOwn;
    return isOwn ? [resume(line)] : [];
  });
}

/** The rules of `*`, less any that close the whole site. */
function generalRules(file: RobotsFile, crawler: Crawler): Line[] {
  return selectGroups(file, { ...crawler, tokens: [], ignoresStar: false })
    .groups.flatMap(({ rules }) => rules)
    .filter((line) => line.value !== '' && !blocksEverything(line));
}

/** Where a crawler can go though a `*` rule for a single path blocks it. */
export function starRuleMissedBy(file: RobotsFile, crawler: Crawler): Difference | undefined {
  const general = RuleSet.of(readingOf(crawler), generalRules(file, crawler));
  return gapBetween(general, ruleSetFor(file, crawler)).extra;
}

/** The rules that a crawler still needs once its own block is gone, if any. */
function rulesNeeded(
  file: RobotsFile,
  crawler: Crawler,
  accesses: SearchAccess[],
): string[] | undefined {
  const [access] = accesses;
  const { extra, missing } = gapToSearch(file, crawler, accesses);
  const isKeptOut = isFullyBlocked(file, crawler) || (missing && isMostlyBlocked(file, crawler));
  // What is blocked for Bing alone is no reason to block it for Google.
  const followsSearch = access && (isKeptOut || !isMainEngine(crawler));
  const isTooWide =
    (followsSearch && extra) || (!isTrainingSwitch(crawler) && starRuleMissedBy(file, crawler));
  if (!isKeptOut && !isTooWide) return undefined;
  const general = generalRules(file, crawler);
  if (!followsSearch) return general.map(contentOf);
  // More Disallow lines can only narrow what the search engine's rules allow.
  const blocks = general.filter((line) => knownField(line) === 'disallow');
  return [...access.rules, ...blocks.map(({ value }) => directive('disallow', value))];
}

/** Gives crawlers more rules: in the group that they have, or together in a new one. */
function addRulesFor(revision: Revision, rulesByCrawler: [Crawler, string[]][]): void {
  const unnamed: [Crawler, string[]][] = [];
  for (const [crawler, texts] of rulesByCrawler) {
    const selection = selectGroups(revision.file, crawler);
    if (selection.basis !== 'named') {
      unnamed.push([crawler, [...settingsToCarry(selection), ...rulesToCarry(texts)]]);
      continue;
    }
    giveOwnGroup(revision, crawler);
    const { file } = revision;
    const [group] = selectGroups(file, crawler).groups;
    const own = new Set(group?.rules.map(contentOf));
    const last = file.lines[(group?.lastLine ?? 0) - 1];
    if (last)
      revision.apply([
        insertBelow(
          file,
          last,
          [...new Set(texts)].filter((text) => !own.has(text)),
        ),
      ]);
  }
  appendGroups(revision, unnamed);
}

/** Opens the groups of some crawlers that a block closed, or those closed by hand. Returns whose they were. */
function openGroups(revision: Revision, closed: readonly Crawler[], isMarked: boolean): Crawler[] {
  const unblocked: Crawler[] = [];
  const carried = new Map<Crawler, string[]>();
  editClaims(
    revision,
    () => closed,
    (file, claim) => {
      const { group } = claim;
      const blockLines = blockLinesOf(file, group);
      if (
        blockLines.isMarked !== isMarked ||
        blockLines.blockingRules.length + blockLines.suspended.length === 0
      )
        return [];
      const leaving = closed.filter((crawler) =>
        claim.agents.some((agent) => isNameFor(crawler, ownName(crawler).toLowerCase(), agent)),
      );
      unblocked.push(...leaving);
      if (claim.isExclusive) return unblockGroup(file, group, blockLines);
      const kept = [
        ...blockLines.suspended.flatMap((line) => suspendedIn(line) ?? []),
        ...group.rules.filter((line) => !blockLines.blockingRules.includes(line)),
      ];
      for (const crawler of kept.length > 0 ? leaving : [])
        carried.set(crawler, [...(carried.get(crawler) ?? []), ...kept.map(contentOf)]);
      return leaveGroup(revision, claim);
    },
  );
  addRulesFor(revision, [...carried]);
  return unblocked;
}

/** Undoes what a block of ours did to some crawlers. Returns those that have back what they had. */
export function takeBackBlock(revision: Revision, chosen: readonly Crawler[]): Set<Crawler> {
  const stillOut = (): Crawler[] =>
    chosen.filter((crawler) => isFullyBlocked(revision.file, crawler));
  const closed = stillOut();
  const restored = new Set(openGroups(revision, closed, true));
  revision.apply(resumeNames(revision.file, closed));
  // A name may have come back to a group that a later block closed.
  openGroups(revision, stillOut(), true);
  if (restored.size > 0) removeNeedlessEnd(revision);
  return restored;
}

/** The user has to know where a crawler will get further than search engines do. */
function cautionOnWiderAccess(revision: Revision, crawlers: readonly Crawler[]): void {
  const { file } = revision;
  const fetchers = crawlers.filter(
    (crawler) => !isMainEngine(crawler) && !isTrainingSwitch(crawler),
  );
  const accesses = searchAccessIn(file).filter(
    ({ engine }) => isMainEngine(engine) || !crawlers.includes(engine),
  );
  const byExample = groupBy(fetchers, (crawler) =>
    accesses.length === 0 ? null : gapToSearch(file, crawler, accesses).extra?.path,
  );
  byExample.delete(undefined);
  const [example] = byExample.keys();
  if (example === undefined) return;
  const names = list([...byExample.values()].flat().map(nameOf));
  const such = example === null ? '' : say`, such as ${code(example)}`;
  revision.shortfalls.push(
    say`${names} will be able to crawl URLs that are blocked for search engines${such}.`,
  );
}

/**
 * Unblocks crawlers that are fully blocked. One that Block added gets back what it had. Any other
 * keeps its other rules and gets those of search engines and of `*`, so that no private path opens.
 */
export function unblock(revision: Revision, chosen: readonly Crawler[]): void {
  const stillOut = (): Crawler[] =>
    chosen.filter((crawler) => isFullyBlocked(revision.file, crawler));
  const closed = stillOut();
  const accesses = searchAccessIn(revision.file);
  const restored = takeBackBlock(revision, closed);
  for (const crawler of openGroups(revision, stillOut(), false)) restored.delete(crawler);

  // Those with the shortest chains first, since the others may fall back to them.
  const byChain = groupBy(
    closed.toSorted((a, b) => a.tokens.length - b.tokens.length),
    ({ tokens }) => tokens.length,
  );
  const copied: Crawler[] = [];
  for (const crawlers of byChain.values()) {
    const { file } = revision;
    const needs = crawlers.flatMap((crawler): [Crawler, string[]][] => {
      if (restored.has(crawler) && !isFullyBlocked(file, crawler)) return [];
      const rules = rulesNeeded(file, crawler, accesses);
      return rules ? [[crawler, rules]] : [];
    });
    addRulesFor(revision, needs);
    copied.push(...needs.filter(([, rules]) => rules.length > 0).map(([crawler]) => crawler));
  }
  if (copied.length > 0) {
    revision.notes.push(
      `${list(copied.map(ownName))} will get a copy of the rules for other crawlers, so the paths that those block will stay blocked.`,
    );
  }
  const missed = stillOut().map(ownName);
  if (missed.length > 0) throw new Refusal(`No safe edit was found that unblocks ${list(missed)}.`);
  cautionOnWiderAccess(
    revision,
    closed.filter((crawler) => !restored.has(crawler)),
  );
}
