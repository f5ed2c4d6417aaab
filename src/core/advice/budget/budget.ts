import { groupBy } from '../../base/memo.ts';
import { code, present, say, type Message } from '../../base/text/message.ts';
import type { KnownUrls } from '../../effects/changes/known-urls.ts';
import { blockerIn, type Statuses } from '../../evidence/logs/statuses.ts';
import { addTo, type HostTotals, type Visited, type Visitor } from '../../evidence/logs/totals.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { isProvable } from '../../robots/readings/index.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { previewEdit } from '../requests.ts';
import { groupingOf, hitsOf, isGoneGroup } from './patterns.ts';
import { RuleFinder, type TrapRules } from './rules.ts';
import { isGone, type KnownPaths } from './sample.ts';
import { MIN_TRAP_URLS, type PatternKind } from './trait.ts';
import {
  describeBlockRisk,
  describeBroadRule,
  describeGone,
  describeThinCover,
  KIND_NOTES,
  NO_RULES_NOTE,
} from './words.ts';

export type { KnownPaths };

/** One row of the table of a crawler's requests. */
export interface UrlPattern {
  label: string;
  kind: PatternKind;
  hits: number;
  urls: number;
  protectedUrls: number;
  statuses: Statuses;
  examples: string[];
  /** By the file, and the line that blocks the most of them. */
  blockedHits: number;
  blockingLine: number | null;
  /** Whole lines that would block it. Empty where no rule can single it out. */
  rules: string[];
  /** What those lines may cost. Null where they block only a crawl trap. */
  risk: Message | null;
  /** The suggestions that have no risks stop most of what is left of it. */
  isSuggested: boolean;
  note: Message | null;
}

export interface Suggestion extends Pick<TrapRules, 'kind' | 'subject' | 'rules'> {
  /** Which group the rules go in, for someone who adds them by hand. */
  placement: Message;
  /** The requests and distinct URLs that it stops. None counts for two suggestions. */
  hits: number;
  urls: number;
  examples: string[];

  /** What to know before taking it. */
  notes: Message[];
  /** What the edit checker found, for the rules where they are best put. */
  risks: Message[];
  cautions: Message[];
  effect: Message;
}

export interface CrawlBudget {
  /** The crawler's own requests. Each is in exactly one pattern. */
  hits: number;
  /** The largest first. */
  patterns: UrlPattern[];
  /** The largest first, and risky ones last. */
  suggestions: Suggestion[];
  notes: Message[];
}

const MAX_EXAMPLES = 3;
const MAX_GONE_NOTES = 3;
/** Of a crawler's requests. */
const MIN_GONE_SHARE = 0.02;

export function knownPathsOf({ paths, isProtected, isRecorded }: KnownUrls): KnownPaths {
  return {
    protected: new Set(paths.filter((_, index) => isProtected(index))),
    resources: new Set(paths.filter((_, index) => isRecorded(index))),
  };
}

/** Image and video crawlers follow their search engine's rules, so those must spare what they fetch. */
export function withMediaFrom({ visitors }: HostTotals, known: KnownPaths): KnownPaths {
  const resources = new Set(known.resources);
  for (const { pages } of visitors.filter(({ name }) => /image|video/i.test(name)))
    for (const page of pages.values()) if (!isGone(page)) resources.add(page.path);
  return { ...known, resources };
}

export function visitorOf({ visitors }: HostTotals, crawler: Crawler): Visitor | undefined {
  const name = nameOf(crawler).toLowerCase();
  return visitors.find((visitor) => visitor.crawler && visitor.name.toLowerCase() === name);
}

function describePlacement(before: RobotsFile, after: RobotsFile, crawler: Crawler): Message {
  const was = selectGroups(before, crawler);
  const is = selectGroups(after, crawler);
  const groupOf = ({ token }: typeof is): Message => code(`User-agent: ${token ?? '*'}`);
  const namesIn = ({ groups }: typeof is): number => groups.flatMap(({ agents }) => agents).length;
  if (was.groups.length === 0) return say`Add these lines to a new ${groupOf(is)} group.`;
  if (was.token === is.token && namesIn(was) === namesIn(is))
    return say`Add these lines to the ${groupOf(is)} group.`;
  return say`Add these lines to a separate ${groupOf(is)} group. ${nameOf(crawler)} will stop following its present group, so copy all of that group’s rules too, with any that you add to it.`;
}

/** The most requested. */
function examplesOf(pages: readonly Visited[]): string[] {
  const top: Visited[] = [];
  for (const page of pages) {
    if (top.length === MAX_EXAMPLES && page.hits <= (top.at(-1)?.hits ?? 0)) continue;
    top.push(page);
    top.sort((a, b) => b.hits - a.hits).splice(MAX_EXAMPLES);
  }
  return top.map(({ path }) => path);
}

/** Each request counts for the first suggestion that stops it.  Risky ones come last. */
function suggestionsFrom(
  found: TrapRules[],
  finder: RuleFinder,
  open: Visited[],
  file: RobotsFile,
  crawler: Crawler,
): Suggestion[] {
  let left = open;
  return found
    .flatMap((trap) => {
      const preview = previewEdit(file, {
        kind: 'rules',
        rules: trap.rules,
        agent: nameOf(crawler),
      });
      return 'refusal' in preview
        ? []
        : { ...trap, preview, isRisky: Number(preview.risks.length > 0) };
    })
    .sort((a, b) => a.isRisky - b.isRisky)
    .map(
      ({
        kind,
        subject,
        rules,
        isBroad,
        preview: { risks, cautions, effect, after },
      }): Suggestion => {
        const blocker = finder.blockerWith(rules);
        const byVerdict = groupBy(left, ({ path }) => blocker(path) > 0);
        const stopped = byVerdict.get(true) ?? [];
        left = byVerdict.get(false) ?? [];
        return {
          ...{ kind, subject, rules, risks, effect },
          cautions,
          notes: present([isBroad && describeBroadRule(subject), KIND_NOTES[kind]]),
          placement: describePlacement(file, parse(after), crawler),
          hits: hitsOf(stopped),
          urls: stopped.length,
          examples: examplesOf(stopped),
        };
      },
    )
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => Number(a.risks.length > 0) - Number(b.risks.length > 0) || b.hits - a.hits);
}

/** Where a crawler's requests go, and rules that would stop the wasted ones. No rule blocks a known path. */
export function crawlBudgetOf(
  visitor: Visitor,
  file: RobotsFile,
  known: KnownPaths,
  onProgress?: (percent: number) => void,
): CrawlBudget {
  const { crawler } = visitor;
  if (!crawler) return { hits: 0, patterns: [], suggestions: [], notes: [] };
  const { groups, isCovered, currentYears } = groupingOf(visitor, known, (share) =>
    onProgress?.(Math.floor(10 + share * 60)),
  );
  const set = ruleSetFor(file, crawler);
  const blocker = blockerIn(set);
  const rows = groups.map((group) => {
    const byLine = new Map<number, number>();
    const open = group.pages.filter(({ path, hits }) => {
      const line = blocker(path);
      if (line > 0) addTo(byLine, line, hits);
      return line === 0;
    });
    return { group, open, byLine };
  });
  const hits = groups.reduce((sum, { pages }) => sum + hitsOf(pages), 0);
  const traps = rows.filter(({ group, open }) => group.trait.isTrap && open.length > 0);
  const wasted = traps.flatMap(({ open }) => open);
  // A stray 404 is no reason to spare a URL, but a whole pattern of them has to stay in sight.
  const untouchable = [
    ...[...known.protected, ...known.resources].filter((path) => blocker(path) === 0),
    ...rows
      .filter(({ group }) => !group.trait.isTrap)
      .flatMap(({ group, open }) =>
        isGoneGroup(group) ? open : open.filter((page) => !isGone(page)),
      )
      .map(({ path }) => path),
  ];
  onProgress?.(75);
  const finder = new RuleFinder(set, untouchable, currentYears);
  const found =
    isProvable(crawler) && wasted.length >= MIN_TRAP_URLS
      ? finder.rulesFor(
          traps.map(({ group }) => group),
          wasted,
          hits,
          isCovered,
        )
      : [];
  onProgress?.(85);
  const suggestions = suggestionsFrom(
    found,
    finder,
    rows.flatMap(({ open }) => open),
    file,
    crawler,
  );
  const safeRules = suggestions.flatMap(({ rules, risks }) => (risks.length > 0 ? [] : rules));
  const suggested = finder.blockerWith(safeRules);

  const patterns = rows.map(({ group, open, byLine }): UrlPattern => {
    const { label, trait, pages, statuses } = group;
    const own = hitsOf(pages);
    const { rules, areSafe } = finder.rulesAround(group);
    return {
      label,
      kind: trait.kind,
      hits: own,
      urls: pages.length,
      protectedUrls: pages.filter(({ path }) => known.protected.has(path)).length,
      statuses,
      examples: examplesOf(pages),
      blockedHits: own - hitsOf(open),
      blockingLine: [...byLine].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null,
      rules,
      risk: areSafe ? null : describeBlockRisk(trait, pages.length),
      isSuggested: hitsOf(open.filter(({ path }) => suggested(path) > 0)) > hitsOf(open) / 2,
      note: KIND_NOTES[trait.kind] ?? null,
    };
  });
  const gone = patterns.filter(
    (each) => each.kind === 'gone' && each.hits >= Math.max(5, hits * MIN_GONE_SHARE),
  );
  const notes = present([
    ...gone.slice(0, MAX_GONE_NOTES).map((pattern) => describeGone(pattern, hits)),
    suggestions.length === 0 && NO_RULES_NOTE,
    !isCovered && describeThinCover(known.protected.size > 0),
  ]);
  return { hits, patterns, suggestions, notes };
}

/** The requests of one period, by the patterns of all periods together. */
export function hitsByPattern(all: Visitor, part: Visitor, known: KnownPaths): Map<string, number> {
  const { labelOf } = groupingOf(all, known);
  const byLabel = new Map<string, number>();
  for (const { path, hits } of part.pages.values()) addTo(byLabel, labelOf(path), hits);
  return byLabel;
}
