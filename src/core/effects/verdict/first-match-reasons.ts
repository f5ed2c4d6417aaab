import { code, lineRef, say, type Message } from '../../base/text/message.ts';
import type { Explanation } from '../../robots/match/explain.ts';
import type { Rule } from '../../robots/match/rules.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { BOM, type Line } from '../../robots/syntax/scan.ts';

const PROGRAMS = { python: 'Python', wget: 'Wget' };
type Program = keyof typeof PROGRAMS;

function follows({ selection }: Explanation, line: Line): boolean {
  return selection.groups.some(({ rules }) => rules.some(({ number }) => number === line.number));
}

function whyGroupsDiffer(
  file: RobotsFile,
  program: Program,
  line: Line,
  holder: Explanation,
): Message {
  const name = PROGRAMS[program];
  const start = holder.selection.agentLines.findLast((number) => number < line.number) ?? 1;
  const between = file.lines.slice(start - 1, line.number);
  if (start === 1 && file.text.startsWith(BOM))
    return `${name} loses line 1 to the byte order mark.`;
  if (
    between.some(({ form, key }) => form === 'two-words' || /^user ?agent|^di(?!sallow$)/.test(key))
  ) {
    return say`${name} does not accept typos, and there is one between ${lineRef(start)} and ${lineRef(line.number)}.`;
  }
  if (program === 'wget')
    return say`Wget needs its exact user-agent, above any ${code('*')} in the group, and LF line ends.`;
  const blank = between.find(({ text }) => text === '');
  return blank
    ? say`Python ends the group at the empty ${lineRef(blank.number)}.`
    : 'Python follows only the first group whose name is part of the crawler’s, and a Crawl-delay ends a list of names.';
}

function whyMatchingDiffers(program: Program, { pattern, source }: Rule): Message {
  const name = PROGRAMS[program];
  const line = lineRef(source?.number ?? 1);
  if (pattern.includes('*') || pattern.endsWith('$'))
    return say`The ${code('*')} or ${code('$')} on ${line} is not a wildcard there.`;
  if (program === 'wget' && pattern.includes('?'))
    return say`Wget ignores a URL’s query, which ${line} is about.`;
  if (program === 'wget' && !pattern.startsWith('/'))
    return say`Wget supplies the missing ${code('/')} on ${line}.`;
  if (pattern.endsWith('?')) return say`Python drops the final ${code('?')} on ${line}.`;
  return say`${name} reads the escapes, spaces or punctuation on ${line} in its own way.`;
}

/** Why Python or Wget gives the opposite verdict to another reading. */
export function whyFirstMatchDiffers(
  file: RobotsFile,
  program: Program,
  old: Explanation,
  other: Explanation,
): Message {
  const matchedBy = ({ matches }: Explanation, rule: Rule): boolean =>
    matches.some(({ line }) => line.number === rule.source?.number);
  const theirs = other.winner;
  const own = old.winner;
  if (theirs && !theirs.source)
    return say`The standard always allows ${code('/robots.txt')} itself.`;
  if (theirs?.forIndexPage)
    return 'Only Google takes an allowed index page to allow its folder too.';
  if (theirs?.source && !matchedBy(old, theirs)) {
    return follows(old, theirs.source)
      ? whyMatchingDiffers(program, theirs)
      : whyGroupsDiffer(file, program, theirs.source, other);
  }
  if (own?.source && !matchedBy(other, own)) {
    if (own.source.number > file.lines.length) return `${PROGRAMS[program]} reads on past 500 KiB.`;
    return follows(other, own.source)
      ? whyMatchingDiffers(program, own)
      : whyGroupsDiffer(file, program, own.source, old);
  }
  return 'There the first matching rule wins, not the longest.';
}
