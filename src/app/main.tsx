import { createRoot } from 'react-dom/client';
import { OPENED_FRAGMENT } from '../core/evidence/site/opened-site.ts';
import { browserServices, workOffline } from './browser.ts';
import { followFiles } from './commands/file-sync.ts';
import { fail } from './state/notices.ts';
import { startSaving } from './state/saving.ts';
import { createWorkbench, type Workbench } from './state/workbench.ts';
import { App } from './ui/App.tsx';
import { surviveTranslation } from './ui/translation.ts';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/layout.css';

async function followLink(workbench: Workbench): Promise<void> {
  const { hash } = location;
  // Other fragments, such as #top, are no links of ours.
  if (!/^#(?:v|site)(?:\d|$)/.test(hash) && !hash.startsWith(OPENED_FRAGMENT)) return;
  const isOpened = await import('./commands/open-link.ts').then(
    ({ openLink }) => openLink(workbench, hash),
    () => fail(workbench, 'The link could not be opened. Reload the page to try again.'),
  );
  // Else a reload would open it again, over the changes made since.
  if (isOpened && location.hash === hash)
    history.replaceState(null, '', location.pathname + location.search);
}

async function start(workbench: Workbench): Promise<void> {
  const { writer } = workbench;
  await startSaving(workbench);
  followFiles(workbench);
  addEventListener('beforeunload', (event) => writer.secure() || event.preventDefault());
  addEventListener('pagehide', () => writer.secure());
  document.addEventListener('visibilitychange', () => writer.secure());

  // Before the first paint, so that no one takes another draft's verdict for the link's.
  let following = followLink(workbench);
  // In turn, so that a link that comes while another opens is not lost.
  addEventListener('hashchange', () => {
    following = following.then(() => followLink(workbench));
  });
  await following;
  surviveTranslation(document.body);
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <App workbench={workbench} />,
  );
  // Browsers allow it only over HTTPS or on the machine itself. The page works without it.
  if (import.meta.env.PROD) await workOffline(workbench).catch(() => undefined);
}

void start(createWorkbench(browserServices()));
