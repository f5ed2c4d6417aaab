import { code, lineList, lineRef, say, sentences, type Message } from '../../base/text/message.ts';
import { clip, count } from '../../base/text/words.ts';
import { isKnown, isTrainingSwitch, nameOf } from '../../robots/crawlers/catalogue.ts';
import { PURPOSES } from '../../robots/crawlers/types.ts';
import type { Explanation, MatchOutcome } from '../../robots/match/explain.ts';
import { readingOf } from '../../robots/readings/index.ts';
import { isFirstMatch } from '../../robots/readings/reading.ts';
import { namingsOf, type Selection } from '../../robots/readings/select.ts';
import { crawlDelayOf } from '../../robots/readings/settings.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

export const OUTCOME_WORDS: Record<MatchOutcome, string> = {
  wins: 'wins',
  shorter: 'shorter',
  'allow-wins-tie': 'Allow wins a tie',
  'earlier-wins-tie': 'an earlier line wins the tie',
  later: 'comes later',
};

/** Completes "Blocked …" with the deciding line and the group that applies. */
export function describeReason({ verdict, winner, selection }: Explanation): Message {
  const { basis, token, groups } = selection;
  const group = say`the ${basis === 'star' ? code('*') : clip(token ?? '*', 40)} group`;
  if (verdict.line !== null) return say`by ${lineRef(verdict.line)}, in ${group}`;
  if (winner) return 'whatever the rules say';
  if (basis === 'too-large') return 'because the file is too large';
  if (basis === 'star-ignored') return say`because the ${code('*')} group does not apply`;
  return groups.length === 0
    ? 'because no group applies'
    : say`because no rule in ${group} matches`;
}

export function describeGroups(file: RobotsFile, crawler: Crawler, selection: Selection): Message {
  const name = clip(nameOf(crawler));
  const { groups, agentLines } = selection;
  const token = selection.token ?? '*';
  const several = groups.length > 1;
  const where = say`${several ? 'groups' : 'group'} on ${lineList(agentLines)}${several ? ', which count as one' : ''}`;
  const star = namingsOf(file, crawler, '*');
  const dropsStar = !crawler.ignoresStar && star.some(({ group }) => !groups.includes(group));
  const starNote = dropsStar ? say` The ${code('*')} rules don’t apply to it.` : '';
  switch (selection.basis) {
    case 'named':
      return token === nameOf(crawler)
        ? say`${name} is named in the ${where}.${starNote}`
        : say`${name} follows the ${token} ${where}.${starNote}`;
    case 'fallback':
      return say`No group names ${name}, so it follows the ${token} ${where}.${starNote}`;
    case 'star':
      return say`No group names ${name}, so it follows the ${code('*')} ${where}.`;
    case 'star-ignored':
      if (isTrainingSwitch(crawler))
        return say`No group names ${name}, and ${code('*')} does not apply to it, so the file states no preference.`;
      return say`No group names ${name}, and it ignores the ${code('*')} rules, so nothing restricts it.`;
    case 'too-large':
      return `${name} ignores a file past 500 KB, and treats the whole site as allowed.`;
    case 'none':
      return say`No group names ${name} and there is no ${code('*')} group, so nothing restricts it.`;
  }
}

export function describeMatches(
  crawler: Crawler,
  { matches, winner, selection }: Explanation,
): Message {
  if (winner && !winner.source)
    return say`The standard always allows ${code('/robots.txt')} itself.`;
  if (selection.groups.length === 0) return '';
  if (!winner) return 'No rule there matches this URL, so it is allowed.';
  const reading = readingOf(crawler);
  if (isFirstMatch(reading))
    return 'It takes the first rule that matches, and does not support wildcards:';
  if (winner.pattern === '') return 'Only an empty rule matches, and an empty rule blocks nothing:';
  const [, runnerUp] = matches;
  let how =
    reading.winner === 'longest-match'
      ? 'the one that reaches furthest into the URL wins'
      : 'the longest wins';
  if (reading.lengthOf) how += ', counted without * and a final $';
  if (runnerUp?.outcome === 'allow-wins-tie')
    how = 'the longest are equally long, and Allow wins a tie';
  const lead = runnerUp
    ? `Of the ${count(matches.length, 'rule')} that match, ${how}`
    : 'One rule matches';
  if (winner.source?.value === '')
    return say`${reading.label} takes an empty Disallow for ${code('Allow: /')}. ${lead}:`;
  return winner.forIndexPage
    ? `${reading.label} takes an allowed index page to allow its folder too. ${lead}:`
    : `${lead}:`;
}

export function describeCrawlDelay(crawler: Crawler, selection: Selection): Message | null {
  const delay = crawlDelayOf(selection);
  if (!delay) return null;
  if (delay.seconds === null) {
    return say`The Crawl-delay on ${lineRef(delay.line)} is not a number of seconds, so don’t count on it.`;
  }
  const name = clip(nameOf(crawler));
  const facts = isKnown(crawler) ? crawler : undefined;
  const asks = say`The Crawl-delay on ${lineRef(delay.line)} asks for ${count(delay.seconds, 'second')} between requests.`;
  if (facts?.heedsCrawlDelay === undefined)
    return say`${asks} It is not known whether ${name} follows it.`;
  if (!facts.heedsCrawlDelay) return say`${asks} ${name} ignores Crawl-delay.`;
  return facts.maxCrawlDelay !== undefined && delay.seconds > facts.maxCrawlDelay
    ? say`${asks} ${name} is reported to wait ${facts.maxCrawlDelay} seconds at most.`
    : say`${asks} ${name} follows it.`;
}

export function describeObedience(crawler: Crawler): string | null {
  if (!isKnown(crawler)) return null;
  const { name, obeys, secondHand, retired } = crawler;
  if (retired) return `${name} is no longer in use.`;
  if (obeys === 'no') {
    return `${name} ${secondHand ? 'is reported to ignore' : 'ignores'} robots.txt, so a rule may not stop it.`;
  }
  return obeys === 'not-always'
    ? `${name} may ignore robots.txt, so a rule may not stop it.`
    : null;
}

export function describeCrawler(crawler: Crawler): Message {
  if (!isKnown(crawler)) {
    return `${clip(nameOf(crawler))} is not a known crawler, so it is tested by the rules of ${readingOf(crawler).label}.`;
  }
  const { name, operator, purpose, obeys, retired, secondHand, note } = crawler;
  return sentences(
    `${name}${operator ? `, from ${operator}` : ''} (${PURPOSES[purpose]}).`,
    note,
    obeys === undefined && !retired && 'Whether it obeys robots.txt is not known.',
    secondHand &&
      (crawler.fromList
        ? 'This is from the ai.robots.txt project’s list.'
        : 'Its operator has not confirmed this.'),
  );
}
