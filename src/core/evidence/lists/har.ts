import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { InvalidUrlError, tryParseAddress, type Address } from '../../robots/match/url.ts';
import { Intake } from './intake.ts';
import type { Resource } from './page-facts.ts';

const text = v.fallback(v.string(), '');
/** All that is taken from an entry. Cookies, headers and bodies are dropped here. */
const entrySchema = v.object({
  request: v.object({ url: v.string() }),
  response: v.fallback(
    v.object({
      redirectURL: text,
      content: v.fallback(v.object({ mimeType: text }), { mimeType: '' }),
    }),
    { redirectURL: '', content: { mimeType: '' } },
  ),
  _resourceType: text,
});
const schema = v.object({ log: v.object({ entries: v.array(v.unknown()) }) });

const RESOURCES: [Resource, RegExp][] = [
  ['stylesheet', /\bstylesheet\b|text\/css/i],
  ['script', /script\b/i],
  ['image', /\bimage\b/i],
];

/** A browser's record of a page's requests. One with text in front counts, so that it is never kept as a plain list. */
export function isHar(start: string): boolean {
  return /^[^{]{0,200}\{\s*"log"\s*:\s*\{\s*"(?:version|creator|browser|pages|entries|comment)"/.test(
    start,
  );
}

function entriesOf(json: string, name: string): unknown[] {
  try {
    return v.parse(schema, JSON.parse(json)).log.entries;
  } catch {
    // The parser's own message would quote the file.
    throw new InputError(`${name} is a HAR file that is damaged or cut short. Save it again.`);
  }
}

function requestIn(entry: unknown): (Address & { resource?: Resource; isPage: boolean }) | null {
  const read = v.safeParse(entrySchema, entry);
  if (!read.success || !/^https?:/i.test(read.output.request.url)) return null;
  const { request, response, _resourceType } = read.output;
  const address = tryParseAddress(request.url);
  if (address instanceof InvalidUrlError) return null;
  const kind = `${_resourceType} ${response.content.mimeType}`;
  return {
    ...address,
    resource: RESOURCES.find(([, pattern]) => pattern.test(kind))?.[0],
    isPage: /document|html/.test(kind) && response.redirectURL === '',
  };
}

/** Its redacted copy is a HAR file of only the URLs and their kinds. */
export function readHar(json: string, intake: Intake): () => string {
  const { list, report } = intake;
  report.kind = 'HAR';
  const requests = entriesOf(json, report.name).flatMap((entry) => {
    intake.row++;
    const request = requestIn(entry);
    const index = request
      ? intake.take(request.site + request.path)
      : intake.skip('not-a-page', '');
    if (!request || index === undefined) return [];
    if (request.resource) list.addFacts(index, { resource: request.resource });
    return request;
  });
  list.pageSite ??= (requests.find(({ isPage }) => isPage) ?? requests[0])?.site;
  const entries = requests.map(({ site, path, resource, isPage }) => ({
    request: { url: site + path },
    _resourceType: resource ?? (isPage ? 'document' : undefined),
  }));
  return () => JSON.stringify({ log: { entries } });
}
