import { directive, isField, knownField } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, trimAscii, type Line } from '../../robots/syntax/scan.ts';
import { isComment, type Step } from './steps.ts';

/** Google reads any key that starts like a field, but only these are plainly slips of the pen. */
const TYPO = /^(?:user ?agent|diss?all?ow|diasllow|disallaw|site-map)$/;

function restyled(line: Line): string {
  if (line.form === 'blank') return trimAscii(commentOf(line));
  const field = knownField(line);
  if (field === null || !(isField(line.key) || TYPO.test(line.key))) return line.text;
  const comment = trimAscii(commentOf(line));
  // A # that touches the value may be a mistake, so it stays as visible as it was.
  const gap = comment !== '' && line.commentFrom > line.valueTo ? ' ' : '';
  return directive(field, line.value) + gap + comment;
}

/** Letter case and spacing are one step. A typo is its own, since fixing it may change verdicts. */
export function evenOutSpelling(file: RobotsFile): Step[] {
  const harmless: Step['rewrite'] = [];
  const typos: Step[] = [];
  for (const line of file.lines) {
    const text = restyled(line);
    if (text === line.text) continue;
    if (line.form === 'blank' || (line.form === 'colon' && isField(line.key))) {
      harmless.push([line.number, text]);
    } else {
      const note = { line: line.number, reason: 'Its spelling will be fixed.' };
      typos.push({ rewrite: [[line.number, text]], note });
    }
  }
  return harmless.length > 0 ? [{ rewrite: harmless }, ...typos] : typos;
}

/** One blank line between groups, never two in a row, and none at the start or the end. */
export function evenOutBlankLines(file: RobotsFile): Step[] {
  const { lines } = file;
  const isEmpty = (number: number): boolean => (lines[number - 1]?.text ?? '') === '';
  const first = lines.find((line) => line.text !== '')?.number ?? Infinity;
  const surplus = lines
    .slice(0, -1)
    .filter(({ number }) => isEmpty(number) && (number < first || isEmpty(number + 1)));
  const separators = outlineOf(file, google)
    .groups.slice(1)
    .map((group) => group.firstLine - 1)
    // A comment that touches two groups may be about either, and a blank line would give it to one.
    .filter((above) => !isEmpty(above) && !isComment(lines[above - 1]))
    .map((after): Step => ({ insert: { after, rows: [{ text: '', from: null }] } }));
  const removal: Step = { rewrite: surplus.map(({ number }) => [number, null]) };
  return surplus.length > 0 ? [removal, ...separators] : separators;
}
