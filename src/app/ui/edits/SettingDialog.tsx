import { useState, type ReactNode } from 'react';
import { originOf } from '../../../core/robots/match/site.ts';
import { likelySite } from '../../state/snapshot.ts';
import type { State } from '../../state/state.ts';
import { CrawlerPicker } from '../common/CrawlerPicker.tsx';
import { Choices, TextField } from '../common/fields.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import ReviewDialog from './ReviewDialog.tsx';

type Kind = 'sitemap' | 'crawl-delay';

const KINDS: { value: Kind; label: string }[] = [
  { value: 'sitemap', label: 'A sitemap' },
  { value: 'crawl-delay', label: 'A crawl delay' },
];

function likelySitemap(state: State): string {
  const site = state.draft.site ?? likelySite(state);
  return site && `${originOf(site)}/sitemap.xml`;
}

export default function SettingDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [kind, setKind] = useState<Kind>('sitemap');
  const [url, setUrl] = useState(() => likelySitemap(workbench.getState()));
  const [agent, setAgent] = useState('');
  const [seconds, setSeconds] = useState('5');
  return (
    <ReviewDialog title="Add to the file" request={{ kind, url, agent, seconds }} onClose={onClose}>
      <Choices legend="What" inline options={KINDS} value={kind} onChange={setKind} />
      {kind === 'sitemap' && (
        <TextField
          label="The sitemap’s address"
          className="mono"
          inputMode="url"
          value={url}
          onChange={setUrl}
        />
      )}
      {kind === 'crawl-delay' && (
        <div className="stack">
          <TextField
            label="Seconds between requests"
            inputMode="decimal"
            value={seconds}
            onChange={setSeconds}
          />
          <CrawlerPicker
            label="For one crawler (optional)"
            multiple
            placeholder="Everyone under *"
            value={agent}
            onChange={setAgent}
          />
        </div>
      )}
    </ReviewDialog>
  );
}
