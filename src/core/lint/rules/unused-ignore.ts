import type { RobotsFile } from '../../syntax/parse.ts';
import { removeLine, replaceIn, type TextEdit } from '../../syntax/text-edit.ts';
import { code, say } from '../../text/message.ts';
import type { LintRule } from '../rule.ts';
import { AUDIT_CODES, markFor, silencersOf, type Silencer } from '../silencers.ts';

function removal(file: RobotsFile, { line, range: [from, to] }: Silencer): TextEdit {
  const start = line.text.slice(0, from).trimEnd().length;
  // What follows is a reason, or another mark, and has to stay a comment.
  if (line.text.slice(to).trim() !== '') return replaceIn(line, from + 1, to, '');
  return start === 0
    ? removeLine(file, { ...line, commentFrom: line.text.length })
    : replaceIn(line, start, line.text.length, '');
}

export const unusedIgnore: LintRule = {
  code: 'unused-ignore',
  title: 'Comment that silences nothing',
  advice: 'Remove the comment, or correct the rule’s code in it.',
  independent: true,
  *check({ file, usedSilencers }) {
    for (const silencer of silencersOf(file).all) {
      if (usedSilencers.has(silencer) || AUDIT_CODES.some((each) => each === silencer.code))
        continue;
      const { line, range, isAlone } = silencer;
      yield {
        line,
        range,
        severity: 'info',
        message:
          silencer.code === ''
            ? say`This silences nothing, since it names no rule. Write it as in ${code(markFor('site-closed'))}.`
            : say`This silences nothing: there is no ${code(silencer.code)} finding here.`,
        fixes: isAlone
          ? [{ label: 'Remove the mark', edits: () => [removal(file, silencer)], intent: {} }]
          : [],
      };
    }
  },
};
