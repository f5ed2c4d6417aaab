import { reportChanges } from '../analysis/change-report.ts';
import { runChecks } from '../analysis/checks.ts';
import { closureOf, findClosures, MAIN_ENGINES } from '../analysis/closures.ts';
import { RANKS } from '../analysis/stakes.ts';
import { resolveCrawler } from '../crawlers/find.ts';
import { searchCatalogue } from '../crawlers/search.ts';
import type { Check } from '../formats/check.ts';
import { ruleSetFor } from '../match/rule-set.ts';
import type { Crawler } from '../readings/types.ts';
import { parse, type RobotsFile } from '../syntax/parse.ts';
import { code, lineList, lineRef, listOf, say, type Message } from '../text/message.ts';
import { count, list } from '../text/words.ts';
import { describeNoRobotsTxt } from '../wording/cautions.ts';
import { describeRisk, EXTENT_WORDS } from '../wording/risks.ts';
import { groupFindings } from './finding-groups.ts';
import { invalidUtf8 } from './rules/invalid-utf8.ts';
import { siteClosed } from './rules/site-closed.ts';
import { silencerFor } from './silencers.ts';

const MAX_ERRORS_NAMED = 3;

/** The main engines whatever the baseline says, and any other that the draft newly shuts out, unless a comment says that this is intended. */
function closuresOf(file: RobotsFile, baseline: RobotsFile): Message[] {
  const unintended = (crawlers: Crawler[]): Crawler[] =>
    crawlers.filter(
      (crawler) =>
        !silencerFor(file, closureOf(ruleSetFor(file, crawler))?.line ?? 0, siteClosed.code),
    );
  const standing = findClosures(parse(''), file, unintended(MAIN_ENGINES.map(resolveCrawler)));
  return (
    standing.length > 0 ? standing : findClosures(baseline, file, unintended(searchCatalogue('')))
  ).map(
    ({ agents, loses, line }) =>
      say`${list(agents, 2, 'other search crawlers')} ${agents.length === 1 ? 'is' : 'are'} blocked from ${EXTENT_WORDS[loses]}: see ${lineRef(line)}.`,
  );
}

function errorsOf(file: RobotsFile): Message[] {
  const errors = groupFindings(file).filter(
    ({ severity, code: rule }) => severity === 'error' && rule !== invalidUtf8.code,
  );
  const rest = errors.length - MAX_ERRORS_NAMED;
  return [
    ...errors
      .slice(0, MAX_ERRORS_NAMED)
      .map(
        ({ title, findings }) =>
          say`Error on ${lineList(findings.map(({ line }) => line))}: ${title}.`,
      ),
    ...(rest > 0 ? [`Problems lists ${count(rest, 'more error')}.`] : []),
  ];
}

function failingChecksOf(file: RobotsFile, checks: Check[]): Message[] {
  const failures = runChecks(file, checks);
  const urls = checks.filter((_, index) => failures[index]?.length).map(({ url }) => code(url));
  if (urls.length === 0) return [];
  const line = failures.flat().find((failure) => failure.line !== null)?.line;
  return [
    say`${count(urls.length, 'check fails', 'checks fail')}: ${listOf(urls, 2, 'more')}.${line ? say` See ${lineRef(line)}.` : ''}`,
  ];
}

/** Closures are told apart, and a blocked AI crawler or an opened path is most often meant. */
function lostResourcesOf(file: RobotsFile, baseline: RobotsFile): Message[] {
  return reportChanges(baseline, file)
    .risks.filter(({ rank, stakes }) => rank === RANKS.rendering || stakes.includes('image'))
    .map((risk) => describeRisk(risk, null, 'present'));
}

/** What the owner should see before a file goes on the site. Empty where all is well. */
export function concernsAbout(file: RobotsFile, baseline: RobotsFile, checks: Check[]): Message[] {
  const otherContent = describeNoRobotsTxt(file);
  if (otherContent) return [otherContent];
  const damaged = file.lines.filter(({ text }) => text.includes('\uFFFD'));
  return [
    ...closuresOf(file, baseline),
    ...lostResourcesOf(file, baseline),
    ...errorsOf(file),
    ...(damaged.length > 0
      ? [
          say`Characters on ${lineList(damaged.map(({ number }) => number))} were lost, because the file was not UTF-8. They now read \uFFFD.`,
        ]
      : []),
    ...failingChecksOf(file, checks),
  ];
}
