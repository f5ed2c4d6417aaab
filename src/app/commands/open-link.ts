import { InputError } from '../../core/base/input-error.ts';
import { code, explanationOf, say } from '../../core/base/text/message.ts';
import { readCase } from '../../core/documents/stored/case-file.ts';
import { unpackLink } from '../../core/documents/stored/link.ts';
import { handOverPaths, OPENED_FRAGMENT } from '../../core/evidence/site/opened-site.ts';
import { siteCheckName } from '../../core/evidence/site/site-check.ts';
import { siteThatAnswered, type SiteResponse } from '../../core/evidence/site/site-response.ts';
import { fail, inform } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { startFromCase } from './drafts.ts';
import { editFiles } from './file-sync.ts';
import { markCheck, takeResponse } from './live-file.ts';

async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => null);
  if (response?.ok) return response;
  throw new InputError(
    say`This address works only while its ${code('robots-workbench open')} runs. Run that again.`,
  );
}

/** What the `open` command fetched, from the server that it started. */
export async function fetchOpened(key: string): Promise<{ robots: SiteResponse; check: Blob }> {
  const paths = handOverPaths(encodeURIComponent(key));
  const robots = (await (await fetchOwn(paths.robots)).json()) as SiteResponse;
  return { robots, check: await (await fetchOwn(paths.check)).blob() };
}

function openShared(workbench: Workbench, json: string): void {
  const shared = readCase('This link', json);
  startFromCase(workbench, {
    ...shared,
    name: `${shared.name.replace(/ \(shared\).*/, '')} (shared)`,
  });
  inform(workbench, 'The link opened as a new draft. Your other drafts are as they were.');
}

async function openFetched(workbench: Workbench, key: string): Promise<void> {
  const { robots, check } = await fetchOpened(key);
  const origin = siteThatAnswered(robots);
  takeResponse(workbench, robots, { page: `${origin}/` });
  const added = [new File([check], siteCheckName(origin))];
  const { id } = workbench.getState().draft;
  markCheck(workbench, id, undefined);
  void editFiles(workbench, 'list', id, { added });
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
