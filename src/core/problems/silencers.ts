import { memoize } from '../base/memo.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import type { Line } from '../robots/syntax/scan.ts';

/** A comment's word that one finding is intended. */
export interface Silencer {
  /** In lower case. Empty where the comment names no rule. */
  code: string;
  line: Line;
  /** Of the whole mark, within the line. */
  range: [from: number, to: number];
  /** Its mark names no other rule. */
  isAlone: boolean;
}

const MARK = /#[ \t]*lint-ignore\b[: \t]*([\w-]+(?:[ \t]*,[ \t]*[\w-]+)*)?/gi;

/** The offer to write one. */
export const INTENDED = 'This is intended';

export function markFor(code: string): string {
  return `# lint-ignore: ${code}`;
}

function silencersOn(line: Line): Silencer[] {
  if (line.commentFrom === line.text.length) return [];
  return [...line.text.matchAll(MARK)].flatMap(({ 0: mark, 1: named = '', index }) => {
    const codes = named.toLowerCase().split(',');
    return codes.map((code): Silencer => ({
      code: code.trim(),
      line,
      range: [index, index + mark.length],
      isAlone: codes.length === 1,
    }));
  });
}

/** Each speaks for its own line. One with a line to itself speaks for the next line with content too. */
export const silencersOf = memoize(
  (file: RobotsFile): { all: Silencer[]; byFinding: Map<string, Silencer> } => {
    const all: Silencer[] = [];
    const byFinding = new Map<string, Silencer>();
    let waiting: Silencer[] = [];
    for (const line of /lint-ignore/i.test(file.text) ? file.lines : []) {
      const own = silencersOn(line);
      const hasContent = line.form !== 'blank';
      for (const silencer of hasContent ? waiting.concat(own) : own)
        byFinding.set(`${line.number} ${silencer.code}`, silencer);
      if (hasContent) waiting = [];
      for (const silencer of own) {
        all.push(silencer);
        if (!hasContent) waiting.push(silencer);
      }
    }
    return { all, byFinding };
  },
);

export function silencerFor(file: RobotsFile, line: number, code: string): Silencer | undefined {
  return silencersOf(file).byFinding.get(`${line} ${code}`);
}

export function isMarkedAnywhere(file: RobotsFile, code: string): boolean {
  return silencersOf(file).all.some((silencer) => silencer.code === code);
}
