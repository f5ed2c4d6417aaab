import { list } from '../base/text/words.ts';
import {
  AI_USES,
  groupsReadByAi,
  readAiPolicy,
  SIGNAL_FIELDS,
  SIGNAL_KEYS,
  type AiUse,
} from '../effects/access/ai-policy.ts';
import { crawlersFor, nameOf, searchCatalogue } from '../robots/crawlers/catalogue.ts';
import { TRAINING_OPT_OUT } from '../robots/crawlers/data/ai.ts';
import { GENERAL } from '../robots/crawlers/everyone.ts';
import { PURPOSES, type KnownCrawler, type Purpose } from '../robots/crawlers/types.ts';
import { directive, knownField } from '../robots/readings/fields.ts';
import { selectGroups } from '../robots/readings/select.ts';
import { settingsOf } from '../robots/readings/settings.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { insertBelow, removeLine, replaceValue } from '../robots/syntax/text-edit.ts';
import { allowLikeSearch } from './allow-like-search.ts';
import { block } from './block.ts';
import { ensureGroupFor } from './groups.ts';
import { Revision } from './revision.ts';
import { unblock } from './unblock.ts';

export type AiChoices = Partial<Record<AiUse, 'allow' | 'block'>>;

/** True where a use is refused. No other answer is ever written: an owner who allows a bot grants no licence. */
type Answers = Partial<Record<'training' | 'answers', boolean>>;

function answersFor(file: RobotsFile, choices: AiChoices): Answers {
  const policy = readAiPolicy(file);
  const answerOn = (...uses: AiUse[]): boolean =>
    uses.every((use) => policy[use].blocked === policy[use].total);
  return {
    ...(choices['ai-training'] && { training: answerOn('ai-training') }),
    ...((choices['ai-search'] ?? choices['user-fetch']) && {
      answers: answerOn('ai-search', 'user-fetch'),
    }),
  };
}

/** A signal's value with the answers in it. Other keys and a leading path stay. */
function withAnswers(
  field: (typeof SIGNAL_FIELDS)[number],
  value: string,
  answers: Answers,
  addsKeys: boolean,
): string {
  const words = SIGNAL_KEYS[field];
  const path = /^\/\S*\s*/.exec(value)?.[0] ?? '';
  // Each with the space around it, so that only the answers change.
  let pairs = value === path ? [] : value.slice(path.length).split(',');
  for (const topic of ['training', 'answers'] as const) {
    const key = words[topic];
    const answer = answers[topic];
    const isOnTopic = (pair: string): boolean => pair.split('=')[0]?.trim().toLowerCase() === key;
    const isGranted = (pair: string): boolean =>
      /=\s*([^\s;]*)/.exec(pair)?.[1]?.toLowerCase() === words.yes;
    if (answer === false) pairs = pairs.filter((pair) => !isOnTopic(pair) || isGranted(pair));
    else if (answer && pairs.some(isOnTopic))
      pairs = pairs.map((pair) =>
        isOnTopic(pair) ? pair.replace(/(=\s*)[^\s;]*/, `$1${words.no}`) : pair,
      );
    else if (answer && addsKeys) pairs.push(` ${key}=${words.no}`);
  }
  if (pairs.length === 0) return value === path ? value : '';
  return path + pairs.join(',').trim();
}

function alignSignals(revision: Revision, answers: Answers, addsKeys: boolean): void {
  const { file } = revision;
  revision.apply(
    file.lines.flatMap((line) => {
      const field = SIGNAL_FIELDS.find((candidate) => candidate === knownField(line));
      const value = field ? withAnswers(field, line.value, answers, addsKeys) : line.value;
      if (value === line.value) return [];
      return value === '' ? removeLine(file, line) : replaceValue(line, value);
    }),
  );
}

/** A crawler reads signals in its own group only. Lighthouse takes Content-Signal, and not Content-Usage. */
function addSignals(revision: Revision, answers: Answers): void {
  const value = withAnswers('content-signal', '', answers, true);
  if (value === '') return;
  ensureGroupFor(revision, GENERAL);
  const { file } = revision;
  const lastNames = [selectGroups(file, GENERAL).groups, ...groupsReadByAi(file)]
    .filter(
      (groups) =>
        !groups
          .flatMap(settingsOf)
          .some((line) => line.key === 'content-signal' && !line.value.startsWith('/')),
    )
    .flatMap(([group]) => group?.agents.at(-1)?.line ?? []);
  revision.apply(
    [...new Set(lastNames)].map((line) =>
      insertBelow(file, line, [directive('content-signal', value)]),
    ),
  );
}

function membersOf(purpose: Purpose): KnownCrawler[] {
  return searchCatalogue('').filter((crawler) => crawler.purpose === purpose);
}

/** Those that blocking a purpose would name, and any other of that purpose that the file names. */
function crawlersToAllow(file: RobotsFile, purpose: Purpose): KnownCrawler[] {
  const { named } = crawlersFor(purpose);
  return membersOf(purpose).filter(
    (crawler) => named.includes(crawler) || selectGroups(file, crawler).basis === 'named',
  );
}

function blockPurpose(revision: Revision, purpose: Purpose): void {
  const { named, leftOut } = crawlersFor(purpose);
  const isOptOut = ({ name }: KnownCrawler): boolean => name === TRAINING_OPT_OUT;
  block(
    revision,
    named.filter((crawler) => !isOptOut(crawler)),
    PURPOSES[purpose],
  );
  // In a group of its own, since its rules speak of training and not of fetching.
  block(
    revision,
    named.filter(isOptOut),
    'AI training, with one user-agent that several companies support',
  );
  if (leftOut.length > 0)
    revision.notes.push(
      `This will not block ${list(leftOut.map(nameOf))}. Some crawlers match part of a user-agent, so adding such a short name could block them by mistake.`,
    );
}

/** Blocks or unblocks every crawler of a purpose. Returns those that it is for. */
export function setPurpose(
  revision: Revision,
  purpose: Purpose,
  choice: 'allow' | 'block',
): Crawler[] {
  if (choice === 'block') blockPurpose(revision, purpose);
  else unblock(revision, crawlersToAllow(revision.file, purpose));
  // Signals that are there must not be left saying the opposite.
  if (AI_USES.some((use) => use === purpose))
    alignSignals(revision, answersFor(revision.file, { [purpose]: choice }), false);
  return membersOf(purpose);
}

/** Writes the groups, the shared opt-out and the signals together. Returns the crawlers that it is for. */
export function setAiPolicy(revision: Revision, choices: AiChoices): Crawler[] {
  const allowed = AI_USES.filter((use) => choices[use] === 'allow').flatMap((use) =>
    crawlersToAllow(revision.file, use),
  );
  if (allowed.length > 0) allowLikeSearch(revision, allowed);
  for (const use of AI_USES) if (choices[use] === 'block') blockPurpose(revision, use);
  const answers = answersFor(revision.file, choices);
  alignSignals(revision, answers, true);
  addSignals(revision, answers);
  return AI_USES.filter((use) => choices[use]).flatMap(membersOf);
}
