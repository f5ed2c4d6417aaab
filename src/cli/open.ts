import { randomBytes } from 'node:crypto';
import { count } from '../core/base/text/words.ts';
import { handOverPaths, OPENED_FRAGMENT } from '../core/evidence/site/opened-site.ts';
import {
  misplacedFileOf,
  PAGE_PURPOSES,
  requestsFor,
  SITEMAP_PURPOSES,
  wasRead,
} from '../core/evidence/site/site-check.ts';
import { robotsUrlOf } from '../core/evidence/site/site-response.ts';
import { checkLive } from './live/check-live.ts';
import { fetchLiveFile } from './live/live-file.ts';
import { print, printToStderr, type ExitCode } from './output.ts';
import { handOver, startServer } from './serve.ts';
import { siteUrlOf } from './site-flags.ts';

export async function open(site: string, { port }: { port: string }): Promise<ExitCode> {
  const robotsUrl = robotsUrlOf(site);
  // First, so that a port in use shows before a long download.
  const server = await startServer(port);

  const { response } = await fetchLiveFile(robotsUrl);
  const check = await checkLive({ address: siteUrlOf(site), robots: response, now: Date.now() });
  const listed = requestsFor(check, ...SITEMAP_PURPOSES).reduce(
    (sum, { urls = [] }) => sum + urls.length,
    0,
  );
  const pages = requestsFor(check, ...PAGE_PURPOSES).filter(wasRead).length;
  printToStderr(
    `Read ${robotsUrl}, ${count(listed, 'sitemap URL')} and ${count(pages, 'page')}. The page lists what could not be read.`,
  );
  const misplaced = misplacedFileOf(check);
  if (misplaced)
    printToStderr(`Crawlers do not read ${misplaced.url}, so its rules have no effect.`);

  const key = randomBytes(9).toString('hex');
  const paths = handOverPaths(key);
  await handOver(server, paths.robots, JSON.stringify(response));
  await handOver(server, paths.check, JSON.stringify(check));
  const running = server.wasRunning ? 'Robots Workbench is already running. ' : '';
  print(`${running}Open this URL in your browser: ${server.origin}/${OPENED_FRAGMENT}${key}`);
  server.keepRunning();
  return 0;
}
