import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { handOverPaths, OPENED_FRAGMENT, type OpenedSite } from '../core/formats/opened-site.ts';
import { robotsUrlOf } from '../core/formats/site-response.ts';
import { UrlList } from '../core/lists/url-list.ts';
import { count } from '../core/text/words.ts';
import { fetchLiveFile } from './live/live-file.ts';
import { readSitemapsOf } from './live/sitemaps.ts';
import { printToStderr, type ExitCode } from './output.ts';
import { PORT_OPTION, startServer } from './serve.ts';

function asOneSitemap(list: UrlList): string {
  const entries = list.paths.map(
    (_, index) =>
      `<url><loc>${list.urlAt(index).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</loc></url>\n`,
  );
  return `<urlset>\n${entries.join('')}</urlset>\n`;
}

export async function open(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: PORT_OPTION });
  const [site, ...extra] = positionals;
  if (site === undefined || extra.length > 0)
    throw new Error('open needs one site, such as example.com.');
  const address = robotsUrlOf(site);
  const extras = new Map<string, string>();
  // First, so that a port in use shows before a long download.
  const server = await startServer(values.port, extras);

  const { response } = await fetchLiveFile(address);
  const { list, omissions } = await readSitemapsOf(response);
  printToStderr(`Fetched ${address}, and ${count(list.size, 'URL')} from its sitemaps.`);

  const key = randomBytes(9).toString('hex');
  const paths = handOverPaths(key);
  const opened: OpenedSite = { response, hasSitemap: list.size > 0, omissions };
  extras.set(`/${paths.site}`, JSON.stringify(opened)).set(`/${paths.sitemap}`, asOneSitemap(list));
  server.announce('Open this address in your browser:', OPENED_FRAGMENT + key);
  return 0;
}
