import { code, lineRef, say } from '../../base/text/message.ts';
import { blocksEverything, NO_RULE } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import type { Agent, Group } from '../../robots/readings/groups.ts';
import { bing } from '../../robots/readings/standard.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import { insertBelow, type TextEdit } from '../../robots/syntax/text-edit.ts';
import type { Context, Fix, LintRule, RuleFinding, Severity } from '../rule.ts';

function severityOf(agent: Agent, blocksSite: boolean): Severity {
  return blocksSite && agent.name === '*' ? 'error' : 'warning';
}

function* joinsIn(group: Group, { file }: Context): Generator<RuleFinding & { line: Line }> {
  const blocking = group.rules.filter(
    (rule) => google.fieldOf(rule) === 'disallow' && rule.value !== '',
  );
  const blockAll = blocking.find(blocksEverything);
  const rule = blockAll ?? blocking[0];
  if (!rule) return;
  for (const [index, agent] of group.agents.entries()) {
    const next = group.agents[index + 1];
    if (!next || next.name === agent.name) continue;
    const gap = file.lines.slice(agent.line.number, next.line.number - 1);
    const between = gap.findLast((line) => line.form !== 'blank');
    // Lists of names are often spaced out, but `*` set apart from a name is meant as its own group.
    if (!between && !(agent.name === '*' && gap.some(({ text }) => text === ''))) continue;
    const cause = between
      ? code(between.text.slice(between.keyFrom, between.keyTo))
      : 'a blank line';
    const shares = say`${code(agent.line.value)} shares the rules of ${code(next.line.value)}, such as ${code(`Disallow: ${rule.value}`)} on ${lineRef(rule.number)}`;
    const endsForBing = gap.some((line) => bing.endsNames?.(line));

    // Either way the group gets a rule of its own, which ends it for every reader.
    const below = (texts: () => string[]) => (): TextEdit[] => [
      insertBelow(file, between ?? agent.line, texts()),
    ];
    const end: Fix = { label: 'End the group here', edits: below(() => [NO_RULE]) };
    const share: Fix = {
      label: 'Copy those rules here',
      edits: below(() => group.rules.map(contentOf)),
    };
    yield {
      line: agent.line,
      severity: severityOf(agent, blockAll !== undefined),
      message: endsForBing
        ? say`Crawlers disagree on whether ${cause} ends a group. Google reads that ${shares}. Bing’s tester gives it no rules at all.`
        : say`A group does not end at ${cause}, so ${shares}.`,
      fixes: !endsForBing
        ? [end]
        : blockAll || !group.nameLines.has('*') || agent.name === '*'
          ? [end, share]
          : [share, end],
    };
  }
}

export const joinedGroups: LintRule = {
  code: 'joined-groups',
  title: 'A crawler may follow the next group’s rules',
  advice: 'Give the first group a rule of its own, such as an empty Disallow.',
  examples: {
    invalid: 'User-agent: *\nCrawl-delay: 1\nUser-agent: GPTBot\nDisallow: /',
    valid: 'User-agent: CCBot\n\nUser-agent: GPTBot\nDisallow: /',
  },
  independent: true,
  *check(context) {
    for (const group of context.outline.groups) yield* joinsIn(group, context);
  },
};
