import { proxy } from 'comlink';
import type { Answers } from '../../core/advice/templates/guided.ts';
import { detectPlatform, type Detection } from '../../core/evidence/platforms/detect.ts';
import { fetchRobotsTxt } from '../../core/evidence/site/fetch-robots.ts';
import { homePageOf, requestsFor } from '../../core/evidence/site/site-check.ts';
import type { SiteCheck } from '../../core/evidence/site/stored-check.ts';
import { originOf } from '../../core/robots/match/site.ts';
import { kindOfNonRobots } from '../../core/robots/syntax/content-kind.ts';
import { routeTo } from '../fetch/route.ts';
import { lastCheckOf } from '../state/live-site.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { liveFileIn } from './live-file.ts';

/** What the guided start can learn from a site. */
export interface SiteLook extends NonNullable<Answers['live']> {
  origin: string;
  detected?: Detection;
}

/** Reads the live file, the sitemaps and the home page, and changes no draft. Only a user's own click may call it. */
export async function lookAtSite(
  workbench: Workbench,
  typed: string,
  signal: AbortSignal,
): Promise<SiteLook> {
  const address = originOf(typed);
  const { fetcher } = await routeTo(address, signal);
  const robots = await fetchRobotsTxt(fetcher, `${address}/robots.txt`);
  const { site, text } = liveFileIn(robots);
  const worker = workbench.workers.startSite();
  signal.addEventListener('abort', worker.stop);
  try {
    const order = { address, robots, text: '', maxPages: 1, now: workbench.clock.now() };
    const { check } = await worker.run((jobs) => jobs.check(order, proxy(fetcher)));
    return {
      origin: site,
      text: kindOfNonRobots(text) === null ? text : '',
      sitemaps: sitemapsIn(check),
      detected: detectPlatform(homePageOf(check), [text]),
    };
  } finally {
    worker.stop();
  }
}

/** What the open draft knows of its site, where it has the live file. */
export function lookOfDraft(state: State): SiteLook | undefined {
  const { site, baseline } = state.draft;
  if (!site || !baseline.isLive) return undefined;
  const check = lastCheckOf(state);
  return {
    origin: site,
    text: baseline.text,
    sitemaps: sitemapsIn(check),
    detected: detectPlatform(homePageOf(check), [baseline.text]),
  };
}

function sitemapsIn(check: SiteCheck | null): string[] {
  return requestsFor(check, 'sitemap', 'usual-sitemap')
    .filter(({ outcome }) => ['read', 'cut', 'invalid'].includes(outcome))
    .map(({ url }) => url);
}
