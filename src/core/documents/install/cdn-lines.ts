import { hasDirectives, knownField } from '../../robots/readings/fields.ts';
import { findCdnBlock, isCdnPolicy } from '../../robots/syntax/cdn-block.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { scanLines, type Line } from '../../robots/syntax/scan.ts';
import { additionsTo } from './additions.ts';
import { textOf } from './writer.ts';

// A CDN serves its lines in front of the site's own file, so installing them would put them there twice, and for good.

/** A text without what a CDN put in front. */
export function ownersTextOf(file: RobotsFile): string {
  return isCdnPolicy(file) ? '' : (findCdnBlock(file)?.ownersText ?? file.text);
}

function cdnTextOf(file: RobotsFile): string {
  return file.text.slice(0, file.text.length - ownersTextOf(file).length);
}

/** Cloudflare only allows or blocks the whole site, so any narrower rule among its lines is the user's. */
function withoutUsersRules(text: string): string {
  const isUsers = (line: Line): boolean =>
    !['user-agent', 'content-signal', null].includes(knownField(line)) && line.value !== '/';
  return textOf(scanLines(text).flatMap((line) => (isUsers(line) ? [] : line.text)));
}

export interface Split {
  /** With any rules that were added among the CDN's. */
  own: string;
  /** What the CDN will put in front, and what the draft has in its place. */
  front: string;
  drafted: string;
}

export function splitAtCdn(draft: RobotsFile, live: RobotsFile | null): Split {
  const served = live && cdnTextOf(live);
  if (
    served &&
    !findCdnBlock(draft) &&
    !hasDirectives(parse(served)) &&
    draft.text.startsWith(served)
  )
    return { own: draft.text.slice(served.length), front: '', drafted: '' };
  const block = cdnTextOf(draft);
  if (block === '') return { own: draft.text, front: served ?? '', drafted: '' };
  const theirs = withoutUsersRules(block);
  const added = additionsTo(
    parse(served === null || served === '' ? theirs : served),
    parse(block),
  );
  const own = ownersTextOf(draft).replace(/^\s*\n/, '');
  // Added in front, they cannot become part of a last group that has no rule.
  return { own: added === '' ? own : `${added}\n${own}`, front: served ?? theirs, drafted: theirs };
}
