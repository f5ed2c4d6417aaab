import { isChallenge } from '../../core/evidence/site/answers.ts';
import { readVisit } from '../fetch/bookmarklet.ts';
import { connectToSite } from '../fetch/site-window.ts';
import type { Workbench } from '../state/workbench.ts';
import { checkMySite } from './check-site.ts';
import { editFiles } from './file-sync.ts';
import { markCheck, takeResponse } from './live-file.ts';
import { askAbout, showTab } from './view.ts';

/**
 * Opens what the bookmarklet sent. The rest of the site is fetched only by the site's own tab, where the
 * user clicked it, so that a link alone starts no request.
 */
export async function openVisit(workbench: Workbench, json: string): Promise<void> {
  const { page, assets, ...sent } = readVisit(json);
  const body = new TextEncoder().encode(sent.text);
  const response = { ...sent, isChallenge: isChallenge({ ...sent, headers: {}, body }) };
  const { origin, host } = new URL(response.url);
  // A tab speaks for its own site alone.
  const fetcher = new URL(page).origin === origin && (await connectToSite(origin));
  const started =
    fetcher &&
    (await checkMySite(workbench, origin, { page, route: { fetcher } }).catch(() => null));
  if (!started) {
    const isUnverified =
      !fetcher && URL.parse(globalThis.document?.referrer ?? '')?.origin !== origin;
    takeResponse(workbench, response, { page, isUnverified });
    markCheck(workbench, workbench.getState().draft.id, 'cut-off');
    showTab(workbench, 'urlList');
  }
  askAbout(workbench, { url: page });
  const file = new File([[page, ...assets].join('\n')], `Files of ${host}`);
  void editFiles(workbench, 'list', workbench.getState().draft.id, {
    added: [file],
    replacesByName: true,
  });
}
