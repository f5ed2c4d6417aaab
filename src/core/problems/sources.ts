import { code, lineList, present, say, sentences, type Message } from '../base/text/message.ts';
import { clip, count, list } from '../base/text/words.ts';
import { locate } from '../effects/checks.ts';
import { describeSkipped, describeWithoutFile } from '../evidence/lists/describe.ts';
import { isOnHost, sitesOf } from '../evidence/lists/hosts.ts';
import type { PartReport } from '../evidence/lists/intake.ts';
import { homePageOf, isRefusal } from '../evidence/site/site-check.ts';
import { hostOf } from '../robots/match/url.ts';
import { describeNoRobotsTxt, templateLineOf } from '../robots/syntax/content-kind.ts';
import { filesIn, isLiveText, siteCheckIn, type Evidence } from './evidence.ts';

/** What became of one kind of evidence. */
export interface Checked {
  kind: 'file' | 'baseline' | 'list' | 'hosts' | 'checks' | 'logs' | 'site';
  /** How it was checked, or what else a reader needs to weigh it. */
  method?: Message;
  state: 'absent' | 'reading' | 'partial' | 'failed' | 'read';
  /** A few words, such as "26,400 URLs". */
  label: string;
  /** Why it is partial, failed or to be taken with care. */
  cautions: Message[];
}

function checked(kind: Checked['kind'], label: string, cautions: Message[] = []): Checked {
  return { kind, label, cautions, state: cautions.length > 0 ? 'partial' : 'read' };
}

function absent(kind: Checked['kind'], label: string): Checked {
  return { kind, label, cautions: [], state: 'absent' };
}

const PLACEHOLDERS = {
  example: 'This is the example, and not your site’s robots.txt.',
  empty: 'This draft is empty, and your site’s robots.txt has not been loaded.',
  unavailable: 'The site did not send its robots.txt, so no rule was checked.',
};

function fileChecked({ file, placeholder }: Evidence): Checked {
  const failure = placeholder ? PLACEHOLDERS[placeholder] : describeNoRobotsTxt(file);
  if (failure)
    return { kind: 'file', state: 'failed', label: 'your robots.txt', cautions: [failure] };
  const damaged = file.lines.flatMap(({ text, number }) => (text.includes('\uFFFD') ? number : []));
  return checked(
    'file',
    'robots.txt',
    present([
      templateLineOf(file) &&
        'This file is a template, so the rules that its code writes were not checked. Check the file that your site serves.',
      damaged.length > 0 &&
        say`Characters on ${lineList(damaged)} were lost, because the file was not UTF-8.`,
    ]),
  );
}

function baselineChecked(evidence: Evidence): Checked[] {
  const { file, baseline, baselineLabel } = evidence;
  if (isLiveText(evidence)) return [];
  return baseline && baseline.text !== file.text
    ? [checked('baseline', `changes from ${baselineLabel}`)]
    : [absent('baseline', 'changes from the live file')];
}

/** Rows that hold no URL at all lose nothing. */
function cautionsOnPart(part: PartReport, readNames: ReadonlySet<string>): Message[] {
  const unread = part.sitemaps.filter((url) => !readNames.has(url));
  return present([
    part.caution,
    unread.length > 0 &&
      `It lists ${count(unread.length, 'sitemap that was', 'sitemaps that were')} not read, such as ${clip(unread[0] ?? '', 200)}.`,
    ...part.skipped.filter(({ isLoss }) => isLoss).map((skipped) => `${describeSkipped(skipped)}.`),
  ]).map((text) => say`${code(part.name)}: ${text}`);
}

function listChecked({ list: read, host, others }: Evidence): Checked {
  // A site check with no sitemap gives only the pages that it fetched.
  const hasOwnUrls =
    read &&
    (read.sources.length > (read.siteChecks?.length ?? 0) || read.list.inSitemap.includes(true));
  if (!read || !hasOwnUrls) return absent('list', 'sitemap or URL export');
  const { list, sources, omissions } = read;
  const apart = sitesOf(list).filter(
    ({ site }) => !isOnHost(site, host) && !others.has(hostOf(site)),
  );
  const tested = apart.reduce((rest, site) => rest - site.count, list.size);
  const names = new Set(sources.map(({ name }) => name));
  const cautions = present([
    apart.length > 0 &&
      sentences(describeWithoutFile(apart), host !== '' && say`This file is for ${code(host)}.`),
    ...omissions,
    ...sources.flatMap(({ parts }) => parts.flatMap((part) => cautionsOnPart(part, names))),
  ]);
  return tested === 0
    ? { kind: 'list', state: 'failed', label: 'your URL list', cautions }
    : checked('list', count(tested, 'URL'), cautions);
}

function hostsChecked(evidence: Evidence): Checked[] {
  const { others, staging } = evidence;
  const known = filesIn(evidence).map(([host]) => host);
  const cautions = staging
    .filter((host) => !known.includes(host))
    .map(
      (host) =>
        say`The staging host ${code(host)} was not checked, because its robots.txt is missing.`,
    );
  if (others.size > 0) return [checked('hosts', count(others.size, 'other host'), cautions)];
  return cautions.length > 0
    ? [{ kind: 'hosts', state: 'failed', label: 'other hosts', cautions }]
    : [];
}

function checksChecked({ checks, host, others }: Evidence): Checked[] {
  const apart = checks
    .map(({ url }) => locate(url, host).host)
    .filter((other) => host !== '' && other !== host && !others.has(other));
  const caution = `${count(apart.length, 'check was', 'checks were')} not run, because there is no robots.txt for ${list([...new Set(apart)])}.`;
  return checks.length === 0
    ? []
    : [
        checked(
          'checks',
          count(checks.length - apart.length, 'check'),
          apart.length > 0 ? [caution] : [],
        ),
      ];
}

function siteChecked(evidence: Evidence): Checked {
  const check = siteCheckIn(evidence);
  if (!check) return absent('site', 'live site');
  const name = check.robots ? 'live site' : 'built site';
  const home = homePageOf(check);
  const read = check.pages.filter((page) => page.status < 300 && !page.isChallenge);
  const refused = check.pages.filter(isRefusal);
  const cautions = present([
    home && isRefusal(home)
      ? 'The site refused our request for its home page. A firewall may do the same to crawlers, so check your logs.'
      : home?.redirect
        ? say`The home page redirects to ${code(home.redirect)}, which was not checked. Another host has its own robots.txt.`
        : home && home.status >= 400 && `The home page answered with status ${home.status}.`,
    refused.length > 1 &&
      refused.length > read.length &&
      `The site refused ${count(refused.length, 'of our requests', 'of our requests')}.`,
    ...check.omissions,
  ]);
  if (read.length === 0)
    return {
      kind: 'site',
      state: 'failed',
      label: `the pages of your ${name}`,
      cautions: cautions.length > 0 ? cautions : ['No page could be read.'],
    };
  const date = new Date(check.at).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return {
    ...checked('site', `${name} (${count(read.length, 'page')}, ${date})`, cautions),
    method: sentences(
      'No script was run, so tags and files that JavaScript adds to a page were not seen.',
      check.robots !== null &&
        check.probes.length === 0 &&
        'A firewall that refuses only crawlers was not tested for.',
    ),
  };
}

const SOURCE_NAMES = { list: 'URL list', logs: 'logs', site: 'live site' };

/** What was loaded before still counts, but the result is not whole. */
function unlessUnread(
  source: Checked,
  kind: keyof typeof SOURCE_NAMES,
  { unread }: Evidence,
): Checked {
  const problem = unread?.[kind];
  if (!problem) return source;
  const label = `your ${SOURCE_NAMES[kind]}`;
  if (problem === 'reading') {
    const caution = `Your ${SOURCE_NAMES[kind]} ${kind === 'logs' ? 'are' : 'is'} still being read.`;
    return { kind, state: 'reading', label, cautions: [caution] };
  }
  const cautions = [problem.failure, ...source.cautions];
  return source.state === 'absent'
    ? { kind, state: 'failed', label, cautions }
    : { ...source, state: source.state === 'read' ? 'partial' : source.state, cautions };
}

export function sourcesOf(evidence: Evidence): Checked[] {
  const { logs } = evidence;
  return [
    fileChecked(evidence),
    ...baselineChecked(evidence),
    unlessUnread(siteChecked(evidence), 'site', evidence),
    unlessUnread(listChecked(evidence), 'list', evidence),
    ...hostsChecked(evidence),
    ...checksChecked(evidence),
    unlessUnread(
      logs
        ? {
            ...checked('logs', `logs (${logs.extent})`, logs.cautions),
            method: logs.notes?.length ? sentences(...logs.notes) : undefined,
          }
        : absent('logs', 'server logs'),
      'logs',
      evidence,
    ),
  ];
}
