import * as v from 'valibot';
import { InputError } from '../../core/base/input-error.ts';
import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import { validate } from '../../core/base/validate.ts';
import { caseEntries } from '../../core/documents/stored/case.ts';
import type { FetchRequest } from '../../core/evidence/site/fetcher.ts';
import { fetchAnswer } from './browser-fetch.ts';
import { MESSAGE_KIND } from './site-window.ts';

/** With no request, it only asks whether the bookmarklet is there. */
interface Question {
  kind?: unknown;
  id: number;
  request?: FetchRequest;
  seconds: number;
}

/**
 * Runs on the user's own site, from its source text. It can use nothing outside itself, and shuns
 * what old libraries replace, such as `Array.from`, an array's `toJSON` and the global `open`.
 */
async function visit(
  workbench: string,
  maxBytes: number,
  kind: string,
  get: typeof fetchAnswer,
): Promise<void> {
  const { origin, href } = location;
  const url = `${origin}/robots.txt`;

  /** Fetches for the one window that it opened, while that shows the workbench, and from this origin alone. */
  function serve(opened: Window): void {
    const link = document.createElement('a');
    link.href = workbench;
    async function reply({ id, request, seconds }: Question): Promise<void> {
      const options = (): RequestInit => ({
        mode: 'same-origin',
        signal: AbortSignal.timeout(seconds * 1000),
      });
      const answer = request?.url.startsWith(`${origin}/`)
        ? await get(request, options()).catch(() => null)
        : null;
      opened.postMessage({ id, answer }, link.origin);
    }
    window.addEventListener('message', (event: MessageEvent<Question | null>) => {
      if (event.source === opened && event.origin === link.origin && event.data?.kind === kind)
        void reply(event.data);
    });
  }

  try {
    const { status, finalUrl, body, isCut } = await get(
      { url, maxBytes, followsRedirects: true },
      { signal: AbortSignal.timeout(15_000) },
    );
    // The start of an error's body shows whether it holds rules.
    const text = new TextDecoder().decode(status < 300 ? body : body.subarray(0, 20_000));

    const tags = document.querySelectorAll<HTMLImageElement & HTMLLinkElement>(
      'script[src],img,link[rel~=stylesheet]',
    );
    const loaded = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const found = [
      ...[...tags].map((tag) => tag.currentSrc || tag.src || tag.href),
      ...loaded
        .filter((entry) => /css|img|link|script/.test(entry.initiatorType))
        .map((entry) => entry.name),
    ];
    const assets = [...new Set(found)]
      .filter((asset) => asset?.startsWith(`${origin}/`))
      .slice(0, 2000);

    const json = JSON.stringify({
      page: href,
      url,
      finalUrl,
      status,
      text,
      assets: Object.assign(assets, { toJSON: undefined }),
    });
    const packed = await new Response(
      new Blob([json]).stream().pipeThrough(new CompressionStream('gzip')),
    ).arrayBuffer();
    const data = btoa([...new Uint8Array(packed)].map((byte) => String.fromCharCode(byte)).join(''))
      .replace(/\+/g, '-')
      .replace(/\//g, '_')
      .replace(/=/g, '');
    if ((isCut && status < 300) || data.length > 1_000_000)
      return alert(`${url} is too large to pass on. Save it, and choose Open in Robots Workbench.`);
    const link = `${workbench}#site1.${data.length}.${data}`;
    const opened = document.open(link, '_blank', '');
    if (opened) serve(opened);
    else location.assign(link);
  } catch {
    alert(
      `The bookmarklet could not read ${url}. It may redirect to another host. Open it in a tab, and paste it into Robots Workbench.`,
    );
  }
}

/** Users keep this in their bookmarks, so every later release has to read what it sends. */
export function bookmarkletFor(workbench: string): string {
  const source = `void(${visit.toString()})(${JSON.stringify(workbench)},${MAX_FILE_BYTES},${JSON.stringify(MESSAGE_KIND)},${fetchAnswer.toString()})`;
  return `javascript:${encodeURIComponent(source)}`;
}

const webAddress = v.pipe(
  v.string(),
  v.url('no web address'),
  v.regex(/^https?:/, 'no web address'),
);
const schema = v.object({
  page: webAddress,
  url: webAddress,
  finalUrl: webAddress,
  status: v.number(),
  text: caseEntries.text,
  assets: v.array(v.string()),
});

export function readVisit(json: string): v.InferOutput<typeof schema> {
  try {
    return validate('This link', schema, JSON.parse(json));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('This link is damaged.');
  }
}
