import { count, formatDay, formatNumber, list } from '../base/text/words.ts';
import { isMostlyBlocked } from '../effects/access/search-access.ts';
import { isSearchEngine, MAIN_ENGINES, SEARCH_CRAWLERS } from '../effects/access/site-blocks.ts';
import { rowsOn } from '../evidence/lists/hosts.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import { requestsFor, SITEMAP_PURPOSES, wasRead } from '../evidence/site/site-check.ts';
import { isServerFailure } from '../evidence/site/site-response.ts';
import { nameOf } from '../robots/crawlers/catalogue.ts';
import { sitemapLinesOf } from '../robots/readings/fields.ts';
import { hiddenDataRuleIn } from './audit/scripts-not-run.ts';
import { judgementIn, listIn, pagesReadIn, responsesIn, type Evidence } from './evidence.ts';
import { gapsIn, untestedChecksIn } from './gaps.ts';
import { crawledRows } from './listed-urls.ts';
import { failureOf, problemsIn, type AreaResult, type Gap, type Problem } from './result.ts';
import type { Area } from './rule.ts';
import { PUBLIC_AREAS } from './runner.ts';
import { shortfallsIn } from './site-outcomes.ts';

/** What the evidence shows of an area that has no problem. Only evidence that was read can pass it. */
type Coverage = Pick<AreaResult, 'state' | 'summary' | 'step'> & {
  /** In place of the count of its problems. */
  fault?: string;
};

const passed = (summary: string): Coverage => ({ state: 'passed', summary });
const partial = (summary: string, step?: Coverage['step']): Coverage => ({
  state: 'partial',
  summary,
  step,
});
const unchecked = (step?: Coverage['step']): Coverage => ({
  state: 'unchecked',
  summary: '',
  step,
});
const inapplicable = (summary: string): Coverage => ({ state: 'inapplicable', summary });

function rules({ file }: Evidence): Coverage {
  const { length } = file.text.trimEnd().split('\n');
  return passed(
    file.text.trim() === ''
      ? 'The file is empty'
      : `${count(length, 'line is', 'lines are')} valid`,
  );
}

function search(evidence: Evidence): Coverage {
  const { file, host, unanswered } = evidence;
  if (unanswered?.has(host) || isServerFailure(responsesIn(evidence).get(host)?.status ?? 200))
    return partial('The live robots.txt does not load');
  const blocked = SEARCH_CRAWLERS.filter(
    (crawler) => isSearchEngine(crawler) && isMostlyBlocked(file, crawler),
  ).map(nameOf);
  // With no problem listed, that block was marked as intended.
  const main = blocked.filter((name) => MAIN_ENGINES.includes(name));
  if (main.length > 0) return inapplicable(`You block ${list(main)} on purpose`);
  return passed(
    blocked.length > 0
      ? `All can crawl the site but ${list(blocked, 1, 'more')}`
      : 'Can crawl the site',
  );
}

function pages(evidence: Evidence): Coverage {
  const urls = listIn(evidence);
  const { lines, fileOf } = judgementIn(evidence);
  let total = 0;
  let blocked = 0;
  for (let row = 0; row < urls.size; row++) {
    if (!urls.isProtected(row) || !fileOf(urls.sites[row] ?? '')) continue;
    total++;
    if ((lines[row] ?? 0) < 0) blocked++;
  }
  const checks = evidence.checks.length - untestedChecksIn(evidence).length;
  if (total === 0)
    return checks > 0 ? partial(`Only ${count(checks, 'check')}`, 'list') : unchecked('list');
  const fault =
    blocked > 0 ? `${formatNumber(blocked)} of ${formatNumber(total)} blocked` : undefined;
  // With no problem listed, those that are blocked say noindex or were marked as intended.
  if (blocked === total) return { ...inapplicable('All are blocked'), fault };
  return { ...passed(`${count(total - blocked, 'URL')} allowed`), fault };
}

function resources(evidence: Evidence): Coverage {
  const urls = listIn(evidence);
  const { lines } = judgementIn(evidence);
  const isOwn = rowsOn(urls, evidence.host);
  const isBlocked = (row: number): boolean => (lines[row] ?? 0) < 0;
  const crawled = crawledRows(evidence);
  if (crawled.length > 0 && crawled.every(isBlocked))
    return inapplicable('The checked pages are blocked');
  const files = [...urls.facts].filter(([row, { resource }]) => resource && isOwn(row)).length;
  const read = pagesReadIn(evidence).length;
  if (hiddenDataRuleIn(evidence)) return partial('What scripts fetch was not seen');
  if (read > 0) return passed(`Allowed on ${count(read, 'checked page')}`);
  return files > 0 ? passed(`${count(files, 'recorded file')} allowed`) : unchecked('site');
}

function live(evidence: Evidence): Coverage {
  const { host, siteCheck, responses, answeredAt = siteCheck?.at } = evidence;
  const response = responsesIn(evidence).get(host);
  if (responses?.get(host) === null) return partial('Only your copy was read', 'site');
  if (!response) return unchecked('site');
  const status = `Status ${response.status}`;
  return response.status === 200
    ? passed(answeredAt === undefined ? status : `${status}, ${formatDay(answeredAt)}`)
    : { ...partial(`${status}: no file was served`), fault: status };
}

function tags(evidence: Evidence): Coverage {
  const { facts } = listIn(evidence);
  const read = crawledRows(evidence).filter(
    (row) => !(facts.get(row)?.status ?? facts.get(row)?.redirect),
  ).length;
  return read > 0 ? passed(`${count(read, 'page')} read`) : unchecked('site');
}

function sitemaps({ file, siteCheck, list: read }: Evidence): Coverage {
  if (!siteCheck) {
    const hasCopy = read?.sources.some(({ parts }) => parts.some(({ kind }) => kind === 'sitemap'));
    return hasCopy ? partial('Only your copy was read', 'site') : unchecked('site');
  }
  const asked = requestsFor(siteCheck, ...SITEMAP_PURPOSES).filter(({ at }) => at === undefined);
  const readUrls = new Set(asked.filter(wasRead).map(({ url }) => url));
  const unread = sitemapLinesOf(file).filter(({ value }) => !readUrls.has(value)).length;
  if (unread > 0)
    return partial(`${count(unread, 'sitemap was', 'sitemaps were')} not read`, 'site');
  return readUrls.size > 0
    ? passed(`${count(readUrls.size, 'sitemap')} read`)
    : inapplicable('No sitemap was found');
}

function firewall({ siteCheck, logs }: Evidence): Coverage {
  const tested = requestsFor(siteCheck, 'probe').filter(wasRead);
  const served = MAIN_ENGINES.filter(
    (name) => logs?.served.includes(name) || tested.some(({ agent }) => agent === name),
  );
  if (served.length === 0) return unchecked('firewall');
  const summary = `${list(served)} ${served.length === 1 ? 'gets' : 'get'} pages`;
  return served.includes(MAIN_CRAWLER) ? passed(summary) : partial(`Only ${summary}`, 'firewall');
}

/** Each area's title, what can pass it, and the sources whose gaps leave it partly checked. */
const AREAS: Record<Area, [title: string, (evidence: Evidence) => Coverage, ...Gap['source'][]]> = {
  rules: ['Rules', rules, 'file'],
  search: ['Search engines', search, 'file', 'hosts'],
  pages: ['Important pages', pages, 'file', 'site', 'list', 'checks'],
  resources: ['CSS, scripts, images', resources, 'file', 'site'],
  live: ['Live robots.txt', live],
  tags: ['Indexing tags', tags, 'file', 'site'],
  sitemaps: ['Sitemaps', sitemaps, 'site'],
  firewall: ['Firewall', firewall, 'logs'],
};

export function areasOf(
  evidence: Evidence,
  problems: Problem[],
  intended: Problem[],
): AreaResult[] {
  // The example is checked as any file is. The headline says what it is.
  const gaps = gapsIn(evidence).filter(
    ({ source }) => source !== 'file' || evidence.placeholder !== 'example',
  );
  function resultOf(area: Area): Coverage {
    const [, coverageOf, ...sources] = AREAS[area];
    const own = problemsIn(area, problems);
    const { fault, ...coverage } = coverageOf(evidence);
    if (own.some(({ origin }) => origin === 'fixed'))
      return { state: 'error', summary: 'Blocked until this file is live' };
    if (own.length > 0) return failureOf(own, fault);
    if (evidence.staging.includes(evidence.host) && PUBLIC_AREAS.includes(area))
      return inapplicable('This is a staging host');
    const gap = gaps.find(({ source, areas }) => areas?.includes(area) ?? sources.includes(source));
    if (gap?.source === 'file' && gap.state === 'failed') return unchecked();
    if (coverage.state === 'unchecked') return gap?.state === 'reading' ? unchecked() : coverage;
    if (gap)
      return partial(
        gap.source === 'file' ? 'Some lines were not checked' : coverage.summary,
        coverage.step,
      );
    const unread = shortfallsIn(evidence).filter(({ areas }) => areas.includes(area));
    if (unread.length > 0 && coverage.state !== 'partial')
      return partial(
        `${count(unread.length, 'URL was', 'URLs were')} not read${unread.every(wasRead) ? ' in full' : ''}`,
      );
    const { length } = problemsIn(area, intended);
    return length > 0 && coverage.state === 'passed'
      ? passed(`${count(length, 'problem is', 'problems are')} intended`)
      : coverage;
  }
  return (Object.keys(AREAS) as Area[]).map((area) => ({
    area,
    title: AREAS[area][0],
    ...resultOf(area),
  }));
}
