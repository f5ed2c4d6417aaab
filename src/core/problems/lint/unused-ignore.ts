import { code, say } from '../../base/text/message.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { removeLine, replaceIn, type TextEdit } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';
import { markFor, type Silencer } from '../silencers.ts';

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
  title: 'An ignore comment no longer hides any problem',
  advice: 'Remove the comment, or correct the rule’s code in it.',
  examples: {
    invalid: '# lint-ignore: site-closed',
    valid: 'Disallow: / # lint-ignore: site-closed',
  },
  independent: true,
  *check({ file, idleSilencers }) {
    for (const silencer of idleSilencers()) {
      const { line, range, isAlone } = silencer;
      yield {
        line,
        range,
        severity: 'info',
        message:
          silencer.code === ''
            ? say`This comment needs the code of the problem to ignore, as in ${code(markFor('site-closed'))}.`
            : say`There is no ${code(silencer.code)} problem here, so you can remove this comment.`,
        fixes: isAlone
          ? [{ label: 'Remove the mark', edits: () => [removal(file, silencer)], intent: {} }]
          : [],
      };
    }
  },
};
