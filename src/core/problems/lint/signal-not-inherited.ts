import { code, lineRef, say } from '../../base/text/message.ts';
import { clip, list } from '../../base/text/words.ts';
import { groupsReadByAi, SIGNAL_FIELDS, signalsIn } from '../../effects/access/ai-policy.ts';
import { isAiCrawler, ownerOf } from '../../robots/crawlers/catalogue.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { insertBelow, type TextEdit } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

export const signalNotInherited: LintRule = {
  code: 'signal-not-inherited',
  title: 'Crawlers with their own group miss your AI preferences',
  advice: 'Copy the Content-Signal or Content-Usage line into the crawler’s own group.',
  examples: {
    invalid: 'User-agent: *\nContent-Signal: ai-train=no\nAllow: /\nUser-agent: GPTBot\nAllow: /',
    valid: 'User-agent: *\nContent-Signal: ai-train=no\nAllow: /\nUser-agent: GPTBot\nDisallow: /',
  },
  independent: true,
  *check({ file }) {
    const signals = signalsIn(selectGroups(file, { tokens: [], reading: 'standard' }).groups);
    // A signal that only says yes asks for nothing that a crawler could miss.
    const refusal = signals.find(({ value }) => /=\s*no?\b/i.test(value));
    if (!refusal) return;
    const deaf = groupsReadByAi(file).flatMap((groups) =>
      signalsIn(groups).length === 0 ? (groups[0] ?? []) : [],
    );
    const names = [...new Set(deaf)]
      .flatMap(({ agents }) =>
        agents.filter(({ name }) => isAiCrawler(ownerOf(name ?? ''))).map(({ line }) => line),
      )
      .sort((a, b) => a.number - b.number);
    const [line, ...others] = names;
    if (!line) return;
    const edits = (): TextEdit[] =>
      [...new Set(deaf)].flatMap(({ agents }) =>
        agents.slice(-1).map((last) => insertBelow(file, last.line, signals.map(contentOf))),
      );
    yield {
      line,
      severity: 'warning',
      alsoOn: others.map(({ number }) => number),
      message: say`A crawler reads only its own group, so ${code(contentOf(refusal))} on ${lineRef(refusal.number)} does not apply to ${list(names.map(({ value }) => clip(value, 40)))}.`,
      fixes: [
        { label: 'Copy the lines to that group', edits, intent: { siteSettings: SIGNAL_FIELDS } },
      ],
    };
  },
};
