import { code, say } from '../../base/text/message.ts';
import { cacheSignOf, readResponse } from '../../evidence/site/site-response.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { responsesIn } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

const CACHED = { body: 'User-agent: *\nDisallow: /old/', headers: { age: '600' } };

export const robotsCached: AuditRule = {
  code: 'robots-cached',
  area: 'live',
  needs: ['response'],
  title: 'The live robots.txt comes from a cache',
  advice: 'After you upload, clear /robots.txt from the cache of your CDN or caching plug-in.',
  examples: {
    invalid: { file: 'Disallow: /new/', site: { '/robots.txt': CACHED } },
    valid: { file: CACHED.body, site: { '/robots.txt': CACHED } },
  },
  *check(evidence) {
    const response = responsesIn(evidence).get(evidence.host);
    const sign = response && cacheSignOf(response);
    if (!sign || evidence.placeholder) return;
    if (toUploadText(readResponse(response).text ?? '') === toUploadText(evidence.file.text))
      return;
    yield {
      severity: 'info',
      certainty: 'observed',
      message: say`It is different from your version, and has the header ${code(sign)}. An upload may not show at once.`,
      urls: [response.url],
    };
  },
};
