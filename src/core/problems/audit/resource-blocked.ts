import { groupBy } from '../../base/memo.ts';
import { say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { kindByExtension, looksPrivate } from '../../effects/url-kinds.ts';
import type { Resource } from '../../evidence/lists/page-facts.ts';
import { judgementsIn, type Evidence } from '../evidence.ts';
import { blockedResourceRows, longBlockedRows, problemWithRows } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

/** A list can name a script that no public page loads, so only a recorded page makes it an error. */
const NEEDS = {
  recorded: { severity: 'error', noun: 'CSS or JavaScript file' },
  listed: { severity: 'warning', noun: 'CSS or JavaScript file' },
  other: { severity: 'warning', noun: 'font or data file' },
  image: { severity: 'warning', noun: 'image' },
} as const;

type Need = keyof typeof NEEDS;

const NEED_OF: Record<Resource, Need> = {
  stylesheet: 'recorded',
  script: 'recorded',
  font: 'other',
  data: 'other',
  image: 'image',
};

function rowsByNeed(evidence: Evidence): Map<Need | null, number[]> {
  const { list } = judgementsIn(evidence);
  const listed = longBlockedRows(evidence).filter((row) => {
    const path = list.paths[row] ?? '';
    const kind = list.facts.get(row)?.resource ? undefined : kindByExtension(path);
    return (kind === 'css' || kind === 'javascript') && !looksPrivate(path);
  });
  return groupBy([...blockedResourceRows(evidence), ...listed], (row) => {
    const resource = list.facts.get(row)?.resource;
    return resource ? NEED_OF[resource] : 'listed';
  });
}

export const resourceBlocked: AuditRule = (evidence) => {
  const byNeed = rowsByNeed(evidence);
  return (Object.keys(NEEDS) as Need[]).flatMap((need): ReturnType<AuditRule> => {
    const { severity, noun } = NEEDS[need];
    const isImage = need === 'image';
    return problemWithRows(evidence, 'resource-blocked', byNeed.get(need) ?? [], (listed) => ({
      severity,
      rank: isImage ? RANKS.otherServices : RANKS.rendering,
      title: `Google can’t load ${count(listed.count, noun)}`,
      message: isImage
        ? say`Images such as ${listed.example} can’t appear in search.`
        : say`Google needs files such as ${listed.example} to render the pages that use them.`,
      advice: 'Allow the files that public pages use.',
      filter: isImage ? 'images' : 'assets',
      replaces: [isImage ? 'images-blocked' : 'assets-blocked'],
    }));
  });
};
