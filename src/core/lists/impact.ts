import { getOrCreate } from '../memo.ts';
import { code, say, sentences, type Message } from '../text/message.ts';
import { count } from '../text/words.ts';
import { readable } from '../wording/terms.ts';
import { describeWeighted } from './describe.ts';
import { rowsOn } from './hosts.ts';
import { isNewConflict, type Judgement } from './judge.ts';
import { counterFor, emptyTally, type Tally } from './tally.ts';
import { UrlList } from './url-list.ts';

/** Some listed URLs whose verdict an edit changes. */
export interface Affected extends Tally {
  /** The heaviest of them. */
  example: string;
}

export interface Impact {
  blocked: Affected | null;
  allowed: Affected | null;
  /** Those that the edit puts in conflict with their noindex, canonical or redirect. */
  conflicted: Affected | null;
  /** How many are on other hosts, which the edit does not govern. */
  elsewhere: number;
}

/** What an edit does to the user's own URLs. */
export function impactOf(list: UrlList, now: Judgement, before: Judgement): Impact {
  const isOwn = rowsOn(list, now.host);
  type Sum = Tally & { heaviest: number };
  const sums = new Map<string, Sum>();
  const weightAt = (index: number): number => list.weights[index] ?? 0;
  const addTo = counterFor(list, now.agent);
  function add(key: string, index: number): void {
    const sum = getOrCreate(sums, key, () => ({ ...emptyTally(), heaviest: index }));
    addTo(sum, index);
    if (weightAt(index) > weightAt(sum.heaviest)) sum.heaviest = index;
  }
  let elsewhere = 0;
  for (let index = 0; index < list.size; index++) {
    if (!isOwn(index)) elsewhere++;
    const [line, lineBefore] = [now.lines[index] ?? 0, before.lines[index] ?? 0];
    if (line < 0 === lineBefore < 0) continue;
    add(line < 0 ? 'blocked' : 'allowed', index);
  }
  for (const index of now.conflicts.keys())
    if (isNewConflict(index, now, before)) add('conflicted', index);

  function take(key: string): Affected | null {
    const sum = sums.get(key);
    if (!sum) return null;
    const { heaviest, ...tally } = sum;
    return { ...tally, example: list.paths[heaviest] ?? '' };
  }
  return {
    blocked: take('blocked'),
    allowed: take('allowed'),
    conflicted: take('conflicted'),
    elsewhere,
  };
}

export function describeAffected(affected: Affected, weightLabel: string | null): Message {
  return say`${describeWeighted(affected, weightLabel)}${affected.count === 1 ? ':' : ', such as'} ${code(readable(affected.example))}`;
}

export function describeNewConflicts({ conflicted }: Impact): Message | null {
  return (
    conflicted &&
    say`It newly hides a noindex tag, or blocks the target of a canonical or redirect, on ${describeAffected({ ...conflicted, hits: 0 }, null)}.`
  );
}

export function describeImpact(impact: Impact, agent: string, weightLabel: string | null): Message {
  const { blocked, allowed } = impact;
  return sentences(
    !blocked && !allowed && `No URL of your list changes for ${agent}.`,
    blocked && say`In your list, ${agent} loses ${describeAffected(blocked, weightLabel)}.`,
    allowed &&
      say`${blocked ? 'It' : `In your list, ${agent}`} gains ${describeAffected(allowed, weightLabel)}.`,
    describeNewConflicts(impact),
    impact.elsewhere > 0 && `That leaves out ${count(impact.elsewhere, 'URL')} on other hosts.`,
  );
}
