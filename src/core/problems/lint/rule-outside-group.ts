import { count } from '../../base/text/words.ts';
import { blocksEverything, knownField } from '../../robots/readings/fields.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import {
  insertAbove,
  insertBelow,
  removeLine,
  type TextEdit,
} from '../../robots/syntax/text-edit.ts';
import type { Context, LintRule } from '../rule.ts';

/** More copies than this would bury the file. */
const MAX_COPIES = 5000;

/** A named crawler ignores `*`, so each name's first group gets the rules too. */
function applyToAll({ file, outline: { orphans, byName } }: Context, first: Line): TextEdit[] {
  const general = byName.get('*')?.[0];
  const onlyBlocks = orphans.every((line) => knownField(line) === 'disallow');
  const copies = [...new Set([...byName.values()].flatMap((groups) => groups[0] ?? []))].flatMap(
    (group) => {
      const isBlocked =
        group.rules.some(blocksEverything) &&
        group.rules.every((line) => knownField(line) === 'disallow');
      const own = new Set(group.rules.map(contentOf));
      const last = file.lines[group.lastLine - 1];
      if (!last || (onlyBlocks && isBlocked && group !== general)) return [];
      return [
        insertBelow(
          file,
          last,
          orphans.map(contentOf).filter((rule) => !own.has(rule)),
        ),
      ];
    },
  );
  const above = general
    ? orphans.map((line) => removeLine(file, line))
    : [insertAbove(file, first, ['User-agent: *'])];
  return [...above, ...copies];
}

export const ruleOutsideGroup: LintRule = {
  code: 'rule-outside-group',
  title: 'Crawlers ignore rules above the first User-agent line',
  advice: 'Put a User-agent line above the rule.',
  examples: { invalid: 'Disallow: /cart\nUser-agent: *', valid: 'User-agent: *\nDisallow: /cart' },
  independent: true,
  *check(context) {
    const { orphans, groups } = context.outline;
    const [line] = orphans;
    if (!line) return;
    const subject = orphans.length === 1 ? 'This rule is' : `${count(orphans.length, 'rule')} are`;
    yield {
      line,
      severity: 'error',
      message: `${subject} above the first User-agent line, where crawlers ignore rules.`,
      fixes:
        orphans.length * groups.length > MAX_COPIES
          ? []
          : [
              {
                label: 'Apply to all crawlers',
                edits: () => applyToAll(context, line),
                intent: { isFor: () => true, urls: 'any' },
              },
            ],
    };
  },
};
