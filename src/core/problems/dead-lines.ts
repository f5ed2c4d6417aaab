import { memoize } from '../base/memo.ts';
import { DeadRules, type Deadness } from '../effects/dead-rules.ts';
import { isKnown } from '../robots/crawlers/catalogue.ts';
import { everyReader } from '../robots/crawlers/everyone.ts';
import { readingOf } from '../robots/readings/index.ts';
import type { Line } from '../robots/syntax/scan.ts';
import { removeLine } from '../robots/syntax/text-edit.ts';
import type { Context, Fix } from './rule.ts';

export interface DeadLine {
  line: Line;
  deadness: Deadness;
  fixes: Fix[];
}

/** The rules that a file could lose with no verdict changing. Of two twins, the later one. */
export const deadLinesOf = memoize(({ file, outline }: Context): DeadLine[] => {
  // One vendor's reading of a group that is not for it would only hide a real finding.
  const dead = new DeadRules(
    file,
    everyReader(file).filter((crawler) => isKnown(crawler) || !readingOf(crawler).caveat),
  );
  const found: DeadLine[] = [];
  for (const { rules } of outline.groups.toReversed()) {
    for (const line of rules.toReversed()) {
      const isCutShort = file.cutAt !== null && line.number === file.lines.length;
      const deadness = line.value !== '' && !isCutShort && dead.check(line.number);
      if (!deadness || deadness.reason === 'no-crawler') continue;
      const removal: Fix = {
        label: 'Remove the line',
        edits: () => [removeLine(file, line)],
        mechanical: deadness.reason === 'duplicate' && file.cutAt === null,
        intent: {},
      };
      found.push({ line, deadness, fixes: dead.isLastOfAGroup(line.number) ? [] : [removal] });
      dead.remove(line.number);
    }
  }
  return found;
});
