import { getOrCreate } from '../base/memo.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { readNames } from '../robots/crawlers/mistakes.ts';
import { createMatcher } from '../robots/match/matcher.ts';
import { hostOf, InvalidUrlError, tryParseAddress } from '../robots/match/url.ts';
import type { Verdict } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';

/** That a URL must be allowed, or blocked, for some crawlers. */
export interface Check {
  url: string;
  agents: string[];
  expect: 'allowed' | 'blocked';
}

export const MAX_CHECKS = 10_000;

/** Why a typed text cannot be a check's URL, or null. Any words parse as a path, and such a check guards nothing. */
export function describeBadCheckUrl(typed: string): string | null {
  const url = typed.trim();
  const address = tryParseAddress(url);
  if (address instanceof InvalidUrlError) return address.message;
  if (/\s(?:\/|https?:\/\/)/i.test(url)) return 'A check takes one URL. Add them one at a time.';
  const isUrl = url.startsWith('/') || (address.site !== '' && !/^[^/]*[@\s]/.test(url));
  return isUrl ? null : 'This is not a URL. Enter a full URL, or a path that starts with /.';
}

/** A bare path is on `ownHost`. */
export function locate(url: string, ownHost: string): { host: string; path: string } {
  const address = tryParseAddress(url);
  if (address instanceof InvalidUrlError) return { host: ownHost, path: url };
  return { host: hostOf(address.site) || ownHost, path: address.path };
}

function soleHostOf(checks: readonly Check[]): string {
  const hosts = new Set(checks.map(({ url }) => locate(url, '').host));
  hosts.delete('');
  return hosts.size === 1 ? [...hosts].join() : '';
}

/**
 * For the same host, path and crawler, however its URL is written, the new check takes the place of the old.
 * A bare path is on the draft's host, or else on the only one that the checks name.
 */
export function mergeChecks(
  checks: readonly Check[],
  added: readonly Check[],
  draftHost?: string,
  onReplaced?: (old: Check) => void,
): Check[] {
  const ownHost = draftHost ?? soleHostOf([...checks, ...added]);
  const merged = new Map<string, Check>();
  const keyOf = (url: string, expect: Check['expect']): string => {
    const { host, path } = locate(url, ownHost);
    return `${expect} ${host}${path}`;
  };
  const put = ({ url, agents, expect }: Check): void => {
    const check = getOrCreate(merged, keyOf(url, expect), (): Check => ({ url, agents, expect }));
    const all = [...check.agents, ...agents];
    check.url = url;
    check.agents = [...new Map(all.map((agent) => [agent.toLowerCase(), agent])).values()];
  };
  checks.forEach(put);
  for (const check of added) {
    put(check);
    const opposite = merged.get(
      keyOf(check.url, check.expect === 'allowed' ? 'blocked' : 'allowed'),
    );
    if (!opposite) continue;
    const names = new Set(check.agents.map((agent) => agent.toLowerCase()));
    const replaced = opposite.agents.filter((agent) => names.has(agent.toLowerCase()));
    if (replaced.length > 0) onReplaced?.({ ...opposite, agents: replaced });
    opposite.agents = opposite.agents.filter((agent) => !replaced.includes(agent));
  }
  return [...merged.values()].filter(({ agents }) => agents.length > 0);
}

/** A crawler for which a check fails, and the line that decided so. */
export interface CheckFailure {
  agent: string;
  line: number | null;
}

/** A check that was stored for "Bing" guards Bingbot, or it would pass while Bing is blocked. */
function namesToJudge(agent: string): string[] {
  const names = readNames(agent);
  const isPlain = names.length < 2 && !names[0]?.meant;
  return isPlain ? [agent] : names.map(({ typed, meant }) => meant ?? typed);
}

/** The failures of each check, in order. Every URL must be a web address. */
export function runChecks(file: RobotsFile, checks: readonly Check[]): CheckFailure[][] {
  const matchers = new Map<string, (url: string) => Verdict>();
  const names = new Map<string, string[]>();
  return checks.map(({ url, agents, expect }) =>
    agents
      .flatMap((stored) => getOrCreate(names, stored, () => namesToJudge(stored)))
      .flatMap((agent) => {
        const { allowed, line } = getOrCreate(matchers, agent, () =>
          createMatcher(file, resolveCrawler(agent)),
        )(url);
        return allowed === (expect === 'allowed') ? [] : { agent, line };
      }),
  );
}
