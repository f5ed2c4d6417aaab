import { InputError } from '../../core/formats/input-error.ts';
import { handOverPaths, type OpenedSite } from '../../core/formats/opened-site.ts';
import { code, say } from '../../core/text/message.ts';

async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => null);
  if (response?.ok) return response;
  throw new InputError(
    say`This address works only while its ${code('robots-workbench open')} runs. Run that again.`,
  );
}

/** What the `open` command fetched, from the server that it started. */
export async function fetchOpened(key: string): Promise<OpenedSite & { sitemap: Blob | null }> {
  const paths = handOverPaths(encodeURIComponent(key));
  const opened = (await (await fetchOwn(paths.site)).json()) as OpenedSite;
  return {
    ...opened,
    sitemap: opened.hasSitemap ? await (await fetchOwn(paths.sitemap)).blob() : null,
  };
}
