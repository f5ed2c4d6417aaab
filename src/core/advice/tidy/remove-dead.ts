import { groupBy, memoize } from '../../base/memo.ts';
import { lineRef, say, type Message } from '../../base/text/message.ts';
import { DeadRules, describeDeadness } from '../../effects/dead-rules.ts';
import { miswrittenAmong } from '../../problems/lint.ts';
import { everyReader } from '../../robots/crawlers/everyone.ts';
import { knownField } from '../../robots/readings/fields.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, type Line } from '../../robots/syntax/scan.ts';
import { followsComment, isComment, type Stage, type Step } from './steps.ts';

function saysAllowAll({ key, value }: Line): boolean {
  return value === '' || (key === 'allow' && value === '/');
}

const lastDirectiveOf = memoize(
  (file: RobotsFile) => file.lines.findLast((line) => knownField(line) !== null)?.number ?? 0,
);

/** Without the line, a comment on it or above it would seem to be about whatever comes next. */
function holdsUpAComment(file: RobotsFile, line: Line): boolean {
  const isFollowed = line.number < lastDirectiveOf(file) || isComment(file.lines[line.number]);
  return isFollowed && (commentOf(line) !== '' || followsComment(file, line.number));
}

function removal(line: Line, why: Message): Step {
  return {
    rewrite: [[line.number, commentOf(line) || null]],
    note: { line: line.number, reason: say`Will be removed. ${why}` },
  };
}

/** A rule above any group, or with a mistake in it, does nothing but shows what its author meant. */
export const removeDeadRules: Stage = (file, originOf) => {
  // From the bottom, so that the first of two twins stays; "allow all" last, so that it is the
  // rule that an open group keeps.
  const candidates = outlineOf(file, standard)
    .groups.flatMap(({ rules }) => rules)
    .reverse()
    .sort((a, b) => Number(saysAllowAll(a)) - Number(saysAllowAll(b)));

  const dead = new DeadRules(file, everyReader(file));
  return candidates.flatMap((line): Step[] => {
    const deadness = !dead.isLastOfAGroup(line.number) && dead.check(line.number);
    // Rules that no crawler follows are there for one whose name is miswritten.
    if (!deadness || deadness.reason === 'no-crawler' || holdsUpAComment(file, line)) return [];
    if (deadness.reason !== 'duplicate' && miswrittenAmong(file, [line]).size > 0) return [];
    dead.remove(line.number);
    return [
      removal(
        line,
        describeDeadness(deadness, (number) => lineRef(originOf(number))),
      ),
    ];
  });
};

export const removeRepeatedSitemaps: Stage = (file, originOf) => {
  const sitemaps = file.lines.filter((line) => standard.fieldOf(line) === 'sitemap');
  return [...groupBy(sitemaps, ({ value }) => value).values()].flatMap(([first, ...repeats]) =>
    repeats
      .filter((line) => !holdsUpAComment(file, line))
      .map((line) => removal(line, say`It repeats ${lineRef(originOf(first?.number ?? 1))}.`)),
  );
};
