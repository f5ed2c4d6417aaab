import { useState, type ReactNode } from 'react';
import { STATUS_MEANINGS } from '../../../core/formats/site-response.ts';
import { openLiveFile, type Use } from '../../commands/live-file.ts';
import { likelySite } from '../../state/site.ts';
import { Choices } from '../common/Choices.tsx';
import { Definitions } from '../common/Definitions.tsx';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { Bookmarklet } from './Bookmarklet.tsx';
import { LiveFileForm } from './LiveFileForm.tsx';
import { shellWord } from './shell-word.ts';

const USES: { value: Use; label: string }[] = [
  { value: 'draft', label: 'A new draft' },
  { value: 'baseline', label: 'The live file to compare my draft with' },
];

/** With `otherSite`, that site's file joins the drafts, and the open one stays open. */
export default function SiteDialog({
  site,
  otherSite,
  onClose,
}: DialogProps & { site?: string; otherSite?: string }): ReactNode {
  const workbench = useWorkbench();
  const [use, setUse] = useState<Use>(otherSite ? 'other-draft' : 'draft');
  return (
    <Dialog title="Load from a site" onClose={onClose}>
      <LiveFileForm
        address={site ?? otherSite ?? likelySite(workbench.getState())}
        startsAtOnce={Boolean(site)}
        verb="Load"
        commandFor={(origin) => [
          'Or run this command, which brings the file and its sitemaps:',
          `robots-workbench open ${shellWord(origin)}`,
        ]}
        onFile={(file) => {
          if (!file) return;
          openLiveFile(workbench, file, use);
          onClose();
        }}
      >
        {!otherSite && site === undefined && (
          <Choices
            legend="Use its robots.txt as"
            inline
            options={USES}
            value={use}
            onChange={setUse}
          />
        )}
      </LiveFileForm>
      <Bookmarklet />
      <details>
        <summary>What the file’s HTTP status means to crawlers</summary>
        <Definitions entries={Object.entries(STATUS_MEANINGS)} />
      </details>
    </Dialog>
  );
}
