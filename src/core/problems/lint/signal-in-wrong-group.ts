import { code, lineRef, say } from '../../base/text/message.ts';
import { clip, list } from '../../base/text/words.ts';
import { SIGNAL_FIELDS, signalsIn } from '../../effects/access/ai-policy.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { insertBelow, removeLine, type TextEdit } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

export const signalInWrongGroup: LintRule = {
  code: 'signal-in-wrong-group',
  title: 'Your AI preferences apply to only one group',
  advice: 'Move the line into the group for all crawlers.',
  examples: {
    invalid: 'User-agent: CCBot\nAllow: /\n\nContent-Signal: ai-train=no',
    valid: 'User-agent: CCBot\nAllow: /\nContent-Signal: ai-train=no',
  },
  *check({ file, outline }) {
    const lastGeneralName = outline.byName.get('*')?.[0]?.agents.at(-1)?.line;
    for (const group of outline.groups.filter(({ nameLines }) => !nameLines.has('*'))) {
      for (const line of signalsIn([group])) {
        // Set apart below the group, it reads as a line for the whole site.
        const isSetApart = file.lines
          .slice(group.lastLine, line.number - 1)
          .some(({ text }) => text.trim() === '');
        if (!isSetApart) continue;
        const owners = list(group.agents.map((agent) => clip(agent.line.value, 40)));
        const edits = (): TextEdit[] =>
          lastGeneralName
            ? [removeLine(file, line), insertBelow(file, lastGeneralName, [contentOf(line)])]
            : [];
        yield {
          line,
          severity: 'warning',
          message: say`A blank line does not end a group, so this applies only to ${owners}, on ${lineRef(group.firstLine)}. For the whole site it belongs in the ${code('*')} group.`,
          fixes: lastGeneralName
            ? [{ label: 'Move it to the * group', edits, intent: { siteSettings: SIGNAL_FIELDS } }]
            : [],
        };
      }
    }
  },
};
