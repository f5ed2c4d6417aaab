import { previewEdit } from '../../advice/requests.ts';
import { nameOf } from '../../crawlers/catalogue.ts';
import { ruleSetFor } from '../../match/rule-set.ts';
import { getOrCreate } from '../../memo.ts';
import { isProvable } from '../../readings/index.ts';
import { selectGroups } from '../../readings/select.ts';
import type { Crawler } from '../../readings/types.ts';
import { parse, type RobotsFile } from '../../syntax/parse.ts';
import { code, say, sentences, type Message } from '../../text/message.ts';
import { blockerIn, isRobotsTxt } from '../activity.ts';
import { dateOf, dayAt } from '../layouts/layout.ts';
import { loggedUrl } from '../log-words.ts';
import type { HostTotals, Visitor } from '../totals.ts';
import { CandidateFinder, hitsOf, type Candidate } from './candidates.ts';
import { parameterTraps } from './parameters.ts';
import { calendarTraps, searchPathTraps } from './paths.ts';
import { assetTypeOf, type Fetched, type Trap } from './trap.ts';

export interface Suggestion extends Pick<Trap, 'kind' | 'subject'> {
  /** Whole lines for the crawler's group. */
  rules: string[];
  /** Which group they go in, for someone who adds them by hand. */
  placement: Message;
  /** The requests and distinct URLs that these rules stop by themselves. */
  hits: number;
  urls: number;
  examples: string[];
  /** How many URLs to keep its Allow lines are for. */
  spared: number;
  /** What the edit checker found, for the rules where they are best put. */
  risks: Message[];
  cautions: Message[];
  effect: Message;
}

const MAX_LINES = 25;
const MAX_TRAPS = 40;
/** Of all the crawler's requests. */
const LEAST_GAIN = 0.002;

interface Choice {
  trap: Trap;
  candidate: Candidate;
}

/** The first that stops nearly as much as any. To save lines, the shortest such. */
function bestOf(candidates: Candidate[], savesLines: boolean): Candidate | undefined {
  const most = Math.max(...candidates.map(({ hits }) => hits));
  const good = candidates.filter(({ hits }) => hits >= most * 0.9);
  return savesLines ? good.toSorted((a, b) => a.rules.length - b.rules.length)[0] : good[0];
}

/** Takes whatever stops the most further requests for its lines, while lines are left. */
function choose(
  options: [Trap, Candidate[]][],
  least: number,
  savesLines: boolean,
): { chosen: Choice[]; hits: number } {
  let left = options.flatMap(([trap, candidates]) => {
    const candidate = bestOf(candidates, savesLines);
    return candidate ? [{ trap, candidate }] : [];
  });
  const chosen: Choice[] = [];
  const stopped = new Set<Fetched>();
  let lines = MAX_LINES;
  for (;;) {
    const [next] = left
      .filter(({ candidate }) => candidate.rules.length <= lines)
      .map((choice) => ({
        choice,
        gain: hitsOf(choice.candidate.stopped.filter((page) => !stopped.has(page))),
      }))
      .filter(({ gain }) => gain > least)
      .sort(
        (a, b) =>
          b.gain / b.choice.candidate.rules.length - a.gain / a.choice.candidate.rules.length,
      );
    if (!next) return { chosen, hits: hitsOf([...stopped]) };
    chosen.push(next.choice);
    for (const page of next.choice.candidate.stopped) stopped.add(page);
    lines -= next.choice.candidate.rules.length;
    left = left.filter((choice) => choice !== next.choice);
  }
}

function fetchedBy({ pages }: Visitor): Fetched[] {
  const byPath = new Map<string, Fetched>();
  for (const { path, hits } of pages.values())
    if (hits > 0) getOrCreate(byPath, path, () => ({ path, hits: 0 })).hits += hits;
  return [...byPath.values()];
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

export function visitorOf({ visitors }: HostTotals, crawler: Crawler): Visitor | undefined {
  const name = nameOf(crawler).toLowerCase();
  return visitors.find((visitor) => visitor.crawler && visitor.name.toLowerCase() === name);
}

/** Rules that would stop a crawler's wasted requests, the largest first and risky ones last. None blocks a path to `keep`. */
export function suggestRules(
  visitor: Visitor,
  file: RobotsFile,
  keep: ReadonlySet<string>,
): Suggestion[] {
  const { crawler } = visitor;
  if (!crawler || !isProvable(crawler)) return [];
  const set = ruleSetFor(file, crawler);
  const blocker = blockerIn(set);
  const fetched = fetchedBy(visitor);
  const open = fetched.filter(({ path }) => blocker(path) === 0);
  const pages = open.filter(({ path }) => !assetTypeOf(path) && !isRobotsTxt(path));
  const lastDay =
    [...visitor.byDay.keys()].reduce((a, b) => Math.max(a, b), 0) || (dayAt(Date.now()) ?? 0);

  const traps = [
    ...parameterTraps(pages, keep),
    ...calendarTraps(pages, Number(dateOf(lastDay).slice(0, 4))),
    ...searchPathTraps(pages),
  ]
    .map((trap) => ({ trap, hits: hitsOf(trap.pages) }))
    .sort((a, b) => b.hits - a.hits)
    .slice(0, MAX_TRAPS)
    .map(({ trap }) => trap);
  const wasted = new Set(traps.flatMap((trap) => trap.pages));
  const finder = new CandidateFinder(set, [
    ...new Set([
      ...[...keep].filter((path) => blocker(path) === 0),
      ...open.filter((page) => !wasted.has(page)).map(({ path }) => path),
    ]),
  ]);

  const options = traps.map((trap): [Trap, Candidate[]] => [trap, finder.candidatesOf(trap)]);
  const least = hitsOf(fetched) * LEAST_GAIN;
  const plain = choose(options, least, false);
  const short = choose(options, least, true);
  return (short.hits > plain.hits * 1.02 ? short : plain).chosen
    .flatMap(({ trap: { kind, subject }, candidate: { rules, spared } }): Suggestion | [] => {
      const preview = previewEdit(file, { kind: 'rules', rules, agent: nameOf(crawler) });
      if ('refusal' in preview) return [];
      const { risks, cautions, effect } = preview;
      const isStopped = finder.blockerWith(rules);
      const stopped = open
        .filter(({ path }) => isStopped(path) > 0)
        .sort((a, b) => b.hits - a.hits);
      return {
        subject,
        kind,
        rules,
        placement: describePlacement(file, parse(preview.after), crawler),
        risks,
        cautions,
        effect,
        hits: hitsOf(stopped),
        urls: stopped.length,
        examples: stopped.slice(0, 3).map(({ path }) => path),
        spared: spared.filter((path) => keep.has(path)).length,
      };
    })
    .sort((a, b) => Number(a.risks.length > 0) - Number(b.risks.length > 0) || b.hits - a.hits);
}

const TITLES: Record<Trap['kind'], string> = {
  filter: 'Filter, sort or tracking parameter',
  session: 'Session or click ID',
  search: 'Internal search',
  calendar: 'Endless calendar',
};

export function titleOfSuggestion({ kind, subject }: Suggestion): Message {
  return say`${TITLES[kind]} ${loggedUrl(subject)}`;
}

/** Why a suggestion is held back, where a surface has no review. */
export function describeLeftOut(suggestion: Suggestion): Message {
  return sentences(say`Left out: ${titleOfSuggestion(suggestion)}.`, ...suggestion.risks);
}
