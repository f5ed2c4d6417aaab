import { RANKS } from '../../analysis/ranks.ts';
import { kindByExtension, looksPrivate } from '../../analysis/url-kinds.ts';
import { groupBy } from '../../memo.ts';
import { say } from '../../text/message.ts';
import { count } from '../../text/words.ts';
import { judgementsIn } from '../evidence.ts';
import { longBlockedRows, sumUp } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

/** A list can name a script that no public page loads, so only a recorded page makes it an error. */
export const resourceBlocked: AuditRule = (evidence) => {
  const { list } = judgementsIn(evidence);
  const byNeed = groupBy(longBlockedRows(evidence), (row) => {
    const resource = list.facts.get(row)?.resource;
    if (resource) return resource === 'image' ? 'image' : 'recorded';
    const path = list.paths[row] ?? '';
    const kind = kindByExtension(path);
    return (kind === 'css' || kind === 'javascript') && !looksPrivate(path) ? 'listed' : null;
  });
  return (['recorded', 'listed', 'image'] as const).flatMap((need): ReturnType<AuditRule> => {
    const listed = sumUp(evidence, 'resource-blocked', byNeed.get(need) ?? []);
    if (!listed) return [];
    const { example, ...facts } = listed;
    const isImage = need === 'image';
    const files = count(listed.count, isImage ? 'image' : 'CSS or JavaScript file');
    return [
      {
        ...facts,
        code: 'resource-blocked',
        severity: need === 'recorded' ? 'error' : 'warning',
        rank: isImage ? RANKS.otherServices : RANKS.rendering,
        title: `Google can’t load ${files}`,
        message: isImage
          ? say`Images such as ${example} can’t appear in search.`
          : say`Google needs files such as ${example} to render the pages that use them.`,
        advice: 'Allow the files that public pages use.',
        filter: isImage ? 'images' : 'assets',
        replaces: [isImage ? 'images-blocked' : 'assets-blocked'],
      },
    ];
  });
};
