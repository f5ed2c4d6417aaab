import { addTo, groupBy } from '../../base/memo.ts';
import { code, listOf, present, say, type Message } from '../../base/text/message.ts';
import { orRefusal, Refusal } from '../../edits/revision.ts';
import { MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import type { KnownUrls } from '../../effects/changes/known-urls.ts';
import { isFolderOf } from '../../effects/url-kinds.ts';
import { formatShare } from '../../evidence/logs/log-words.ts';
import { hitsOn } from '../../evidence/logs/periods.ts';
import { blockerIn } from '../../evidence/logs/statuses.ts';
import type { HostTotals, Visited, Visitor } from '../../evidence/logs/totals.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { isProvable } from '../../robots/readings/index.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { ReviewRow } from '../preview.ts';
import { previewSteps, type StepsRequest } from '../rule-steps.ts';
import {
  groupsOf,
  hitsOf,
  isGone,
  shownGroups,
  type KnownPaths,
  type UrlGroup,
} from './patterns.ts';
import { RuleFinder } from './rules.ts';
import { isTrap, OPEN_KINDS, type PatternKind } from './traits.ts';
import { sampleOf } from './url-parts.ts';
import { describeGone, knownOf, NO_SITEMAP_NOTE } from './words.ts';

/** One row of the table of a crawler's requests. */
export interface UrlPattern extends Pick<UrlGroup, 'label' | 'kind' | 'statuses'> {
  hits: number;
  urls: number;
  protectedUrls: number;
  examples: string[];
  /** By the file, and the line that blocks the most of them. */
  blockedHits: number;
  blockingLine: number | null;
  /** The owner is to say whether its URLs are separate pages. */
  isQuestion: boolean;
  /** The place of the suggestion that is for it. */
  suggestion: number | null;
  /** Its requests in each period that was asked for. */
  periods: number[];
}

export interface Suggestion extends Pick<UrlGroup, 'kind' | 'subject'> {
  rules: string[];
  /** The requests and distinct URLs that it stops. None counts for two suggestions. */
  hits: number;
  urls: number;
  examples: string[];
  /** Its row of the review. One that is not ticked there is left out on every surface. */
  row: ReviewRow;
}

export interface CrawlBudget {
  /** The crawler's own requests. Each is in exactly one pattern. */
  hits: number;
  /** The largest first. */
  patterns: UrlPattern[];
  /** The largest first, and those that are not ticked last. */
  suggestions: Suggestion[];
  /** The review of them all, with a step for each in the same order. */
  request: StepsRequest;
  /** Which groups the rules go in, for someone who adds them by hand, and what else the checker found. */
  cautions: Message[];
  notes: Message[];
}

interface Options {
  /** By a pattern's label, whether the owner says that its URLs are separate pages. */
  answers?: Readonly<Record<string, boolean>>;
  /** Sets of days to count each pattern's requests for. */
  periods?: readonly ReadonlySet<number>[];
  onProgress?: (percent: number) => void;
}

const MAX_EXAMPLES = 3;
const MAX_GONE_NOTES = 3;
const MAX_SUGGESTIONS = 30;
/** Fewer URLs than this are no crawl trap, whatever their shape. */
const MIN_URLS = 10;
/** Of a crawler's requests: for a rule, and for a question or a note. */
const MIN_TRAP_SHARE = 0.002;
const MIN_LARGE_SHARE = 0.02;

export function knownPathsOf({
  paths,
  isProtected,
  isRecorded,
  hasOtherCanonical,
}: KnownUrls): KnownPaths {
  const canonicals = new Map<string, boolean>();
  paths.forEach((path, index) => {
    const isOther = hasOtherCanonical(index);
    if (isOther !== undefined) canonicals.set(path, isOther);
  });
  return {
    protected: new Set(paths.filter((_, index) => isProtected(index))),
    resources: new Set(paths.filter((_, index) => isRecorded(index))),
    canonicals,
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

/** URLs that differ in their query alone, which is what a question about a parameter is about. */
function variantsOfOnePage(pages: readonly Visited[]): readonly Visited[] {
  const byPage = groupBy(sampleOf(pages, 1000), ({ path }) => path.split('?', 1)[0]);
  const [most = []] = [...byPage.values()].sort((a, b) => b.length - a.length);
  return most.length > 1 ? most : pages;
}

/** A group, and what the file makes of it. */
type Judged = UrlGroup & { open: Visited[]; byLine: Map<number, number> };

function judge(
  group: UrlGroup,
  blocker: (path: string) => number,
  answers: Options['answers'] = {},
): Judged {
  const byLine = new Map<number, number>();
  const open = group.pages.filter(({ path, hits }) => {
    const line = blocker(path);
    if (line > 0) addTo(byLine, line, hits);
    return line === 0;
  });
  const answer =
    isOpen(group.kind) && Object.hasOwn(answers, group.label) ? answers[group.label] : undefined;
  return {
    ...group,
    open,
    byLine,
    kind: answer === undefined ? group.kind : answer ? 'separate' : 'copies',
  };
}

function isOpen(kind: PatternKind): boolean {
  return kind === 'page' || OPEN_KINDS.some((each) => each === kind);
}

/** Such as `/products/{name}` or `/{name}`, which nobody needs to be asked about. */
function isPlainContent({ kind, template }: UrlGroup): boolean {
  const [, section = ''] = /^\/([^/]+)(?:\/\{id\})*\/\{\w+\}[^/]*\/?$/.exec(template) ?? [];
  return kind === 'page' && (isFolderOf('content', section) || /^\/\{name\}\/?$/.test(template));
}

function isToBlock(kind: PatternKind): boolean {
  return isTrap(kind) || kind === 'copies' || kind === 'canonical';
}

/** A well-known name is one trap wherever it is. What the owner or a canonical says holds for its own pattern. */
function keyOfTrap({ kind, subject, label }: UrlGroup): string {
  return isTrap(kind) ? `${kind} ${subject}` : label;
}

type Found = Pick<Suggestion, 'kind' | 'subject' | 'rules'> & { key: string };

function findRules(
  groups: Judged[],
  finder: RuleFinder,
  protectedPaths: string[],
  least: number,
): Found[] {
  // A stray 404 is no reason to spare a URL, but a whole pattern of them has to stay in sight.
  const spared = groups
    .filter(({ kind }) => !isToBlock(kind))
    .map((group) => ({
      group,
      paths: (group.kind === 'gone' && group.pages.length >= MIN_URLS
        ? group.open
        : group.open.filter((page) => !isGone(page))
      ).map(({ path }) => path),
    }));
  const keptFor = (isExempt: (group: UrlGroup) => boolean): string[] =>
    protectedPaths.concat(spared.flatMap(({ group, paths }) => (isExempt(group) ? [] : paths)));
  const kept = keptFor(() => false);
  const traps = [
    ...groupBy(
      groups.filter(({ kind }) => isToBlock(kind)),
      keyOfTrap,
    ),
  ]
    .map(([key, own]) => ({ key, own, open: own.flatMap((group) => group.open) }))
    .filter(({ open }) => open.length >= MIN_URLS && hitsOf(open) >= least)
    .sort((a, b) => hitsOf(b.open) - hitsOf(a.open));
  return traps.slice(0, MAX_SUGGESTIONS).flatMap(({ key, own, open }) => {
    const [{ kind, subject, template, label }] = own as [Judged];
    // A parameter that makes copies does so beside any other, too.
    const isAlike = (group: UrlGroup): boolean =>
      group.template === template && isOpen(group.kind) && subject !== '' && group.subject !== '';
    const rules = finder.rulesFor(own, open, isTrap(kind) ? kept : keptFor(isAlike));
    return rules.length > 0
      ? { key, kind, rules, subject: /^\w/.test(subject) && kind !== 'filter' ? subject : label }
      : [];
  });
}

/** A trap is one for every search engine, and they may follow different groups. */
function agentsFor(crawler: Crawler): string[] {
  return [
    ...new Set([nameOf(crawler), ...(MAIN_ENGINES.includes(nameOf(crawler)) ? MAIN_ENGINES : [])]),
  ];
}

function describePlacement(file: RobotsFile, agents: string[]): Message {
  const tokens = new Set(agents.map((agent) => selectGroups(file, resolveCrawler(agent)).token));
  const groups = [...tokens].map(
    (token) => say`${token ? 'the' : 'a new'} ${code(`User-agent: ${token ?? '*'}`)} group`,
  );
  return say`Add these lines to ${listOf(groups)}.`;
}

/** Where a crawler's requests go, and rules that would stop the wasted ones. No rule blocks a known path. */
export function crawlBudgetOf(
  visitor: Visitor,
  file: RobotsFile,
  known: KnownPaths,
  { answers, periods = [], onProgress }: Options = {},
): CrawlBudget {
  const crawler = visitor.crawler ?? GENERAL;
  const set = ruleSetFor(file, crawler);
  const blocker = blockerIn(set);
  const all = groupsOf(visitor, known, (share) => onProgress?.(Math.floor(10 + share * 60)));
  const groups = all.map((group) => judge(group, blocker, answers));
  const hits = groups.reduce((sum, { pages }) => sum + hitsOf(pages), 0);

  onProgress?.(75);
  const finder = new RuleFinder(set);
  const protectedPaths = [...known.protected, ...known.resources].filter(
    (path) => blocker(path) === 0,
  );
  const found = isProvable(crawler)
    ? findRules(groups, finder, protectedPaths, hits * MIN_TRAP_SHARE)
    : [];

  onProgress?.(85);
  const agents = agentsFor(crawler);
  const requestFor = (some: readonly (Found & { hits?: number })[]): StepsRequest => ({
    kind: 'rules',
    agents,
    steps: some.map(({ kind, rules, hits: saved }) => ({
      add: rules,
      known: knownOf(kind, saved ? `: ${formatShare(saved, hits)} of the requests` : ''),
    })),
  });
  const preview =
    found.length > 0 ? orRefusal(() => previewSteps(file, requestFor(found), {})) : null;
  const rows = preview instanceof Refusal ? [] : (preview?.rows ?? []);
  const byTick = (a: ReviewRow, b: ReviewRow): number => Number(b.isTicked) - Number(a.isTicked);
  let left = groups.flatMap(({ open }) => open);
  const suggestions = rows
    .toSorted((a, b) => byTick(a, b) || a.id - b.id)
    .map((row) => {
      const isStopped = finder.blockerWith(row.rules);
      const byVerdict = groupBy(left, ({ path }) => isStopped(path) > 0);
      const stopped = byVerdict.get(true) ?? [];
      left = byVerdict.get(false) ?? [];
      return {
        ...(found[row.id] as Found),
        row,
        hits: hitsOf(stopped),
        urls: stopped.length,
        examples: examplesOf(stopped),
      };
    })
    .filter((suggestion) => suggestion.hits > 0)
    .sort((a, b) => byTick(a.row, b.row) || b.hits - a.hits);

  const large = hits * MIN_LARGE_SHARE;
  const patterns = shownGroups(all).map((shown, index): UrlPattern => {
    const group = shown === all[index] ? (groups[index] as Judged) : judge(shown, blocker);
    const { label, kind, pages, statuses, open, byLine } = group;
    const place = suggestions.findIndex(({ key }) => key === keyOfTrap(group));
    const isStopped = finder.blockerWith(suggestions[place]?.rules ?? []);
    return {
      ...{ label, kind, statuses },
      hits: hitsOf(pages),
      urls: pages.length,
      protectedUrls: pages.filter(({ path }) => known.protected.has(path)).length,
      examples: examplesOf(isOpen(kind) ? variantsOfOnePage(pages) : pages),
      blockedHits: hitsOf(pages) - hitsOf(open),
      blockingLine: [...byLine].sort(([, a], [, b]) => b - a)[0]?.[0] ?? null,
      isQuestion:
        isOpen(kind) && !isPlainContent(group) && open.length >= MIN_URLS && hitsOf(open) >= large,
      suggestion: place >= 0 && open.some(({ path }) => isStopped(path) > 0) ? place : null,
      periods: periods.map((days) => pages.reduce((sum, page) => sum + hitsOn(page, days), 0)),
    };
  });
  const gone = patterns.filter((each) => each.kind === 'gone' && each.hits >= Math.max(5, large));
  return {
    ...{ hits, patterns, suggestions },
    request: requestFor(suggestions),
    cautions: [
      describePlacement(file, agents),
      ...(preview instanceof Refusal ? [] : (preview?.cautions ?? [])),
    ],
    notes: present([
      preview instanceof Refusal && preview.explanation,
      ...gone.slice(0, MAX_GONE_NOTES).map((pattern) => describeGone(pattern, hits)),
      known.protected.size === 0 && suggestions.length > 0 && NO_SITEMAP_NOTE,
    ]),
  };
}
