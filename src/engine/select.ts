import { outlineOf, type Group } from './groups.ts';
import type { RobotsFile } from './parse.ts';
import { readings } from './readings.ts';
import type { Crawler } from './types.ts';

/** The groups that a crawler follows, and why. */
export interface Selection {
  basis: 'named' | 'fallback' | 'star' | 'star-ignored' | 'none';
  /** The crawler's token that the groups name, `*`, or null where there are none. */
  token: string | null;
  groups: Group[];
  /** The User-agent line that brings in each group. */
  agentLines: number[];
}

export function selectGroups(file: RobotsFile, crawler: Crawler): Selection {
  const { byName } = outlineOf(file, readings[crawler.reading]);
  const select = (basis: Selection['basis'], token: string): Selection => {
    const name = token.toLowerCase();
    const groups = byName.get(name) ?? [];
    const agentLines = groups.map((group) => group.nameLines.get(name) ?? group.firstLine);
    return { basis, token, groups, agentLines };
  };
  const nothing = { token: null, groups: [], agentLines: [] };

  const token = crawler.tokens.find((name) => name !== '*' && byName.has(name.toLowerCase()));
  if (token !== undefined) return select(token === crawler.tokens[0] ? 'named' : 'fallback', token);
  if (!byName.has('*')) return { basis: 'none', ...nothing };
  return crawler.ignoresStar ? { basis: 'star-ignored', ...nothing } : select('star', '*');
}
