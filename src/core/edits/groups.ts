import { groupBy } from '../base/memo.ts';
import { code, say } from '../base/text/message.ts';
import { describeSlip } from '../effects/phrases.ts';
import { hasOwnToken, nameOf } from '../robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { readNames } from '../robots/crawlers/mistakes.ts';
import { blocksEverything, directive, NO_RULE } from '../robots/readings/fields.ts';
import { google } from '../robots/readings/google.ts';
import { outlineOf, type Agent, type Group } from '../robots/readings/groups.ts';
import type { Reading } from '../robots/readings/reading.ts';
import { isNameFor, selectGroups, type Selection } from '../robots/readings/select.ts';
import { endOfGroup, settingLines, SETTINGS, settingsOf } from '../robots/readings/settings.ts';
import { standard } from '../robots/readings/standard.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, type Line } from '../robots/syntax/scan.ts';
import { insertAbove, insertBelow, type TextEdit } from '../robots/syntax/text-edit.ts';
import {
  BLOCKED_GROUP_END,
  GROUP_END,
  headingAbove,
  MOVED,
  suspend,
  suspendedIn,
  withoutComment,
} from './block-marks.ts';
import { commentOut, isEmptyLine, Refusal, type Change, type Revision } from './revision.ts';

export function ownName(crawler: Crawler): string {
  return crawler.tokens[0] ?? '*';
}

/** Refuses a crawler that cannot be given a group. */
export function nameable(crawler: Crawler): Crawler {
  if (/^$|[#*\p{Cc}]/u.test(ownName(crawler))) throw new Refusal('This is not a valid user-agent.');
  if (!hasOwnToken(crawler))
    throw new Refusal(
      `${nameOf(crawler)} has no user-agent of its own. It follows the rules for ${ownName(crawler)}.`,
    );
  return crawler;
}

/** The crawlers that a user typed, one or several, where each can be given a group. */
export function crawlersToName(typed: string): Crawler[] {
  const names = readNames(typed);
  const slip = describeSlip(names);
  if (slip) throw new Refusal(slip);
  if (names.length === 0) throw new Refusal('Enter a user-agent.');
  return names.map((name) => nameable(resolveCrawler(name.typed)));
}

/** The reading by whose groups an edit for this crawler finds its way. */
function editingReading(crawler: Crawler): Reading {
  return crawler.reading === 'google' ? google : standard;
}

/** A group that names some of the crawlers. */
export interface Claim {
  group: Group;
  agents: Agent[];
  /** It names no one else. */
  isExclusive: boolean;
}

function claimsOf(file: RobotsFile, crawlers: readonly Crawler[], reading: Reading): Claim[] {
  const readers = crawlers.filter((crawler) => editingReading(crawler) === reading);
  const namesOne = (among: readonly Crawler[], agent: Agent): boolean =>
    among.some((crawler) => isNameFor(crawler, ownName(crawler).toLowerCase(), agent));
  return outlineOf(file, reading).groups.flatMap((group) => {
    if (!group.agents.some((agent) => namesOne(readers, agent))) return [];
    const agents = group.agents.filter((agent) => namesOne(crawlers, agent));
    return { group, agents, isExclusive: agents.length === group.agents.length };
  });
}

/** The settings that hold for a crawler, to carry into another group. */
export function settingsToCarry(selection: Selection): string[] {
  const lines = SETTINGS.flatMap((field) => settingLines(selection, field));
  return [...new Set(lines.sort((a, b) => a.number - b.number).map(contentOf))];
}

export function rulesToCarry(texts: string[]): string[] {
  return texts.length > 0 ? [...new Set(texts)] : [NO_RULE];
}

/** Adds lines after the last text and an empty line. However the file ended, it still does. */
export function appendBlock(revision: Revision, texts: string[]): void {
  const { file } = revision;
  const last = file.lines.findLast((line) => !isEmptyLine(line));
  const [first] = file.lines;
  if (last) revision.apply([insertBelow(file, last, ['', ...texts])]);
  else if (first) revision.apply([insertAbove(file, first, texts)]);
}

/** Yandex reads an empty Disallow as `Allow: /`, which would undo a block in an earlier group. */
function endFor(file: RobotsFile): string {
  const { groups, byName } = outlineOf(file, standard);
  const isYandexBlocked = groups
    .at(-1)
    ?.agents.flatMap(({ name }) => (name && /^(?:\*$|yandex)/.test(name) && byName.get(name)) || [])
    .some(({ rules }) => rules.some(blocksEverything));
  return isYandexBlocked ? BLOCKED_GROUP_END : GROUP_END;
}

/** A last group with no rule would take in the next User-agent line, and the rules below it. */
function endLastGroup(file: RobotsFile): TextEdit[] {
  const ends = [google, standard].flatMap((reading) => {
    const group = outlineOf(file, reading).groups.at(-1);
    if (group?.rules.length !== 0) return [];
    // Below suspended names too, which may come back while the next group is still there.
    return Math.max(endOfGroup(group), file.lines.findLast(suspendedIn)?.number ?? 0);
  });
  const last = file.lines[Math.max(0, ...ends) - 1];
  return last ? [insertBelow(file, last, [endFor(file)])] : [];
}

/** Takes back what `endLastGroup` added, once no group follows. */
export function removeNeedlessEnd(revision: Revision): void {
  const end = [google, standard]
    .map((reading) => outlineOf(revision.file, reading).groups.at(-1)?.rules ?? [])
    .flatMap((rules) => (rules.length === 1 ? rules : []))
    .find(({ text }) => text === GROUP_END || text === BLOCKED_GROUP_END);
  if (end) revision.apply([{ remove: withoutComment(end) }]);
}

/** At the very end, so that it lands in no block that a plugin or a host rewrites. */
export function appendGroup(
  revision: Revision,
  names: string[],
  body: string[],
  comment?: string,
): void {
  revision.apply(endLastGroup(revision.file));
  const agents = names.map((name) => directive('user-agent', name));
  appendBlock(revision, [...(comment ? [comment] : []), ...agents, ...body]);
}

/** Gives crawlers new groups, one for all that get the same lines. */
export function appendGroups(revision: Revision, bodies: [Crawler, string[]][]): void {
  for (const alike of groupBy(bodies, ([, body]) => body.join('\n')).values()) {
    const names = new Set(alike.map(([crawler]) => ownName(crawler)));
    appendGroup(revision, [...names], alike[0]?.[1] ?? []);
  }
}

/** Only Google reads these. Left behind, they would join the group above. */
function misspelledRulesOf({ others }: Group): Line[] {
  const next = others.findIndex((line) => google.fieldOf(line) === 'user-agent');
  return others
    .slice(0, next < 0 ? undefined : next)
    .filter((line) => ['allow', 'disallow'].includes(google.fieldOf(line) ?? ''));
}

/** A group that only blocks the site is deleted. One that says more is commented out, so nothing is lost. */
export function dropGroup(file: RobotsFile, group: Group): Change[] {
  const lines = [...group.agents.map(({ line }) => line), ...group.rules];
  const more = [...settingsOf(group), ...misspelledRulesOf(group)];
  if (more.length > 0 || !group.rules.every(blocksEverything))
    return [...lines, ...more].map(commentOut);
  const heading = headingAbove(file, group.firstLine);
  const above = file.lines[(heading?.number ?? group.firstLine) - 2];
  const below = file.lines[group.lastLine];
  const gap = above && isEmptyLine(above) && (!below || isEmptyLine(below)) ? above : undefined;
  return [gap, heading, ...lines].flatMap((line) => (line ? { remove: line } : []));
}

/** Adds a `*` group that blocks nothing, where a crawler follows no group. */
export function ensureGroupFor(revision: Revision, crawler: Crawler): void {
  if (selectGroups(revision.file, crawler).groups.length === 0)
    appendGroup(revision, ['*'], [NO_RULE]);
}

/** The settings that would be left above a group's first name, and so fall to the group before it. */
export function strandedBy({ group, agents }: Claim): Line[] {
  const first = group.agents.find((agent) => !agents.includes(agent))?.line.number ?? 0;
  return settingsOf(group).filter(({ number }) => number < first);
}

/** Takes some names out of a group that they share. A block suspends lines, so that it can be taken back. */
export function leaveGroup(revision: Revision, claim: Claim, how?: 'suspend'): Change[] {
  const { file } = revision;
  const takeOut = (line: Line): Change => (how ? suspend(line) : { remove: line });
  const names = claim.agents.map(({ line }) => takeOut(line));
  const stranded = strandedBy(claim);
  const last = claim.group.agents.findLast((agent) => !claim.agents.includes(agent));
  if (stranded.length === 0 || !last) return names;
  revision.hasMovedSetting = true;
  if (revision.settingMove !== 'hand-down') return [...names, ...stranded.map(takeOut)];
  const copies = stranded.map((line) => (how ? `${contentOf(line)} ${MOVED}` : contentOf(line)));
  return [...names, ...stranded.map(takeOut), insertBelow(file, last.line, copies)];
}

/** Makes sure that the groups which a crawler follows name it alone, with its rules and settings unchanged. */
export function giveOwnGroup(revision: Revision, crawler: Crawler): void {
  const { file } = revision;
  const name = ownName(crawler);
  const selection = selectGroups(file, crawler);
  const { basis, token, groups } = selection;
  const rulesIn = (some: Group[]): string[] =>
    rulesToCarry(some.flatMap(({ rules }) => rules.map(contentOf)));
  if (basis !== 'named') {
    appendGroup(revision, [name], [...settingsToCarry(selection), ...rulesIn(groups)]);
    if (token === null) return;
    revision.notes.push(
      say`${name} will get its own group, with a copy of the ${code(token)} rules. If you change those rules later, change the copy too.`,
    );
    return;
  }
  const shared = claimsOf(file, [crawler], editingReading(crawler)).filter(
    ({ isExclusive }) => !isExclusive,
  );
  const followed = groups.filter(({ firstLine }) =>
    shared.some(({ group }) => group.firstLine <= firstLine && firstLine <= group.lastLine),
  );
  if (followed.length === 0) return;
  revision.apply(shared.flatMap((claim) => leaveGroup(revision, claim)));
  appendGroup(revision, [name], [...settingsToCarry(selection), ...rulesIn(followed)]);
  revision.notes.push(
    `${name} will move from a shared group to its own, with a copy of its rules.`,
  );
}

/** Edits the groups that name some crawlers, once for each way in which they find their groups. */
export function editClaims(
  revision: Revision,
  crawlersNow: () => readonly Crawler[],
  edit: (file: RobotsFile, claim: Claim) => Change[],
): void {
  for (const reading of [google, standard]) {
    const { file } = revision;
    revision.apply(claimsOf(file, crawlersNow(), reading).flatMap((claim) => edit(file, claim)));
  }
}

/** By their names, since each reading has its own objects for the groups. */
export function sharesGroupWith(file: RobotsFile, crawler: Crawler): (other: Crawler) => boolean {
  const names = new Set(
    selectGroups(file, crawler).groups.flatMap(({ agents }) =>
      agents.map(({ line }) => line.number),
    ),
  );
  return (other) => selectGroups(file, other).agentLines.some((line) => names.has(line));
}
