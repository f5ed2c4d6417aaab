import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Fetcher } from '../../core/evidence/site/fetcher.ts';
import { isSameSite } from '../../core/robots/match/site.ts';
import { causeOf } from '../output.ts';
import { readUpTo } from './read-up-to.ts';

const HTML = /\.html?$/i;
const INDEX = /^index\.html?$/;

/** The URL path of each HTML page in a built site. */
export async function pagesIn(folder: string, base = '/'): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  let paths: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (name.startsWith('.') || name === 'node_modules') continue;
    const path = base + encodeURI(name).replace(/[?#]/g, encodeURIComponent);
    if (entry.isDirectory()) paths = paths.concat(await pagesIn(join(folder, name), `${path}/`));
    else if (HTML.test(name)) paths.push(INDEX.test(name) ? base : path);
  }
  return paths;
}

/** Null where there is none, or where a link or a `..` leads out of the folder. */
async function fileAt(root: string, urlPath: string): Promise<string | null> {
  try {
    const file = await realpath(join(root, decodeURIComponent(urlPath)));
    return file.startsWith(join(root, sep)) && (await stat(file)).isFile() ? file : null;
  } catch {
    return null;
  }
}

/** Answers for a site from its built files, as static hosts do. It never uses the network. */
export async function folderFetcher(folder: string, origin: string): Promise<Fetcher> {
  const root = await realpath(folder);
  return async ({ url, maxBytes }): ReturnType<Fetcher> => {
    const target = new URL(url);
    if (!isSameSite(target.origin, origin))
      return { failure: 'It is on another host, so it is not in the folder.', cause: 'ours' };
    const isFolder = target.pathname.endsWith('/');
    const endings = isFolder
      ? ['index.html', 'index.htm']
      : ['', '.html', '/index.html', '/index.htm'];
    for (const ending of endings) {
      const file = await fileAt(root, target.pathname + ending);
      if (!file) continue;
      // Relative links in an index page start from its folder.
      if (ending.startsWith('/')) target.pathname += '/';
      const type = HTML.test(file) ? 'text/html' : 'application/octet-stream';
      try {
        const content = await readUpTo(createReadStream(file), maxBytes);
        return {
          status: 200,
          finalUrl: target.href,
          headers: { 'content-type': type },
          ...content,
        };
      } catch (error) {
        return { failure: `Cannot read ${target.pathname}: ${causeOf(error)}.`, cause: 'ours' };
      }
    }
    return { status: 404, finalUrl: url, headers: {}, body: new Uint8Array(), isCut: false };
  };
}
