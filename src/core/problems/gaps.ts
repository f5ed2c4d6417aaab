import { memoize } from '../base/memo.ts';
import { code, lineList, present, say, sentences, type Message } from '../base/text/message.ts';
import { clip, count, formatDay, list } from '../base/text/words.ts';
import { locate } from '../effects/checks.ts';
import { describeSkipped, describeWithoutFile } from '../evidence/lists/describe.ts';
import { isOnHost, sitesOf, type SiteCount } from '../evidence/lists/hosts.ts';
import type { PartReport } from '../evidence/lists/intake.ts';
import { unreadSitemapsIn } from '../evidence/lists/sitemap-names.ts';
import { hostOf } from '../robots/match/url.ts';
import { describeNoRobotsTxt, templateLineOf } from '../robots/syntax/content-kind.ts';
import {
  answersIn,
  filesIn,
  has,
  listIn,
  pagesReadIn,
  responsesIn,
  type Evidence,
} from './evidence.ts';
import { SOURCE_NAMES, type Gap } from './result.ts';
import { describeRequest, shortfallsIn } from './site-outcomes.ts';

// What became of the evidence that was given.

function gapOf(source: Gap['source'], cautions: Message[], hasFailed = false): Gap[] {
  return cautions.length > 0 ? [{ source, cautions, state: hasFailed ? 'failed' : 'partial' }] : [];
}

const PLACEHOLDERS = {
  example: 'This is the example, and not your site’s robots.txt.',
  empty: 'This draft is empty, and your site’s robots.txt has not been loaded.',
  unavailable: 'The site did not send its robots.txt, so no rule was checked.',
};

/** The text is a robots.txt with all its rules in view, so a verdict on it means something. */
export function describesSite({ file, placeholder }: Evidence): boolean {
  return !placeholder && !describeNoRobotsTxt(file) && !templateLineOf(file);
}

/** An empty text is no site's file either where the site refused to send that. */
export function placeholderIn(evidence: Evidence): Evidence['placeholder'] {
  const { placeholder, file, host } = evidence;
  const isRefused = answersIn(evidence).has(host) && !responsesIn(evidence).has(host);
  return isRefused && file.text.trim() === '' ? 'unavailable' : placeholder;
}

function fileGap(evidence: Evidence): Gap[] {
  const { file } = evidence;
  const placeholder = placeholderIn(evidence);
  const failure = placeholder ? PLACEHOLDERS[placeholder] : describeNoRobotsTxt(file);
  if (failure) return gapOf('file', [failure], true);
  const damaged = file.lines.flatMap(({ text, number }) => (text.includes('\uFFFD') ? number : []));
  return gapOf(
    'file',
    present([
      templateLineOf(file) &&
        'This file is a template, so the rules that its code writes were not checked. Check the file that your site serves.',
      damaged.length > 0 &&
        say`Characters on ${lineList(damaged)} were lost, because the file was not UTF-8.`,
    ]),
  );
}

/** Rows that hold no URL at all lose nothing. */
function cautionsOnPart(part: PartReport, unreadSitemaps: ReadonlySet<string>): Message[] {
  const unread = part.sitemaps.filter((url) => unreadSitemaps.has(url));
  return present([
    part.caution,
    unread.length > 0 &&
      `It lists ${count(unread.length, 'sitemap that was', 'sitemaps that were')} not read, such as ${clip(unread[0] ?? '', 200)}.`,
    ...part.skipped.filter(({ isLoss }) => isLoss).map((skipped) => `${describeSkipped(skipped)}.`),
  ]).map((text) => say`${code(part.name)}: ${text}`);
}

/** The sites of the list that have no robots.txt here. */
export function untestedSitesIn(evidence: Evidence): SiteCount[] {
  const { host, others } = evidence;
  return sitesOf(listIn(evidence)).filter(
    ({ site }) => !isOnHost(site, host) && !others.has(hostOf(site)),
  );
}

function listGap(evidence: Evidence): Gap[] {
  if (!evidence.list) return [];
  const { list, sources, siteSources, omissions } = evidence.list;
  const apart = untestedSitesIn(evidence);
  const unread = unreadSitemapsIn(sources);
  const cautions = present([
    apart.length > 0 &&
      sentences(
        describeWithoutFile(apart),
        evidence.host !== '' && say`This file is for ${code(evidence.host)}.`,
      ),
    ...omissions,
    ...sources.map(
      ({ name, console }) =>
        console?.reason === null &&
        say`${code(name)} is from Search Console, but it is not clear which reason its URLs are listed for.`,
    ),
    ...[...sources, ...siteSources].flatMap(({ parts }) =>
      parts.flatMap((part) => cautionsOnPart(part, unread)),
    ),
  ]);
  const untested = apart.reduce((sum, site) => sum + site.count, 0);
  const isOnNoHost = apart.length === sitesOf(list).length && untested * 2 > list.size;
  return gapOf('list', cautions, isOnNoHost || list.size === 0);
}

function hostsGap(evidence: Evidence): Gap[] {
  const known = filesIn(evidence).map(([host]) => host);
  const cautions = evidence.staging
    .filter((host) => !known.includes(host))
    .map(
      (host) =>
        say`The staging host ${code(host)} was not checked, because its robots.txt is missing.`,
    );
  return gapOf('hosts', cautions);
}

/** The host of each check that has no robots.txt here. */
export function untestedChecksIn({ checks, host, others }: Evidence): string[] {
  return checks
    .map(({ url }) => locate(url, host).host)
    .filter((other) => host !== '' && other !== host && !others.has(other));
}

function checksGap(evidence: Evidence): Gap[] {
  const apart = untestedChecksIn(evidence);
  const caution = `${count(apart.length, 'check was', 'checks were')} not run, because there is no robots.txt for ${list([...new Set(apart)])}.`;
  return gapOf(
    'checks',
    apart.length > 0 ? [caution] : [],
    apart.length === evidence.checks.length,
  );
}

function siteGap(evidence: Evidence): Gap[] {
  const { siteCheck } = evidence;
  const [home] = shortfallsIn(evidence).filter(({ purpose }) => purpose === 'home');
  if (siteCheck && pagesReadIn(evidence).length === 0) {
    // A graver cause is among the problems, in plain view.
    const cause =
      home && home.severity !== 'info'
        ? []
        : [sentences('No page could be read.', home && describeRequest(home))];
    return [
      { source: 'site', state: 'failed', cautions: [...cause, ...siteCheck.omissions], areas: [] },
    ];
  }
  return gapOf('site', siteCheck?.omissions ?? []).map((gap) => ({
    ...gap,
    areas: ['resources', 'tags'],
  }));
}

/** What was loaded before still counts, but the result is not whole. */
function unreadGaps(evidence: Evidence): Gap[] {
  return (['site', 'list', 'logs'] as const).flatMap((source): Gap[] => {
    const problem = evidence.unread?.[source];
    if (problem !== 'reading')
      return problem ? gapOf(source, [problem.failure], !has(evidence, source)) : [];
    return [
      { source, state: 'reading', cautions: [`We are still reading ${SOURCE_NAMES[source]}.`] },
    ];
  });
}

/** Of the evidence that has been read. */
export const readingGapsIn = memoize((evidence: Evidence): Gap[] => [
  ...fileGap(evidence),
  ...siteGap(evidence),
  ...listGap(evidence),
  ...hostsGap(evidence),
  ...checksGap(evidence),
  ...gapOf('logs', evidence.logs?.cautions ?? [], evidence.logs?.isOfOtherHosts),
]);

export function gapsIn(evidence: Evidence): Gap[] {
  return [...unreadGaps(evidence), ...readingGapsIn(evidence)];
}

/** All that limits what the inputs show. */
export function cautionsIn(evidence: Evidence): Message[] {
  return gapsIn(evidence).flatMap(({ cautions }) => cautions);
}

export function notesOn(evidence: Evidence): Message[] {
  const times = evidence.siteCheck?.requests.flatMap(({ at }) => at ?? []) ?? [];
  return present([
    times.length > 0 &&
      `What the latest check of the site did not see again is kept from the check of ${formatDay(Math.min(...times))}.`,
    pagesReadIn(evidence).length > 0 &&
      'No script was run, so tags and files that JavaScript adds to a page were not seen.',
    ...(evidence.logs?.notes ?? []),
  ]);
}
