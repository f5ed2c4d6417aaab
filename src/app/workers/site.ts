import {
  checkSite,
  type CheckOptions,
  type Progress,
} from '../../core/evidence/site/check-site.ts';
import type { Fetcher } from '../../core/evidence/site/fetcher.ts';
import { pagesOf, withoutUrls } from '../../core/evidence/site/site-check.ts';
import { fileOfCheck, type SiteCheck } from '../../core/evidence/site/stored-check.ts';
import { parse } from '../../core/robots/syntax/parse.ts';

interface Order extends Pick<
  CheckOptions,
  'address' | 'robots' | 'hints' | 'indexed' | 'earlier' | 'maxPages' | 'agents' | 'now'
> {
  /** The draft's. */
  text: string;
  /** What the way of fetching cannot see. */
  omission?: string;
}

/** Reads a site's sitemaps and pages. The page's thread fetches them. */
export class SiteJobs {
  /** The sitemaps' URLs are in the file alone, since posting a million would freeze the page. */
  async check(
    { text, omission, ...options }: Order,
    fetcher: Fetcher,
    onProgress?: (progress: Progress) => void,
  ): Promise<{ file: File; check: SiteCheck }> {
    const check = await checkSite((request) => fetcher(request), {
      ...options,
      file: parse(text),
      onProgress: (progress) => onProgress?.(progress),
    });
    if (omission && pagesOf(check).length > 0) check.omissions.push(omission);
    return { file: fileOfCheck(check), check: withoutUrls(check) };
  }
}
