import { useState, type ReactNode } from 'react';
import { takeFiles } from '../../commands/drop.ts';
import { isExample } from '../../state/example.ts';
import { FileButton, LinkButton } from '../common/buttons.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { useDialog } from '../common/use-dialog.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { useSiteCheck } from '../site/use-site-check.tsx';
import { LazyGuidedStart } from './lazy-dialogs.ts';

/** Its dialogs outlast it, since they replace the example. */
export function ExampleBanner(): ReactNode {
  const isShown = useSelector(({ draft }) => isExample(draft));
  const workbench = useWorkbench();
  const [site, setSite] = useState('');
  const [open, dialog] = useDialog();
  const checker = useSiteCheck();
  return (
    <>
      {isShown && (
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
          {checker.isWaiting ? (
            <Waiting onCancel={checker.cancel} />
          ) : (
            <p>
              Or <LinkButton onClick={() => open(LazyGuidedStart)}>create a new file</LinkButton>,
              or paste yours over this example.
            </p>
          )}
          <p>
            Does Search Console say “Blocked by robots.txt”?{' '}
            <FileButton
              className="link"
              multiple
              onFiles={(files) => takeFiles(workbench, files, 'list')}
            >
              Add its export
            </FileButton>
          </p>
        </div>
      )}
      {dialog}
      {checker.dialog}
    </>
  );
}
