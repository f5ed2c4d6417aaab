import {
  code,
  joinedBy,
  lineRef,
  listOf,
  nameList,
  say,
  type Message,
} from '../../base/text/message.ts';
import { clip, count, list } from '../../base/text/words.ts';
import { TRAINING_OPT_OUT } from '../../robots/crawlers/data/ai.ts';
import { readable } from '../phrases.ts';
import type { AccessRow, FileAccess, Treatment } from './access.ts';

const TITLES: Record<AccessRow['audience'], string> = {
  google: 'Google',
  bing: 'Bing',
  'ai-search': 'AI search',
  'ai-training': 'AI training',
  'link-previews': 'Link previews',
  others: 'Other crawlers',
};

/** A wanted block is no alarm, so `danger` is only for what a main search engine loses. */
export interface AccessCell {
  tone: 'allowed' | 'blocked' | 'danger';
  word: string;
  rest: Message;
}

/** As many characters of patterns as fit a cell. */
const MAX_INLINE = 30;

function exceptionsOf({ state, entries }: Treatment): Message {
  const listed = entries.filter(({ allowed }) => allowed === (state === 'mostly-blocked'));
  const names = listed.map(({ kind, subject }) =>
    readable(kind === 'parameter' ? `?${subject}=` : kind === 'type' ? `.${subject}` : subject),
  );
  if (names.length === 0) return '';
  return names.length <= 3 && names.join('').length <= MAX_INLINE
    ? say`except ${joinedBy(', ', names.map(code))}`
    : `except ${count(names.length, 'path')}`;
}

function byLines({ lines }: Treatment): Message {
  return lines.length > 0 ? say`by ${listOf(lines.map(lineRef), 1, 'more')}` : '';
}

function cellOf(treatment: Treatment, tone: AccessCell['tone']): AccessCell {
  switch (treatment.state) {
    case 'blocked':
      return { tone, word: 'Blocked', rest: byLines(treatment) };
    case 'mostly-blocked':
      return { tone, word: 'Blocked', rest: exceptionsOf(treatment) };
    case 'undescribed':
      return { tone: 'blocked', word: 'Not summed up', rest: 'because there are too many rules' };
    default:
      return { tone: 'allowed', word: 'Allowed', rest: exceptionsOf(treatment) };
  }
}

function fileCellOf(access: FileAccess | null, tone: AccessCell['tone']): AccessCell | null {
  if (!access) return null;
  if (!('line' in access))
    return {
      tone: 'allowed',
      word: 'Allowed',
      rest: access.state === 'allowed' ? '' : 'on checked pages',
    };
  const rest = say`by ${lineRef(access.line)}`;
  return access.state === 'blocked'
    ? { tone, word: 'Blocked', rest }
    : { tone: 'blocked', word: 'Some blocked', rest };
}

function namesIn(treatments: readonly Treatment[]): string[] {
  return treatments.flatMap(({ crawlers }) => crawlers);
}

function isBlocked({ state }: Treatment): boolean {
  return state === 'blocked' || state === 'mostly-blocked';
}

function describeSome(
  names: string[],
  most: number,
  verbs: [one: string, several: string],
): string {
  const shortened = names.map((name) => clip(name, 30));
  return `${list(shortened, most, 'more')} ${verbs[names.length === 1 ? 0 : 1]}`;
}

/** Who departs from the row, those who are blocked first. */
function describeExceptions({ usual, others }: AccessRow): string | null {
  const departing = others.filter(({ ignoreStar }) => !ignoreStar);
  const opposite = namesIn(departing.filter((other) => isBlocked(other) !== isBlocked(usual)));
  if (opposite.length > 0)
    return `${describeSome(opposite, 2, ['is', 'are'])} ${isBlocked(usual) ? 'allowed' : 'blocked'}.`;
  const names = namesIn(departing);
  return names.length === 0 ? null : `${describeSome(names, 1, ['has', 'have'])} different rules.`;
}

export interface WordedAccess {
  title: string;
  pages: AccessCell;
  exceptions: string | null;
  resources: AccessCell | null;
  images: AccessCell | null;
}

export function describeAccess(row: AccessRow): WordedAccess {
  const { audience, usual, others } = row;
  const tone = audience === 'google' || audience === 'bing' ? 'danger' : 'blocked';
  const all = [usual, ...others];
  // The shared opt-out is a name that bots look for, and is no bot itself.
  const botsIn = (some: Treatment[]): string[] =>
    namesIn(some).filter((name) => name !== TRAINING_OPT_OUT);
  const blocked = botsIn(all.filter(isBlocked));
  const total = botsIn(all).length;
  // AI bots have no main crawler, so a mix is told as a count.
  const isMixed = audience.startsWith('ai-') && blocked.length > 0 && blocked.length < total;
  const mixed: AccessCell = {
    tone,
    word: `${count(blocked.length, 'bot')} ${blocked.length === 1 ? 'is' : 'are'} blocked.`,
    rest:
      blocked.length * 2 > total
        ? `${describeSome(botsIn(all.filter((each) => !isBlocked(each))), 2, ['is', 'are'])} allowed.`
        : `The other ${total - blocked.length} are allowed.`,
  };
  return {
    title: TITLES[audience],
    pages: isMixed ? mixed : cellOf(usual, tone),
    exceptions: isMixed ? null : describeExceptions(row),
    resources: isMixed ? null : fileCellOf(row.resources, tone),
    images: isMixed ? null : fileCellOf(row.images, tone),
  };
}

const FIRST_NAMES = 3;

/** Leads the paths of a treatment. */
export function describeTreatment(treatment: Treatment): Message {
  const { state, crawlers, hasUnlisted, ignoreStar, contrast } = treatment;
  const who = hasUnlisted
    ? list([
        ...crawlers.slice(0, 2),
        `${crawlers.length > 0 ? 'any' : 'Any'} crawler that is not named`,
      ])
    : nameList(crawlers, state === 'blocked' ? crawlers.length : FIRST_NAMES);
  const isOne = crawlers.length + Number(hasUnlisted) === 1;
  if (contrast?.example)
    return say`For ${who}, overlapping rules give another result on URLs such as ${code(contrast.example)}.`;
  if (contrast) return say`For ${who}, the rules differ in this way:`;
  if (ignoreStar)
    return say`${who} ${isOne ? 'ignores' : 'ignore'} the ${code('*')} group, and can crawl the whole site.`;
  return {
    allowed: say`${who} can crawl the whole site.`,
    'mostly-allowed': say`${who} can crawl the site, except:`,
    'mostly-blocked': say`The site is blocked for ${who} ${byLines(treatment)}, except:`,
    blocked: say`The whole site is blocked for ${who} ${byLines(treatment)}.`,
    undescribed: say`There are too many rules to sum up for ${who}. Test them by name.`,
  }[state];
}
