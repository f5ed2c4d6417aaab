import { memoize } from '../../base/memo.ts';
import { code, lineRef, say } from '../../base/text/message.ts';
import { outlineOf, type Group } from '../../robots/readings/groups.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import type { LintRule } from '../rule.ts';

/** A rule as a claim about a path. An empty Disallow claims that everything is allowed. */
function claimOf({ key, value }: Line): { path: string; allows: boolean } {
  return { path: value.replace(/\*$/, '') || '/', allows: key === 'allow' || value === '' };
}

/** A group's rules by their claim, and by the claim that would be their opposite. */
const claimsIn = memoize(({ rules }: Group) => {
  const claims = rules
    .filter(({ key, value }) => key === 'disallow' || value !== '')
    .map((line) => ({ line, ...claimOf(line) }));
  return {
    made: new Map(claims.map(({ line, path, allows }) => [`${allows}${path}`, line])),
    denied: new Map(claims.map(({ line, path, allows }) => [`${!allows}${path}`, line])),
  };
});

/** Pairs of rules, the earlier first, that stand in different groups and say the opposite. */
function* contradictionsIn(groups: Group[]): Generator<[Line, Line]> {
  // The largest group is only looked into, since thousands of names may share it.
  const [largest, ...rest] = groups.toSorted((a, b) => b.rules.length - a.rules.length);
  const seen = new Map<string, Line>();
  for (const { made, denied } of rest.sort((a, b) => a.firstLine - b.firstLine).map(claimsIn)) {
    for (const [claim, line] of denied) {
      const opposite = seen.get(claim) ?? (largest && claimsIn(largest).made.get(claim));
      if (opposite) yield opposite.number < line.number ? [opposite, line] : [line, opposite];
    }
    for (const [claim, line] of made) seen.set(claim, line);
  }
}

export const contradictingGroups: LintRule = {
  code: 'contradicting-groups',
  title: 'Two groups give the same crawler opposite rules',
  advice:
    'Merge the groups, and keep only the rule that you want. Most crawlers merge them and obey one of the two rules. Some read only the first group.',
  examples: {
    invalid: 'User-agent: GPTBot\nAllow: /\nUser-agent: GPTBot\nDisallow: /',
    valid: 'User-agent: GPTBot\nAllow: /a\nUser-agent: GPTBot\nDisallow: /',
  },
  *check({ file }) {
    const seen = new Set<string>();
    for (const [name, groups] of outlineOf(file, standard).byName) {
      const key = groups.map(({ firstLine }) => firstLine).join();
      if (groups.length < 2 || seen.has(key)) continue;
      seen.add(key);
      for (const [first, line] of contradictionsIn(groups)) {
        yield {
          line,
          severity: 'warning',
          message: say`This contradicts ${lineRef(first.number)}, in another group for ${code(name)}. Crawlers obey only one of the two, so keep the one that you want.`,
        };
      }
    }
  },
};
