import { say, sentences, type Message } from '../../core/base/text/message.ts';
import { formatNumber } from '../../core/base/text/words.ts';
import { accessTable } from '../../core/effects/access/access.ts';
import { describeAccess } from '../../core/effects/access/access-words.ts';
import {
  checkSite,
  type CheckOptions,
  type Progress,
} from '../../core/evidence/site/check-site.ts';
import { readResponse, type SiteResponse } from '../../core/evidence/site/site-response.ts';
import type { SiteCheck } from '../../core/evidence/site/stored-check.ts';
import { parse } from '../../core/robots/syntax/parse.ts';
import { printToStderr } from '../output.ts';
import { webFetcher } from './web-fetcher.ts';

const CLEAR_LINE = '\r\u001b[K';

function describeLiveFile(response: SiteResponse): Message {
  const rows = accessTable(parse(readResponse(response).text ?? ''))
    .filter(({ audience }) => audience === 'google' || audience === 'bing')
    .map(describeAccess);
  return sentences(
    `Fetched ${response.url}.`,
    ...rows.map(({ title, pages }) => say`${title}: ${sentences(pages.word, pages.rest)}.`),
  );
}

function showProgress(progress: Progress): void {
  if (progress.step === 'robots') return;
  const { step, done, total } = progress;
  process.stderr.write(
    `${CLEAR_LINE}Checking ${step}: ${formatNumber(done)} of ${formatNumber(total)}`,
  );
}

/** Checks the rest of a site whose robots.txt has arrived. A terminal shows that file's verdict meanwhile. */
export async function checkLive(
  options: CheckOptions & { robots: SiteResponse },
): Promise<SiteCheck> {
  const fetcher = webFetcher(options.robots.url);
  if (!process.stderr.isTTY) return checkSite(fetcher, options);
  printToStderr(describeLiveFile(options.robots));
  try {
    return await checkSite(fetcher, { ...options, onProgress: showProgress });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
