import { basename } from 'node:path';
import { InputError } from '../core/base/input-error.ts';
import { explanationOf, say } from '../core/base/text/message.ts';
import { clip } from '../core/base/text/words.ts';
import type { ColumnChoice } from '../core/evidence/lists/choice.ts';
import { hostOfFile, hostsAmong, sitesOf } from '../core/evidence/lists/hosts.ts';
import type { Versions } from '../core/evidence/lists/judge.ts';
import { UrlList } from '../core/evidence/lists/url-list.ts';
import { summarizeLogs } from '../core/evidence/logs/summary.ts';
import type { HostTotals } from '../core/evidence/logs/totals.ts';
import type { SiteResponse } from '../core/evidence/site/site-response.ts';
import type { SiteCheck } from '../core/evidence/site/stored-check.ts';
import type { Evidence } from '../core/problems/evidence.ts';
import { isSameSite, originOf } from '../core/robots/match/site.ts';
import { hostOf, InvalidUrlError, tryParseAddress } from '../core/robots/match/url.ts';
import { checkIsRobotsTxt } from '../core/robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../core/robots/syntax/parse.ts';
import { readChecks } from './case-input.ts';
import { codesIn } from './gate.ts';
import {
  checkOneStandardInput,
  decodeRobots,
  displayName,
  isAddress,
  originOfInput,
  readRobots,
  type Use,
} from './input.ts';
import type { LiveFile } from './live/live-file.ts';
import { printToStderr } from './output.ts';
import type { SiteChoice } from './site-flags.ts';

/** The flags that name what to read. Each command takes some of them. */
export type EvidenceFlags = Partial<
  Record<'baseline' | 'checks' | 'host', string> &
    Pick<ColumnChoice, 'reason'> &
    Record<'urls' | 'keep' | 'logs' | 'other' | 'staging' | 'ignore', string[]>
>;

interface Options {
  /** A 5xx, a 429 or no answer for a robots.txt is evidence, and no failure of the command. */
  acceptsOutage?: boolean;
  use?: Use;
  /** Even a web page. */
  acceptsAnyBaseline?: boolean;
  site?: SiteChoice | null;
}

interface Gathered {
  evidence: Evidence;
  /** For the file's own host. */
  logs: HostTotals | null;
  /** Each robots.txt that came from the web, by the URL that was given. */
  fetched: ReadonlyMap<string, LiveFile>;
}

/** A reader has no use for the folders on this machine. */
export function shortName(path: string): string {
  return isAddress(path) ? path : basename(displayName(path));
}

function hostNamed(flag: string, typed: string): string {
  // A name with no dot would be read as a path.
  const address = tryParseAddress(/^[\w-]+(?::\d+)?$/.test(typed) ? `https://${typed}` : typed);
  if (address instanceof InvalidUrlError || address.site === '')
    throw new Error(`${flag} takes a host, such as www.example.com, not "${clip(typed)}".`);
  return hostOf(address.site);
}

function pathsByHost(pairs: string[]): Map<string, string> {
  const paths = new Map<string, string>();
  for (const pair of pairs) {
    const [, name, path] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
    if (name === undefined || path === undefined)
      throw new Error(`--other takes HOST=FILE, not "${clip(pair)}".`);
    const host = hostNamed('--other', name);
    if (paths.has(host)) throw new Error(`--other gives ${host} two files. A host has only one.`);
    paths.set(host, path);
  }
  return paths;
}

/** Its rules would all be missed, and the result would look clean. */
function refuseNonRobots(path: string, { text }: RobotsFile): void {
  try {
    checkIsRobotsTxt(text);
  } catch (error) {
    throw new InputError(say`${displayName(path)}: ${explanationOf(error)}`);
  }
}

interface Files extends Pick<Evidence, 'baseline' | 'others' | 'unanswered'> {
  responses: Map<string, SiteResponse>;
  /** Null where the site is down. */
  file: RobotsFile | null;
  fetched: Gathered['fetched'];
}

/** `liveOrigin` is that of the site whose pages are to be checked. */
async function readFiles(
  path: string,
  baselinePath: string | undefined,
  liveOrigin: string | undefined,
  otherPaths: ReadonlyMap<string, string>,
  { acceptsOutage, use, acceptsAnyBaseline }: Options,
): Promise<Files> {
  const responses = new Map<string, SiteResponse>();
  const unanswered = new Map<string, { url: string; failure: string }>();
  const fetched = new Map<string, LiveFile>();
  async function read(source: string, host?: string): Promise<RobotsFile | null> {
    if (!isAddress(source)) return readRobots(source, use);
    const { fetchLiveFile, Outage } = await import('./live/live-file.ts');
    const origin = originOfInput(source);
    const owner = host ?? (origin && hostOf(origin));
    try {
      const live = await fetchLiveFile(source);
      fetched.set(source, live);
      if (owner) responses.set(owner, live.response);
      return decodeRobots(source, live.bytes, use);
    } catch (error) {
      if (!(acceptsOutage && owner && error instanceof Outage)) throw error;
      if ('failure' in error.answer) unanswered.set(owner, error.answer);
      else responses.set(owner, error.answer);
      return null;
    }
  }

  const file = await read(path);
  let baseline = originOfInput(path) ? file : null;
  if (baselinePath !== undefined) {
    baseline = await read(baselinePath);
    if (baseline && !acceptsAnyBaseline) refuseNonRobots(baselinePath, baseline);
  }
  if (liveOrigin && ![path, baselinePath ?? ''].map(originOfInput).includes(liveOrigin)) {
    const live = await read(liveOrigin);
    if (baselinePath === undefined) baseline = live;
  }
  const others = new Map<string, Versions>();
  for (const [host, source] of otherPaths) {
    const other = await read(source, host);
    if (other && !isAddress(source)) refuseNonRobots(source, other);
    if (other) others.set(host, { file: other, baseline: null });
  }
  return { file, baseline, others, responses, unanswered, fetched };
}

/** Null where the site is down. */
async function checkLiveSite(
  { place, options }: SiteChoice,
  file: RobotsFile,
  fetched: Files['fetched'],
  indexed: string[],
): Promise<SiteCheck | null> {
  const [, live] = [...fetched].find(([url]) => originOfInput(url) === originOf(place)) ?? [];
  if (!live) return null;
  const { checkLive } = await import('./live/check-live.ts');
  return checkLive({ ...options, address: place, file, indexed, robots: live.response });
}

const UNTESTED = { failure: 'Nothing else could be tested without the robots.txt.' };

/** Reads all that the flags name. Every command takes hosts and protected URLs from the result. */
export async function gatherEvidence(
  path: string,
  flags: EvidenceFlags,
  options: Options = {},
): Promise<Gathered> {
  const { urls = [], keep = [], logs: logPaths = [] } = flags;
  const ignored = codesIn(flags.ignore);
  const staging = (flags.staging ?? []).map((host) => hostNamed('--staging', host));
  const chosenHost = flags.host ? hostNamed('--host', flags.host) : undefined;
  const otherPaths = pathsByHost(flags.other ?? []);
  const taken = [...otherPaths.keys()];
  checkOneStandardInput(
    [path, flags.baseline, flags.checks].concat(urls, keep, logPaths, [...otherPaths.values()]),
  );

  const choice = options.site;
  const liveOrigin = choice && !choice.isFolder ? originOf(choice.place) : undefined;
  if (liveOrigin && chosenHost && !isSameSite(liveOrigin, chosenHost))
    throw new Error(`--host cannot name another host than the site, ${hostOf(liveOrigin)}.`);

  const { file, fetched, ...files } = await readFiles(
    path,
    flags.baseline,
    liveOrigin,
    otherPaths,
    options,
  );
  const saved = flags.checks === undefined ? null : await readChecks(flags.checks);
  const stated =
    liveOrigin ??
    chosenHost ??
    originOfInput(path) ??
    originOfInput(flags.baseline ?? '') ??
    saved?.site;
  const siteChecks: SiteCheck[] = [];
  /** It comes after the lists, which can name pages to read. */
  async function checkChosenSite({ indexedUrls }: UrlList): Promise<SiteCheck[]> {
    if (!file || !choice) return [];
    const needsHost = urls.length + logPaths.length > 0;
    const check = choice.isFolder
      ? await (
          await import('./live/check-folder.ts')
        ).checkFolder(choice.place, stated, { ...choice.options, file, needsHost })
      : await checkLiveSite(choice, file, fetched, indexedUrls);
    if (check) siteChecks.push(check);
    return siteChecks;
  }
  const hasLists = urls.length + keep.length > 0;
  const reading = {
    keep,
    nameOf: shortName,
    choice: { reason: flags.reason },
    siteChecks: checkChosenSite,
  };
  const listed =
    file && (hasLists || choice)
      ? await (await import('./url-lists.ts')).readUrlLists(urls, reading)
      : null;
  const [siteCheck = null] = siteChecks;
  // A redirect to www. shows where the site really is.
  const site = siteCheck?.origin ?? stated;
  if (siteCheck?.robots && liveOrigin) files.responses.delete(hostOf(liveOrigin));
  const misplacement = siteCheck ? null : fetched.get(path)?.misplacement;
  if (site && taken.includes(hostOf(site)))
    throw new Error(
      `${displayName(path)} is for ${hostOf(site)}, so --other cannot name that host.`,
    );
  const known = {
    ...files,
    siteCheck,
    staging: staging.concat(saved?.staging ?? []),
    ignored,
    wantedRules: saved?.wantedRules,
    isHostStated: stated !== undefined,
    unread: misplacement ? { site: { failure: misplacement } } : {},
    isBaselineLive: files.baseline !== null,
    baselineLabel: flags.baseline === undefined ? 'the live file' : shortName(flags.baseline),
  };
  if (!file) {
    const evidence: Evidence = {
      ...known,
      file: parse(''),
      placeholder: 'unavailable',
      host: hostOf(site ?? ''),
      baseline: null,
      checks: [],
      list: null,
      logs: null,
      unread: { list: flags.urls && UNTESTED, logs: flags.logs && UNTESTED },
    };
    return { evidence, logs: null, fetched };
  }

  const list = hasLists || siteCheck ? listed : null;
  const read =
    logPaths.length > 0
      ? await (await import('./log-input.ts')).readTraffic(logPaths, [], chosenHost, shortName)
      : null;
  const hosts = hostsAmong(list ? sitesOf(list.list) : []).concat(
    read?.traffic.rankedHosts() ?? [],
  );
  const host = hostOfFile(site, file, hosts, taken);
  const evidence = { ...known, file, host, list, checks: saved?.checks ?? [], logs: null };
  if (!read) return { evidence, logs: null, fetched };

  const { accounts, traffic } = read;
  const totals = traffic.totalsFor(host);
  if (!site && traffic.rankedHosts().some((other) => other !== host))
    printToStderr('The logs name other hosts. To test one, choose it with --host.');
  return {
    evidence: { ...evidence, logs: summarizeLogs(totals, accounts, traffic.hosts) },
    logs: totals,
    fetched,
  };
}
