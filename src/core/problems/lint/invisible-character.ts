import { knownField } from '../../robots/readings/fields.ts';
import { INVISIBLE, nameOfInvisible } from '../../robots/syntax/odd-characters.ts';
import { contentOf, scanLine, trimAscii } from '../../robots/syntax/scan.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

/** Persian, Indic scripts and emoji use joiners inside words, so URLs really hold them. */
function isJoiner(text: string, index: number): boolean {
  return /^\P{ASCII}\p{Join_Control}\P{ASCII}$/u.test(
    text.slice(Math.max(0, index - 1), index + 2),
  );
}

export const invisibleCharacter: LintRule = {
  code: 'invisible-character',
  title: 'An invisible character can break a line',
  advice: 'Delete the hidden character, or type a plain space in its place.',
  examples: { invalid: 'Disallow:\u00A0/cart', valid: 'Disallow: /cart # \u00A0' },
  check: eachLine('any', (line, { file }) => {
    const content = contentOf(line);
    if (content.search(INVISIBLE) < 0) return;
    const found = [...content.matchAll(INVISIBLE)].find(({ index }) => !isJoiner(content, index));
    if (!found) return;

    const clean = trimAscii(
      content.replace(INVISIBLE, (character, index: number) => {
        if (isJoiner(content, index)) return character;
        return /\p{Zs}/u.test(character) ? ' ' : '';
      }),
    );
    const meant = scanLine(clean, line.number, line.from);
    const isInsideValue = meant.value !== '' && !content.includes(meant.value);
    const name = nameOfInvisible(found[0]);
    const from = line.keyFrom + found.index;
    const isHarmless = knownField(meant) === null;
    return {
      severity: isHarmless ? 'info' : isInsideValue ? 'warning' : 'error',
      range: [from, from + 1],
      message: isHarmless
        ? `This line contains a ${name}.`
        : `Crawlers read the ${name} as part of the text, so this line does not work as it appears to.`,
      fixes: [
        {
          label: 'Remove the character',
          edits: () => [replaceContent(file, line, [clean])],
          mechanical: true,
        },
      ],
    };
  }),
};
