import { proxy } from 'comlink';
import type { Answers } from '../../core/advice/templates/guided.ts';
import { platformOf, type Platform } from '../../core/evidence/platforms.ts';
import { fetchRobotsTxt } from '../../core/evidence/site/fetch-robots.ts';
import { requestsFor } from '../../core/evidence/site/site-check.ts';
import { originOf } from '../../core/robots/match/site.ts';
import { kindOfNonRobots } from '../../core/robots/syntax/content-kind.ts';
import { routeTo } from '../fetch/route.ts';
import type { Workbench } from '../state/workbench.ts';
import { liveFileIn } from './live-file.ts';

/** What the guided start can learn from a site. */
export interface SiteLook extends NonNullable<Answers['live']> {
  origin: string;
  platform?: Platform;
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
      sitemaps: requestsFor(check, 'sitemap', 'usual-sitemap')
        .filter(({ outcome }) => ['read', 'cut', 'invalid'].includes(outcome))
        .map(({ url }) => url),
      platform: platformOf(check),
    };
  } finally {
    worker.stop();
  }
}
