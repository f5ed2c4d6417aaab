import { code, say } from '../../base/text/message.ts';
import { Refusal } from '../../edits/revision.ts';
import { hostOf, InvalidUrlError, tryParseAddress } from '../../robots/match/url.ts';

/** What a path means when it has neither a last slash nor a file extension. */
export type PathKind = 'folder' | 'page' | 'either';

const QUOTED =
  /((?<![^\s,;])(?:"[^"]*"|'[^']*'|`[^`]*`|[“„][^“”]*[”“]|‘[^’]*’|«[^»]*»)(?![^\s,;]))/;
const EXTENSION = String.raw`\.[a-z][a-z\d]{1,4}`;
const FILE_NAME = new RegExp(`[^/]${EXTENSION}$`, 'i');
/** A space parts two paths only where one plainly ends or the next plainly starts. */
const SEPARATOR = new RegExp(
  String.raw`[,;，、\n\t]|\s(?=/|https?://|www\.)|(?<=/|${EXTENSION})\s`,
  'i',
);
const ROOTED = /^(?:[/\\]|https?:\/\/|www\.)/i;
/** Many sites serve every page from one of these, by its query. */
const FRONT_CONTROLLER = /\/(?:(?:index|default)\.\w+)?$/i;

function unquotedPaths(text: string): string[] {
  const [withComma] =
    /(?<!\S)(?:\/|https?:)[^\s,;]*[^\s,;/][,;](?!https?:)[^\s/]\S*/i.exec(text) ?? [];
  if (withComma)
    throw new Refusal(
      say`${code(withComma)} could be one path or several. Put one path in quotes, or type a space between two.`,
    );
  const paths = text
    .replace(/(?<![^\s,;])disallow\s*:/gi, ',')
    .replace(/(?<=^|[/,]|\.\w+)\s+(?:and|&)\s|\s(?:and|&)\s+(?=\/|https?:|$)/gi, ',')
    .split(SEPARATOR)
    .map((path) => path.trim())
    .filter(Boolean);
  for (const path of paths) {
    if (/["“”«»`]|^['‘]/.test(path))
      throw new Refusal(say`${code(path)} has a quote that is not closed.`);
    if (path.includes(' ') && !ROOTED.test(path))
      throw new Refusal(
        say`${code(path)} could be one path or several. Type ${code(`/${path}`)} for one, or separate them with commas.`,
      );
  }
  return paths;
}

function splitPaths(typed: string): string[] {
  return typed
    .split(QUOTED)
    .flatMap((part, index) => (index % 2 ? part.slice(1, -1).trim() || [] : unquotedPaths(part)));
}

function pathOf(typed: string, origin: string): string {
  if (/\*|\$$/.test(typed))
    throw new Refusal(
      say`${code(typed)} is a pattern: in a rule, ${code('*')} stands for any text and ${code('$')} for the end. Type a plain path here, and add patterns in the editor.`,
    );
  if (typed.includes('#'))
    throw new Refusal(
      say`Crawlers never request the part of ${code(typed)} from ${code('#')} on, so robots.txt cannot block it.`,
    );
  const address = tryParseAddress(typed.replace(/^\/\//, 'https://'));
  if (address instanceof InvalidUrlError)
    throw new Refusal(say`${code(typed)}: ${address.message}`);
  const host = hostOf(address.site);
  if (host !== '' && address.path === '/')
    throw new Refusal(
      say`${code(typed)} reads as the URL of a whole site. If it is a path, type ${code(`/${host}`)}.`,
    );
  if (host !== '' && origin !== '' && host !== hostOf(origin))
    throw new Refusal(
      say`${code(typed)} is on ${code(host)}, but this file is for ${code(hostOf(origin))}. Each host needs its own robots.txt.`,
    );
  return address.path;
}

function pagePatterns(path: string): string[] {
  return path.includes('?') || FRONT_CONTROLLER.test(path.replace(/(?<=.)\/$/, ''))
    ? [`${path}$`]
    : [`${path}$`, `${path}?`];
}

function patternsOf(path: string, kind: PathKind): string[] {
  if (kind === 'page') return pagePatterns(path);
  if (path === '/')
    throw new Refusal(
      say`${code('/')} is the whole site. Name a folder, such as ${code('/drafts/')}.`,
    );
  if (path.includes('?') || FILE_NAME.test(path)) return pagePatterns(path);
  if (path.endsWith('/')) return [path];
  return kind === 'folder' ? [`${path}/`] : [...pagePatterns(path), `${path}/`];
}

/** The patterns that block some typed folders and pages, and no longer name. Throws a `Refusal` that names the cause. */
export function patternsFor(typed: string, kind: PathKind, origin = ''): string[] {
  return [...new Set(splitPaths(typed).flatMap((path) => patternsOf(pathOf(path, origin), kind)))];
}
