import writeWorkbook from 'write-excel-file/node';
import { readSources } from '../../src/core/evidence/lists/read.ts';

export function workbook(sheets) {
  return writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

/** Reads each content as a file. The result also has `urls`, and the first `part`. */
export async function read(contents, choice = {}) {
  const sources = [contents].flat().map((content, index) => ({
    name: `file${index + 1}`,
    bytes: async () => Buffer.from(content),
  }));
  const redacted = [];
  const onRedacted = (_, parts) => redacted.push(...parts.map(({ text }) => text));
  const result = await readSources(sources, { choiceFor: () => choice, onRedacted });
  return {
    ...result,
    redacted,
    urls: result.list.paths.map((_, index) => result.list.urlAt(index)),
    part: result.sources[0].parts[0],
  };
}

/** A crawl export, with the columns of Screaming Frog's. */
export const CRAWL = `Address,Status Code,Indexability Status,Meta Robots 1,X-Robots-Tag 1,Canonical Link Element 1,Redirect URL
https://www.test/,200,,,,https://www.test/,
https://www.test/old/all,200,noindex,"noindex, follow",,,
https://www.test/old/google,200,noindex,,googlebot: noindex,,
https://www.test/old/summary,200,noindex,,,,
https://www.test/old/plain,200,,max-image-preview:none,,,
https://www.test/copy,200,Canonicalised,,,old/plain,
https://www.test/gone,404,Client Error,,,https://www.test/old/plain,
https://www.test/moved,301,Redirected,,,,https://www.test/old/new
https://www.test/away,301,Redirected,,,,https://shop.test/old/shop
`;

const secret = [{ name: 'SECRET', value: 'SECRET' }];
export const HAR = JSON.stringify(
  {
    log: {
      version: '1.2',
      entries: [
        ['https://me:SECRET@www.test/#SECRET', 'text/html'],
        ['https://www.test/theme?v=1', 'text/css'],
        ['https://cdn.test/img/1', 'image/png'],
        ['https://cdn.test/img/2', 'image/png'],
        ['https://cdn.test/theme.js', 'text/javascript'],
        ['https://ads.test/theme.js', 'text/javascript'],
        ['data:text/plain,SECRET', 'text/plain'],
      ].map(([url, mimeType]) => ({
        request: { url, cookies: secret, headers: secret, postData: { text: 'SECRET' } },
        response: { redirectURL: '', headers: secret, content: { mimeType, text: 'SECRET' } },
      })),
    },
  },
  null,
  1,
);
