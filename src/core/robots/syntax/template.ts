import { memoize } from '../../base/memo.ts';
import type { RobotsFile } from './parse.ts';
import type { Line } from './scan.ts';

/** Liquid, Jinja, Go, ERB, PHP or Blade code where a field should stand. Within a value it may be meant. */
const TEMPLATE_CODE = /^(?:\{[%{]|<%|<\?(?:php|=)|@(?:if|foreach|env|production)\b)/;

/** The first line that shows a text to be the source of a robots.txt, and not what a site serves. */
export const templateLineOf = memoize(({ lines }: RobotsFile): Line | null => {
  const [first] = lines;
  const hasFrontMatter =
    first?.text === '---' && lines.some((line) => line !== first && line.text === '---');
  return hasFrontMatter ? first : (lines.find((line) => TEMPLATE_CODE.test(line.key)) ?? null);
});

const ANY_CODE = /\{[%{]|[%}]\}|<[%?]|[%?]>|^\s*@/;

/** The number of a template's last line that opens or closes code, or 0. */
export function lastCodeLineOf({ lines }: RobotsFile): number {
  return lines.findLast(({ text }) => ANY_CODE.test(text))?.number ?? 0;
}
