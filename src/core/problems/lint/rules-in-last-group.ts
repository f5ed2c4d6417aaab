import { code, lineRef, say } from '../../base/text/message.ts';
import { clip, list } from '../../base/text/words.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { rulesOf } from '../../robots/match/rules.ts';
import { exampleFor } from '../../robots/proof/examples.ts';
import { google } from '../../robots/readings/google.ts';
import type { Group } from '../../robots/readings/groups.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, type Line } from '../../robots/syntax/scan.ts';
import { insertAbove, type TextEdit } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

const FOR_EVERYONE = /\b(?:every(?:one|body)|crawlers|bots|robots|spiders|search engines)\b/i;

/** It allows the whole site or blocks it, so the group needs no more rules. */
function settlesAccess({ key, value }: Line): boolean {
  return value === '/' || value === '/*' || (key === 'disallow' && value === '');
}

/** The rules below the first break that seems to end a group. */
function strayRulesOf(file: RobotsFile, { agents, rules, others }: Group): Line[] {
  const names = agents.flatMap(({ name }) => name?.replace(/(?:bot|externalhit).*/, '') || []);
  const start = rules.findIndex((rule, index) => {
    const above = rules.slice(0, index);
    const end = Math.max(agents.at(-1)?.line.number ?? 0, above.at(-1)?.number ?? 0);
    const gap = file.lines.slice(end, rule.number - 1);
    const comment = gap.map(commentOf).join(' ').toLowerCase().trim();
    const hasEnded = above.length > 0 || others.some(({ number }) => number < rule.number);
    if (!hasEnded || !gap.some(({ text }) => text.trim() === '')) return false;
    if (names.some((name) => comment.includes(name))) return false;
    const isSetApart = comment !== '' || gap.some(({ key }) => key === 'sitemap');
    return (
      FOR_EVERYONE.test(comment) || (isSetApart && above.every(settlesAccess) && above.length > 0)
    );
  });
  return start < 0 ? [] : rules.slice(start);
}

/** A long group shows by itself that its crawler has rules of its own. */
const MAX_OWN_RULES = 5;

export const rulesInLastGroup: LintRule = {
  code: 'rules-in-last-group',
  title: 'Rules that seem meant for all crawlers apply to only one',
  advice: 'Move the rules into the * group, unless they are meant only for the crawler above them.',
  examples: {
    invalid: 'User-agent: Twitterbot\nAllow: /\n\n# Keep crawlers out\nDisallow: /admin/',
    valid: 'User-agent: Twitterbot\nAllow: /\n\n# Keep Twitter out\nDisallow: /admin/',
  },
  independent: true,
  *check({ file, outline }) {
    const group = outline.groups.at(-1);
    if (!group || group.nameLines.has('*')) return;
    const head = { ...group, rules: group.rules.slice(0, MAX_OWN_RULES + 1) };
    const [first] = strayRulesOf(file, head);
    const stray = group.rules.filter(({ number }) => first && number >= first.number);
    const general = ruleSetFor(file, { tokens: [], reading: 'google' });
    const [line, ...others] = rulesOf(stray, google).flatMap((rule) => {
      const path = rule.blocks && rule.pattern !== '/' ? exampleFor(rule) : undefined;
      return path && !general.winner(path)?.blocks ? (rule.source ?? []) : [];
    });
    if (!line || !first) return;
    const owners = list(group.agents.map((agent) => clip(agent.line.value, 40)));
    const edits = (): TextEdit[] => [insertAbove(file, first, ['User-agent: *'])];
    yield {
      line,
      severity: 'warning',
      alsoOn: others.map(({ number }) => number),
      message: say`A comment or a blank line does not end a group, so this applies only to ${owners}, on ${lineRef(group.firstLine)}. Other crawlers can crawl ${code(line.value)}.`,
      fixes:
        first === group.rules[0]
          ? []
          : [{ label: 'Apply to all crawlers', edits, intent: { isFor: () => true, urls: 'any' } }],
    };
  },
};
