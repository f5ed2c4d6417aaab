import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { UnreachableSite } from '../../../core/evidence/site/fetch-robots.ts';
import { takeFiles } from '../../commands/drop.ts';
import { isExample } from '../../state/example.ts';
import { Guard } from '../common/alerts.tsx';
import { FileButton, LinkButton } from '../common/buttons.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { useDialog } from '../common/use-dialog.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { RelayNote } from '../site/RelayNote.tsx';
import { useSiteCheck } from '../site/use-site-check.tsx';
import { LazyGuidedStart } from './lazy-dialogs.ts';

const PasteSteps = lazy(() => import('./PasteSteps.tsx'));

/** Its dialogs outlast it, since they replace the example. */
export function ExampleBanner(): ReactNode {
  const isShown = useSelector(({ draft }) => isExample(draft));
  const workbench = useWorkbench();
  const [site, setSite] = useState('');
  const [open, dialog] = useDialog();
  const [error, setError] = useState<UnreachableSite>();
  const checker = useSiteCheck(setError);
  return (
    <>
      {isShown && error && (
        <div className="example-banner stack">
          <Guard>
            <Suspense>
              <PasteSteps error={error} onBack={() => setError(undefined)} />
            </Suspense>
          </Guard>
        </div>
      )}
      {isShown && !error && (
        <div className="example-banner stack">
          <div>
            <h2>Test your robots.txt before you upload it</h2>
            <p className="muted">It tells search engines and AI bots what they may crawl.</p>
          </div>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (site.trim() === '') checker.ask();
              else checker.check(site.trim());
            }}
          >
            <input
              aria-label="Your site"
              placeholder="yoursite.com"
              inputMode="url"
              autoCapitalize="none"
              spellCheck={false}
              value={site}
              onChange={({ target }) => setSite(target.value)}
            />
            <button className="primary">Check my site</button>
          </form>
          <RelayNote />
          {checker.isWaiting ? (
            <Waiting onCancel={checker.cancel} />
          ) : (
            <p>
              Or <LinkButton onClick={() => open(LazyGuidedStart)}>create a new file</LinkButton>,
              or paste yours over this example.
            </p>
          )}
          <p>
            Search Console says “Blocked by robots.txt”? Export that reason’s pages, and{' '}
            <FileButton
              className="link"
              multiple
              onFiles={(files) => takeFiles(workbench, files, 'list')}
            >
              add the export
            </FileButton>
            .
          </p>
        </div>
      )}
      {dialog}
      {checker.dialog}
    </>
  );
}
