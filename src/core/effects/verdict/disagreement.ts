import { explain, type Explanation } from '../../robots/match/explain.ts';
import { READING_NAMES, readingOf, type ReadingName } from '../../robots/readings/index.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

/** A reading, with its working on a question. */
export interface ReadingView {
  reading: ReadingName;
  explanation: Explanation;
}

/** One vendor's reading says nothing about a group that is another crawler's own. */
function isWorthAsking(reading: ReadingName, { selection }: Explanation): boolean {
  return !readingOf({ reading }).caveat || selection.basis === 'star';
}

/** The other readings that give a crawler of the same names the opposite verdict. */
export function findDisagreements(
  file: RobotsFile,
  crawler: Crawler,
  own: Explanation,
): ReadingView[] {
  if (own.selection.basis === 'too-large') return [];
  return READING_NAMES.filter(
    (reading) => reading !== crawler.reading && isWorthAsking(reading, own),
  )
    .map((reading) => ({
      reading,
      explanation: explain(file, { ...crawler, reading }, own.verdict.path),
    }))
    .filter(({ explanation }) => explanation.verdict.allowed !== own.verdict.allowed);
}
