import { groupBy } from '../base/memo.ts';
import { code, listOf, present, say, sentences, type Message } from '../base/text/message.ts';
import { clip, count } from '../base/text/words.ts';
import { describeCrawlers, describeUrlCount, readable } from '../effects/phrases.ts';
import { RANKS, type Rank } from '../effects/ranks.ts';
import { sitesOf } from '../evidence/lists/hosts.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import { UrlList } from '../evidence/lists/url-list.ts';
import { hostOf } from '../robots/match/url.ts';
import { examplesOf } from '../robots/proof/examples.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import { HOST_CLOSED, LIVE_SITE_CLOSED, NEWLY_BLOCKED, type ContextCode } from './codes.ts';
import { listIn, type Evidence } from './evidence.ts';
import { canSilence, findingsOf } from './lint.ts';
import { remedyOf, undoOf } from './remedies.ts';
import type { Mark, Origin, Problem } from './result.ts';
import type { Area, Certainty, Scale, Words } from './rule.ts';
import { subjectsOf, type Found } from './versions.ts';

// Words come last: the findings that make one problem are counted, and only then described.

/** A finding once the runner has weighed it. */
export interface Graded extends Found {
  code: string;
  context: ContextCode | undefined;
  certainty: Certainty;
  origin: Origin | undefined;
  /** It is as lint gave it, so its range and its fixes hold. */
  isLint: boolean;
  /** The weaker findings that it stands for. */
  merged: Graded[];
}

const MAX_EXAMPLES = 5;
const MAX_MARKS = 1000;

export function areaOf({ area, rule }: Found): Area | null {
  return area ?? (rule.area === undefined ? 'rules' : rule.area);
}

export function rankOf({ rank, rule }: Found): Rank {
  return rank ?? rule.rank ?? RANKS.other;
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** The few with the most weight, without sorting a million. */
function heaviestOf(rows: readonly number[], { weights }: UrlList): number[] {
  const top: number[] = [];
  for (const row of rows) {
    const weight = weights[row] ?? 0;
    if (top.length === MAX_EXAMPLES && weight <= (weights[top.at(-1) ?? 0] ?? 0)) continue;
    const place = top.findIndex((other) => (weights[other] ?? 0) < weight);
    top.splice(place < 0 ? top.length : place, 0, row);
    top.length = Math.min(top.length, MAX_EXAMPLES);
  }
  return top;
}

function describeLoaders(rows: readonly number[], { facts, paths }: UrlList): Message | undefined {
  const pages =
    facts.size === 0 ? [] : distinct(rows.flatMap((row) => facts.get(row)?.loadedBy ?? []));
  const named = pages.slice(0, 2).map((row) => code(clip(readable(paths[row] ?? ''), 80)));
  if (pages.length === 0) return undefined;
  return say`${count(pages.length, 'checked page')}${pages.length > named.length ? ', such as' : ':'} ${listOf(named)}`;
}

function scaleOf(findings: readonly Graded[], evidence: Evidence): Scale & { examples: string[] } {
  const list = listIn(evidence);
  // Two search engines can lose one row by two lines.
  const seen = new Uint8Array(list.size);
  const rows = findings.flatMap(({ rows: own = [] }) =>
    own.filter((row) => !seen[row] && (seen[row] = 1)),
  );
  const heaviest = heaviestOf(rows, list);
  const urls = [
    ...heaviest.map((row) => list.urlAt(row)),
    ...findings.flatMap((each) => each.urls ?? []),
  ];
  const isOwn = findings[0]?.host === evidence.host;
  const subjects = distinct(findings.flatMap((each) => subjectsOf(evidence.file, each)));
  return {
    count: rows.length || subjects.length,
    weight: rows.reduce((sum, row) => sum + (list.weights[row] ?? 0), 0),
    example: code(readable((isOwn && list.paths[heaviest[0] ?? -1]) || (urls[0] ?? ''))),
    pages: describeLoaders(rows, list),
    examples: distinct(urls).slice(0, MAX_EXAMPLES),
  };
}

function inWords(words: Words, scale: Scale): Message {
  return typeof words === 'function' ? words(scale) : words;
}

function markOf(file: RobotsFile, index: number): Mark[] {
  const finding = findingsOf(file)[index];
  if (!finding) return [];
  const { severity, message, line, range, fixes, alsoOn } = finding;
  return [
    {
      index,
      severity,
      message,
      alsoOn,
      line: line.number,
      from: line.from + range[0],
      to: line.from + range[1],
      fixLabels: fixes.map(({ label }) => label),
      isFixedAlone: Boolean(fixes[0]?.rules ?? fixes[0]?.forHost),
      hasMechanicalFix: fixes.some(({ mechanical }) => mechanical),
      canSilence: canSilence(file, finding),
    },
  ];
}

/** What the weaker findings add. Of a blocked site, all the rest goes without saying. */
function describeMerged(findings: readonly Graded[], evidence: Evidence): Message[] {
  const merged = findings
    .flatMap(({ harm, merged: weaker }) => (harm === 'site' ? [] : weaker))
    .filter(({ severity, samples }) => severity && !samples);
  return [
    ...groupBy(merged, ({ rule, origin, rows, urls }) =>
      (rows ?? urls) ? [rule.code, origin].join() : {},
    ).values(),
  ]
    .slice(0, MAX_EXAMPLES)
    .flatMap((alike) => {
      const [first] = alike;
      const scale = scaleOf(alike, evidence);
      return first
        ? [
            say`${inWords(first.title ?? first.rule.title, scale)}. ${inWords(first.message, scale)}`,
          ]
        : [];
    });
}

/** The important pages that go with the site or its home page. */
function pagesLostWith(findings: readonly Graded[], evidence: Evidence): Scale | null {
  const pages = findings
    .flatMap(({ merged }) => merged)
    .filter(
      ({ harm, crawlers }) => harm === 'pages' && crawlers?.[0] === findings[0]?.crawlers?.[0],
    );
  return pages.length > 0 ? scaleOf(pages, evidence) : null;
}

/** What differs where a harm has the code of its situation. */
function inContext(
  findings: Graded[],
  lead: Graded,
  scale: Scale,
  evidence: Evidence,
): Partial<Problem> {
  const { context, host, harm, line, origin, loss = 'URLs' } = lead;
  const list = listIn(evidence);
  const rule = code(line ? contentOf(line) : '');
  if (context === HOST_CLOSED)
    return {
      title: say`${code(host)} is blocked from Google`,
      host,
      count: Math.max(
        1,
        sitesOf(list).reduce((sum, each) => sum + (hostOf(each.site) === host ? each.count : 0), 0),
      ),
      examples: [host],
    };
  if (context === LIVE_SITE_CLOSED && origin === 'fixed')
    return {
      message: say`The live robots.txt has ${rule}. This file fixes that, but only once it is uploaded.`,
      advice: 'Upload this file now.',
      count: 1,
    };
  if (context !== NEWLY_BLOCKED) return harm === 'site' ? { count: findings.length } : {};

  const crawlers = distinct(
    findings
      .flatMap((each) => [
        each,
        ...each.merged.filter((it) => it.harm === harm && it.origin === origin),
      ])
      .flatMap((each) => each.crawlers ?? []),
  );
  const who = crawlers.includes(MAIN_CRAWLER) ? '' : ` for ${describeCrawlers(crawlers, 2)}`;
  const heaviestOnEachLine = findings.flatMap(({ rows = [] }) =>
    heaviestOf(rows, list).slice(0, 1),
  );
  return {
    title: say`Your edit blocks ${inWords(loss, scale)}${who}${host === evidence.host ? '' : say` on ${code(host)}`}`,
    fix: host === evidence.host ? undoOf(findings, evidence) : undefined,
    count: lead.rows ? scale.count : (pagesLostWith(findings, evidence)?.count ?? findings.length),
    ...(lead.rows && {
      filter: 'newlyBlocked',
      examples: heaviestOf(distinct(heaviestOnEachLine), list).map((row) => list.paths[row] ?? ''),
    }),
    ...(lead.samples && {
      examples: distinct(findings.flatMap(({ samples = [] }) => samples.slice(0, 1)))
        .slice(0, MAX_EXAMPLES)
        .flatMap((shape) => [...examplesOf(shape)].slice(0, 1)),
    }),
  };
}

/** `alike` are of one rule, code, severity, origin and host. */
export function problemOf(alike: Graded[], evidence: Evidence): Problem[] {
  const findings = alike.toSorted(
    (a, b) => (a.line?.number ?? 0) - (b.line?.number ?? 0) || rankOf(a) - rankOf(b),
  );
  const [lead] = findings;
  if (!lead?.severity) return [];
  const { rule, context, host, harm, rows, isLint } = lead;
  const { examples, ...scale } = scaleOf(findings, evidence);
  const isOwn = host === evidence.host;
  const lines = findings.flatMap(({ line }) => line ?? []);
  const stagingAdvice = evidence.staging.includes(host) && rule.stagingAdvice;
  const lost = harm === 'site' ? pagesLostWith(findings, evidence) : null;
  const quoted = listOf(distinct(lines.map(contentOf)).map(code));
  const problem: Problem = {
    code: lead.code,
    severity: lead.severity,
    rank: findings.reduce(
      (rank, each) => (rankOf(each) < rank ? rankOf(each) : rank),
      rankOf(lead),
    ),
    areas: distinct(
      findings
        .flatMap((each) => [each, ...each.merged])
        .flatMap((each) => (each.severity && areaOf(each)) ?? []),
    ),
    origin: lead.origin,
    title: context?.title ?? inWords(lead.title ?? rule.title, scale),
    message: sentences(
      lost && `This blocks ${describeUrlCount(lost, evidence.list?.weightLabel ?? null)}.`,
      inWords(lead.message, scale),
    ),
    advice: stagingAdvice || (context?.advice ?? lead.advice ?? rule.advice),
    details: present([
      ...(lead.details ?? []),
      ...(rows || isLint
        ? []
        : findings.slice(1, MAX_EXAMPLES).map(({ message }) => inWords(message, scale))),
      ...describeMerged(findings, evidence),
      lead.certainty === 'guessed' &&
        'This is a guess from the name, and was not seen on your site.',
      !isOwn && lines.length > 0 && say`It is in the robots.txt of ${code(host)}: ${quoted}.`,
    ]),
    lines: isOwn
      ? distinct(
          findings
            .slice(0, MAX_MARKS)
            .flatMap(({ line, alsoOn = [] }) => (line ? [line.number, ...alsoOn] : [])),
        )
      : [],
    count: isLint ? findings.length : scale.count,
    weight: (lost ?? scale).weight,
    examples: isLint ? [] : examples,
    filter: lost ? 'protected' : lead.filter,
    ...(isLint
      ? {
          findings: findings
            .slice(0, MAX_MARKS)
            .flatMap(({ index = -1 }) => markOf(evidence.file, index)),
        }
      : {
          fix:
            isOwn && !stagingAdvice
              ? remedyOf(
                  findings,
                  findings.flatMap(({ merged }) => merged),
                  evidence,
                )
              : undefined,
        }),
  };
  return [{ ...problem, ...inContext(findings, lead, scale, evidence) }];
}
