import { groupBy } from '../base/memo.ts';
import { code, nameList, say, type Message } from '../base/text/message.ts';
import { list } from '../base/text/words.ts';
import { crawlersIn, sideEffectsOf, type SideEffect } from '../edits/check.ts';
import type { Plan } from '../edits/plan.ts';
import { describeSettingChange } from '../effects/changes/change-words.ts';
import { describeTerm } from '../effects/phrases.ts';
import { isUnlisted, labelOf, wellKnownFirst } from '../robots/crawlers/everyone.ts';
import { exactTermOf } from '../robots/match/terms.ts';
import { exampleFor } from '../robots/proof/examples.ts';
import { selectGroups } from '../robots/readings/select.ts';
import type { Crawler } from '../robots/readings/types.ts';

const MAX_CAUTIONS = 6;
const FIRST_NAMES = 3;

/** The best known first. */
export function named(crawlers: readonly Crawler[]): Message {
  const labels = [...new Set(wellKnownFirst(crawlers).map(labelOf))];
  // With any unlisted crawler among them, a count of those in our catalogue would mean nothing.
  const rest = crawlers.some(isUnlisted) ? 'other crawlers' : undefined;
  return nameList(labels, FIRST_NAMES, rest);
}

function describeSideEffect(effect: SideEffect): Message {
  if (effect.kind === 'size') {
    return effect.isPastLimit
      ? 'This will take the file past 500 KiB. Crawlers ignore the rest, and Yandex ignores the whole file.'
      : 'This will bring the file back under 500 KiB, so ignored lines will count and Yandex will read it again.';
  }
  const who = named(effect.crawlers);
  if (effect.kind === 'setting') return describeSettingChange(effect, who, 'future');
  if (!effect.example)
    return say`The rules are too complex to be sure that nothing else will change for ${who}.`;
  const { url, allowed, cause } = effect.example;
  // Where two patterns meet, the example is both of them glued together, which no site has.
  const isPlain = !cause || cause.parts.length === 0 || url === exampleFor(cause);
  const what = isPlain ? code(url) : describeTerm(exactTermOf(cause), 'part');
  return say`This will also ${allowed ? 'allow' : 'block'} ${what} for ${who}.`;
}

/** One message for the same change under several readings, and a few in all. Every crawler is named. */
export function describeSideEffects(effects: readonly SideEffect[]): Message[] {
  const alike = groupBy(effects, (effect) =>
    effect.kind === 'verdict' ? `${effect.example?.url} ${effect.example?.allowed}` : effect,
  );
  const merged = [...alike.values()].flatMap(([first, ...others]) =>
    first ? [{ ...first, crawlers: crawlersIn([first, ...others]) }] : [],
  );
  const rest = crawlersIn(merged.slice(MAX_CAUTIONS));
  return [
    ...merged.slice(0, MAX_CAUTIONS).map(describeSideEffect),
    ...(rest.length > 0 ? [say`This will also change rules or settings for ${named(rest)}.`] : []),
  ];
}

/** The same effects, as far as they reach some crawlers. */
export function effectsOn(
  effects: readonly SideEffect[],
  isWanted: (crawler: Crawler) => boolean,
): SideEffect[] {
  return effects.flatMap((effect): SideEffect[] => {
    const crawlers = effect.kind === 'size' ? [] : effect.crawlers.filter(isWanted);
    return effect.kind !== 'size' && crawlers.length > 0 ? [{ ...effect, crawlers }] : [];
  });
}

/**
 * Crawlers that fall back to one of `names` get what that name gets. They are named in one message
 * and then count as meant, so that whatever else happens to them is still told.
 */
export function withoutFollowers(
  plan: Plan,
  effects: SideEffect[],
  names: readonly string[],
): { message: Message | null; effects: SideEffect[] } {
  const { after, intent } = plan;
  const isName = new Set(names.map((name) => name.toLowerCase()));
  const leaderOf = (crawler: Crawler): string | undefined => {
    const { token } = selectGroups(after, crawler);
    return [token ?? '', ...(token === '*' || token === null ? crawler.tokens : [])].find((name) =>
      isName.has(name.toLowerCase()),
    );
  };
  const followers = crawlersIn(effects).filter(
    (crawler) => leaderOf(crawler) && !intent.isFor?.(crawler),
  );
  if (followers.length === 0) return { message: null, effects };
  const leaders = list([...new Set(followers.flatMap((crawler) => leaderOf(crawler) ?? []))]);
  const isFor = (crawler: Crawler): boolean =>
    Boolean(intent.isFor?.(crawler)) || leaderOf(crawler) !== undefined;
  return {
    message: say`This will also apply to the crawlers that fall back to ${leaders}: ${named(followers)}.`,
    effects: [...sideEffectsOf({ ...plan, intent: { ...intent, isFor } })],
  };
}
