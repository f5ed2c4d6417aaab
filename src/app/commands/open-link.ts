import { readCase } from '../../core/formats/case-file.ts';
import { unpackLink } from '../../core/formats/link.ts';
import { OPENED_FRAGMENT } from '../../core/formats/opened-site.ts';
import { explanationOf, say, sentences } from '../../core/text/message.ts';
import { formatNumber } from '../../core/text/words.ts';
import { fetchOpened } from '../fetch/fetch-opened.ts';
import { fail, notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { startDraft } from './drafts.ts';
import { liveFileIn, openLiveFile } from './live-file.ts';
import { readListFiles } from './url-list.ts';

function openShared(workbench: Workbench, json: string): void {
  const shared = readCase('This link', json);
  startDraft(
    workbench,
    { ...shared, name: `${shared.name.replace(/ \(shared\).*/, '')} (shared)` },
    shared.history,
  );
  notify(workbench, {
    tone: 'info',
    message: 'The link opened as a new draft. Your other drafts are as they were.',
  });
}

async function openFetched(workbench: Workbench, key: string): Promise<void> {
  const { response, sitemap, omissions } = await fetchOpened(key);
  openLiveFile(workbench, liveFileIn(response), 'draft');
  if (sitemap)
    readListFiles(workbench, [new File([sitemap], `Sitemaps of ${new URL(response.url).host}`)]);
  const [first] = omissions;
  if (first === undefined) return;
  notify(workbench, {
    tone: 'warning',
    message: sentences(
      workbench.getState().notice?.message,
      say`Not all of its sitemaps could be read. Left out: ${first}`,
      omissions.length > 1 && `The command lists ${formatNumber(omissions.length - 1)} more.`,
    ),
  });
}

/** Opens a share link, or what the bookmarklet or the command sent. Returns whether it could. */
export async function openLink(workbench: Workbench, fragment: string): Promise<boolean> {
  try {
    if (fragment.startsWith(OPENED_FRAGMENT))
      await openFetched(workbench, fragment.slice(OPENED_FRAGMENT.length));
    else {
      const { kind, json } = await unpackLink(fragment);
      if (kind === 'site') await (await import('./open-visit.ts')).openVisit(workbench, json);
      else openShared(workbench, json);
    }
    return true;
  } catch (error) {
    fail(workbench, say`${explanationOf(error)} Your drafts are unchanged.`);
    return false;
  }
}
