import { InputError } from '../../core/base/input-error.ts';
import { code, say } from '../../core/base/text/message.ts';
import { handOverPaths } from '../../core/evidence/site/opened-site.ts';
import type { SiteResponse } from '../../core/evidence/site/site-response.ts';

async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => null);
  if (response?.ok) return response;
  throw new InputError(
    say`This address works only while its ${code('robots-workbench open')} runs. Run that again.`,
  );
}

/** What the `open` command fetched, from the server that it started. */
export async function fetchOpened(key: string): Promise<{ robots: SiteResponse; check: Blob }> {
  const paths = handOverPaths(encodeURIComponent(key));
  const robots = (await (await fetchOwn(paths.robots)).json()) as SiteResponse;
  return { robots, check: await (await fetchOwn(paths.check)).blob() };
}
