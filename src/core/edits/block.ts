import { list } from '../base/text/words.ts';
import { isFullyBlocked } from '../effects/access/site-blocks.ts';
import { google } from '../robots/readings/google.ts';
import type { Group } from '../robots/readings/groups.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { insertBelow, type TextEdit } from '../robots/syntax/text-edit.ts';
import { BLOCK_ALL_RULE, BLOCK_HEADING, suspend } from './block-marks.ts';
import { appendGroup, editClaims, leaveGroup, ownName, strandedBy } from './groups.ts';
import { Refusal, Revision } from './revision.ts';

function blockGroup(file: RobotsFile, { rules, lastLine, agents }: Group): TextEdit[] {
  const openers = rules.filter((line) => google.fieldOf(line) === 'allow' || line.value === '');
  const last = file.lines[lastLine - 1];
  const isBlocked = rules.some(
    (line) => line.key === 'disallow' && line.form === 'colon' && line.value === '/',
  );
  const heading = BLOCK_HEADING + list(agents.map(({ line }) => line.value));
  return [
    ...openers.map(suspend),
    ...(last && !isBlocked ? [insertBelow(file, last, [heading, BLOCK_ALL_RULE])] : []),
  ];
}

/** Closes the site to some crawlers: in place where a group is theirs alone, else in a new group. */
export function block(revision: Revision, chosen: readonly Crawler[], title?: string): void {
  const stillIn = (): Crawler[] =>
    chosen.filter((crawler) => !isFullyBlocked(revision.file, crawler));
  editClaims(revision, stillIn, (file, claim) => {
    if (claim.isExclusive) return blockGroup(file, claim.group);
    return revision.settingMove === 'stay' && strandedBy(claim).length > 0
      ? []
      : leaveGroup(revision, claim, 'suspend');
  });
  const rest = [...new Set(stillIn().map(ownName))];
  if (rest.length > 0)
    appendGroup(revision, rest, [BLOCK_ALL_RULE], BLOCK_HEADING + (title ?? list(rest)));
  const missed = stillIn().map(ownName);
  if (missed.length > 0) throw new Refusal(`No safe edit was found that blocks ${list(missed)}.`);
}
