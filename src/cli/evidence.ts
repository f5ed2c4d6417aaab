import { basename } from 'node:path';
import type { Evidence } from '../core/audit/evidence.ts';
import { sourcesOf } from '../core/audit/sources.ts';
import { checkIsRobotsTxt } from '../core/formats/baseline.ts';
import { InputError } from '../core/formats/input-error.ts';
import type { SiteResponse } from '../core/formats/site-response.ts';
import { hostOfFile, hostsAmong, sitesOf } from '../core/lists/hosts.ts';
import type { Versions } from '../core/lists/judge.ts';
import { cautionsOnLogs } from '../core/logs/log-words.ts';
import type { HostTotals } from '../core/logs/totals.ts';
import { hostOf, InvalidUrlError, tryParseAddress } from '../core/match/url.ts';
import { parse, type RobotsFile } from '../core/syntax/parse.ts';
import { explanationOf, say, type Message } from '../core/text/message.ts';
import { clip, count } from '../core/text/words.ts';
import { readChecks } from './case-input.ts';
import { codesIn } from './gate.ts';
import {
  checkOneStandardInput,
  decodeRobots,
  displayName,
  isAddress,
  originOfInput,
  readRobots,
} from './input.ts';
import { printToStderr } from './output.ts';

/** The flags of `audit` and `report`. Other commands take some of them. */
export const EVIDENCE_OPTIONS = {
  baseline: { type: 'string' },
  urls: { type: 'string', multiple: true },
  logs: { type: 'string', multiple: true },
  checks: { type: 'string' },
  host: { type: 'string' },
  other: { type: 'string', multiple: true },
  staging: { type: 'string', multiple: true },
  ignore: { type: 'string', multiple: true },
} as const;

type Flags = Partial<
  Record<'baseline' | 'checks' | 'host', string> &
    Record<'urls' | 'keep' | 'logs' | 'other' | 'staging' | 'ignore', string[]>
>;

interface Options {
  /** A 5xx or 429 for a robots.txt is evidence, and no failure of the command. */
  acceptsOutage?: boolean;
  /** Even a web page. */
  acceptsAnyBaseline?: boolean;
}

interface Gathered {
  evidence: Evidence;
  /** For the file's own host. */
  logs: HostTotals | null;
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

async function readFiles(
  path: string,
  baselinePath: string | undefined,
  otherPaths: ReadonlyMap<string, string>,
  { acceptsOutage, acceptsAnyBaseline }: Options,
): Promise<Pick<Evidence, 'baseline' | 'others' | 'responses'> & { file: RobotsFile | null }> {
  const responses = new Map<string, SiteResponse>();
  /** Null where the site is down. */
  async function read(source: string, host?: string): Promise<RobotsFile | null> {
    if (!isAddress(source)) return readRobots(source);
    const { fetchLiveFile, ServerFailure } = await import('./live/live-file.ts');
    const origin = originOfInput(source);
    const owner = host ?? (origin && hostOf(origin));
    try {
      const { bytes, response } = await fetchLiveFile(source);
      if (owner) responses.set(owner, response);
      return decodeRobots(source, bytes);
    } catch (error) {
      if (!(acceptsOutage && owner && error instanceof ServerFailure)) throw error;
      responses.set(owner, error.response);
      return null;
    }
  }

  const file = await read(path);
  let baseline = originOfInput(path) ? file : null;
  if (baselinePath !== undefined) {
    baseline = await read(baselinePath);
    if (baseline && !acceptsAnyBaseline) refuseNonRobots(baselinePath, baseline);
  }
  const others = new Map<string, Versions>();
  for (const [host, source] of otherPaths) {
    const other = await read(source, host);
    if (other && !isAddress(source)) refuseNonRobots(source, other);
    if (other) others.set(host, { file: other, baseline: null });
  }
  return { file, baseline, others, responses };
}

const UNTESTED = { failure: 'Nothing else could be tested without the robots.txt.' };

/** Reads all that the flags name. Every command takes hosts and protected URLs from the result. */
export async function gatherEvidence(
  path: string,
  flags: Flags,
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

  const { file, ...files } = await readFiles(path, flags.baseline, otherPaths, options);
  const saved = flags.checks === undefined ? null : await readChecks(flags.checks);
  const site =
    chosenHost ?? originOfInput(path) ?? originOfInput(flags.baseline ?? '') ?? saved?.site;
  if (site && taken.includes(hostOf(site)))
    throw new Error(
      `${displayName(path)} is for ${hostOf(site)}, so --other cannot name that host.`,
    );
  const known = {
    ...files,
    staging: staging.concat(saved?.staging ?? []),
    ignored,
    isHostStated: site !== undefined,
    isBaselineLive: files.baseline !== null,
    baselineLabel: flags.baseline === undefined ? 'the live file' : shortName(flags.baseline),
  };
  if (!file) {
    const evidence: Evidence = {
      ...known,
      file: parse(''),
      standIn: 'unavailable',
      host: hostOf(site ?? ''),
      baseline: null,
      checks: [],
      list: null,
      logs: null,
      unread: { list: flags.urls && UNTESTED, logs: flags.logs && UNTESTED },
    };
    return { evidence, logs: null };
  }

  const list =
    urls.length + keep.length > 0
      ? await (await import('./url-lists.ts')).readUrlLists(urls, { keep, nameOf: shortName })
      : null;
  const read =
    logPaths.length > 0
      ? await (await import('./log-input.ts')).readTraffic(logPaths, [], chosenHost, shortName)
      : null;
  const hosts = hostsAmong(list ? sitesOf(list.list) : []).concat(
    read?.traffic.rankedHosts() ?? [],
  );
  const host = hostOfFile(site, file, hosts, taken);
  const evidence = { ...known, file, host, list, checks: saved?.checks ?? [], logs: null };
  if (!read) return { evidence, logs: null };

  const { accounts, traffic } = read;
  const totals = traffic.totalsFor(host);
  if (!site && traffic.rankedHosts().some((other) => other !== host))
    printToStderr('The logs name other hosts. To test one, choose it with --host.');
  const lines = accounts.reduce((sum, account) => sum + account.lines, 0);
  const cautions = cautionsOnLogs(accounts, traffic.hosts, totals);
  return {
    evidence: { ...evidence, logs: { extent: count(lines, 'line'), cautions } },
    logs: totals,
  };
}

/** All that limits what the inputs show. */
export function cautionsIn(evidence: Evidence): Message[] {
  return sourcesOf(evidence).flatMap(({ cautions }) => cautions);
}
