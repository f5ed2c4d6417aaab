import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { cacheSignOf, readResponse } from '../../evidence/site/site-response.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { responsesIn } from '../evidence.ts';
import { isIntended, type AuditRule } from '../problem.ts';

export const robotsCached: AuditRule = (evidence) => {
  const response = responsesIn(evidence).get(evidence.host);
  const sign = response && cacheSignOf(response);
  if (!sign || evidence.placeholder) return [];
  if (toUploadText(readResponse(response).text ?? '') === toUploadText(evidence.file.text))
    return [];
  if (isIntended(evidence.file, null, 'robots-cached')) return [];
  return [
    {
      code: 'robots-cached',
      severity: 'info',
      rank: RANKS.other,
      title: 'The live robots.txt comes from a cache',
      message: say`It is different from your version, and has the header ${code(sign)}. An upload may not show at once.`,
      advice: 'After you upload, clear /robots.txt from the cache of your CDN or caching plug-in.',
      lines: [],
      count: 1,
      examples: [response.url],
    },
  ];
};
