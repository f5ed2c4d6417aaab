import { Database } from './persistence/database.ts';
import { ListStore } from './persistence/list-store.ts';
import type { Clock } from './persistence/storage.ts';
import type { Services, Workbench } from './state/workbench.ts';
import { createWorkers } from './workers/client.ts';

/** Long enough for any browser to have started the download. */
const LINK_LIFETIME_MS = 60_000;

function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFETIME_MS);
}

const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** What a browser gives the workbench. */
export function browserServices(): Services {
  const channel = new BroadcastChannel('robots-workbench');
  return {
    clock: systemClock,
    workers: createWorkers(),
    device: { saveFile, copyText: (text) => navigator.clipboard.writeText(text) },
    storage: {
      database: new Database(systemClock),
      lists: new ListStore(systemClock),
      logs: new ListStore(systemClock, 'logs'),
      local: () => localStorage,
      session: () => sessionStorage,
      otherTabs: {
        tell: (id) => channel.postMessage(id),
        listen: (onSaved) =>
          channel.addEventListener('message', ({ data }: MessageEvent<string>) => onSaved(data)),
      },
    },
  };
}

/** Keeps a copy of the site for use offline. A new release takes over only when the user says so. */
export async function workOffline(workbench: Workbench): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  function apply(): void {
    // Another tab may have let the new release in already.
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  function offer(): void {
    if (registration.waiting && serviceWorker.controller)
      workbench.setState({ applyUpdate: apply });
  }
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);

  offer();
  watch();
  registration.addEventListener('updatefound', watch);
}
