import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { clip } from '../../core/base/text/words.ts';
import type { Answer, Fetcher } from '../../core/evidence/site/fetcher.ts';
import type { RequestResult } from '../../core/evidence/site/site-check.ts';
import { isSameSite } from '../../core/robots/match/site.ts';
import { causeOf } from '../output.ts';
import { readUpTo } from './read-up-to.ts';

const HTML = /\.html?$/i;

/** The files of a built site, by the paths that a static host serves them at. */
export class SiteFolder {
  /** By decoded path. Names are taken as listed, so letter case counts on any file system, as it does on a host. */
  private readonly files = new Map<string, string>();
  /** The paths of symbolic links that lead out of the folder, or nowhere. */
  readonly skipped: string[] = [];

  private constructor(private readonly root: string) {}

  static async read(folder: string): Promise<SiteFolder> {
    const site = new SiteFolder(await realpath(folder));
    await site.walk([site.root], '/');
    return site;
  }

  /** `trail` is the real path of this folder, and then of those that led to it. */
  private async walk(trail: string[], base: string): Promise<void> {
    const [folder = ''] = trail;
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = entry;
      if ((name.startsWith('.') && name !== '.well-known') || name === 'node_modules') continue;
      const path = base + name.normalize();
      const isLink = entry.isSymbolicLink();
      const real = isLink ? await realpath(join(folder, name)).catch(() => '') : join(folder, name);
      const kind = isLink && real ? await stat(real) : entry;
      if (!join(real, sep).startsWith(join(this.root, sep)))
        this.skipped.push(kind.isDirectory() ? `${path}/` : path);
      else if (kind.isFile()) this.files.set(path, real);
      else if (kind.isDirectory() && !trail.includes(real))
        await this.walk([real, ...trail], `${path}/`);
    }
  }

  /** The URL path of each HTML page. */
  pages(): string[] {
    return [...this.files.keys()]
      .filter((path) => HTML.test(path))
      .map((path) =>
        encodeURI(path.replace(/(?<=\/)index\.html?$/, '')).replace(/[?#]/g, encodeURIComponent),
      );
  }

  /** The decoded paths at which a host looks for a URL's file. */
  private placesFor(urlPath: string): string[] {
    const path = unescape(urlPath.replace(/\?.*/s, '')).normalize();
    const endings = path.endsWith('/')
      ? ['index.html', 'index.htm']
      : ['', '.html', '/index.html', '/index.htm'];
    return endings.map((ending) => path + ending);
  }

  has(urlPath: string): boolean {
    return this.placesFor(urlPath).some((place) => this.files.has(place));
  }

  private byLowerCase: Map<string, string> | undefined;

  /** Why there is no file to serve for a path. */
  absenceOf(urlPath: string): RequestResult {
    const places = this.placesFor(urlPath);
    const isBehind = (link: string): boolean =>
      places.some((place) => place === link || (link.endsWith('/') && place.startsWith(link)));
    if (this.skipped.some(isBehind))
      return {
        outcome: 'not-asked',
        reason: 'It is behind a symbolic link that leads out of the folder.',
      };
    this.byLowerCase ??= new Map([...this.files.keys()].map((path) => [path.toLowerCase(), path]));
    const similar = places.map((place) => this.byLowerCase?.get(place.toLowerCase())).find(Boolean);
    const hint = similar ? ` It has ${clip(similar, 200)}, but letter case counts in a URL.` : '';
    return { outcome: 'missing', reason: `The folder has no file for it.${hint}` };
  }

  /** Answers as a static host does that serves the folder at `home`. It never uses the network. */
  fetcher(home: URL): Fetcher {
    return async ({ url, maxBytes }): ReturnType<Fetcher> => {
      const target = new URL(url);
      if (
        !isSameSite(target.origin, home.origin) ||
        !`${target.pathname}/`.startsWith(home.pathname)
      )
        return {
          failure: 'It is not in the folder, but on another host or under another path.',
          cause: 'ours',
        };
      const path = target.pathname.slice(home.pathname.length - 1) || '/';
      const place = this.placesFor(path).find((each) => this.files.has(each));
      if (!place)
        return { status: 404, finalUrl: url, headers: {}, body: new Uint8Array(), isCut: false };
      // Relative links in an index page start from its folder.
      if (/\/index\.html?$/.test(place) && !/\/(?:index(?:\.html?)?)?$/.test(target.pathname))
        target.pathname += '/';
      // A page gets no header, since no server has answered: an empty one, or a 404.html, is no failure.
      const headers: Answer['headers'] = HTML.test(place)
        ? {}
        : { 'content-type': 'application/octet-stream' };
      try {
        const content = await readUpTo(createReadStream(this.files.get(place) ?? ''), maxBytes);
        return {
          status: 200,
          finalUrl: target.href,
          headers,
          ...content,
        };
      } catch (error) {
        return { failure: `Its file could not be read: ${causeOf(error)}.`, cause: 'ours' };
      }
    };
  }

  /** Empty where there is no such file. */
  async textAt(urlPath: string, maxBytes: number): Promise<string> {
    const file = this.placesFor(urlPath)
      .map((place) => this.files.get(place))
      .find(Boolean);
    return file
      ? new TextDecoder().decode((await readUpTo(createReadStream(file), maxBytes)).body)
      : '';
  }
}
