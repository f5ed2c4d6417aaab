import type { RobotsFile } from '../syntax/parse.ts';
import { outlineOf, type Agent, type Group, type Naming } from './groups.ts';
import { readingOf } from './index.ts';
import { isFirstMatch } from './reading.ts';
import type { Crawler } from './types.ts';

/** The groups that a crawler follows, and why. */
export interface Selection {
  basis: 'named' | 'fallback' | 'star' | 'star-ignored' | 'none' | 'too-large';
  /** The crawler's token that the groups name, `*`, or null where there are none. */
  token: string | null;
  groups: Group[];
  /** The User-agent line that brings in each group. */
  agentLines: number[];
}

/** Whether a crawler takes a User-agent line for a token, given in lower case. */
export function isNameFor(crawler: Crawler, token: string, { name }: Agent): boolean {
  if (readingOf(crawler).takesPartOfName && token !== '*')
    return Boolean(name && token.includes(name));
  return crawler.firstGroupOnly && token !== '*' ? Boolean(name?.includes(token)) : name === token;
}

/** The groups that a crawler would take for one token, or for `*`. */
export function namingsOf(file: RobotsFile, crawler: Crawler, written: string): Naming[] {
  const reading = readingOf(crawler);
  const token = written.toLowerCase();
  if (isFirstMatch(reading)) return reading.namings(reading.groupsOf(file), token);
  const outline = outlineOf(file, reading);
  const { groups, byName } = outline;
  if (!crawler.firstGroupOnly) {
    const name =
      byName.has(token) || token === '*' ? token : (reading.nearestName?.(outline, token) ?? token);
    return (byName.get(name) ?? []).map((group) => ({
      group,
      line: group.nameLines.get(name) ?? group.firstLine,
    }));
  }
  for (const group of groups) {
    const agent = group.agents.find((candidate) => isNameFor(crawler, token, candidate));
    if (agent) return [{ group, line: agent.line.number }];
  }
  return [];
}

function selection(
  basis: Selection['basis'],
  token: string | null = null,
  namings: Naming[] = [],
): Selection {
  return {
    basis,
    token,
    groups: namings.map(({ group }) => group),
    agentLines: namings.map(({ line }) => line),
  };
}

export function selectGroups(file: RobotsFile, crawler: Crawler): Selection {
  if (crawler.ignoresLargeFile && file.cutAt !== null) return selection('too-large');
  for (const [index, token] of crawler.tokens.entries()) {
    const namings = token === '*' ? [] : namingsOf(file, crawler, token);
    if (namings.length > 0) return selection(index === 0 ? 'named' : 'fallback', token, namings);
  }
  const general = namingsOf(file, crawler, '*');
  if (general.length === 0) return selection('none');
  return crawler.ignoresStar ? selection('star-ignored') : selection('star', '*', general);
}
