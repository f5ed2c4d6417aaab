import { useState, type ReactNode } from 'react';
import { count, formatNumber } from '../../../core/base/text/words.ts';
import { MAX_CHECKS } from '../../../core/effects/checks.ts';
import { nameOf } from '../../../core/robots/crawlers/catalogue.ts';
import { keepRowsAsChecks, type Expectation } from '../../commands/checks.ts';
import { exportRows } from '../../commands/url-list.ts';
import type { ListView } from '../../state/list-jobs.ts';
import { SmallButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Choices } from '../common/fields.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useWorkbench } from '../hooks.ts';

const EXPECTATIONS: { value: Expectation; label: string }[] = [
  { value: 'current', label: 'Stay as it is now' },
  { value: 'allowed', label: 'Be allowed' },
  { value: 'blocked', label: 'Be blocked' },
];

function KeepDialog({ view, onClose }: { view: ListView; onClose: () => void }): ReactNode {
  const workbench = useWorkbench();
  const [expect, setExpect] = useState<Expectation>('current');
  const agent = nameOf(view.crawler);

  function keep(): void {
    onClose();
    void keepRowsAsChecks(workbench, view, expect);
  }

  const isTooMany = view.shownOwn > MAX_CHECKS;
  const run = isTooMany || view.shownOwn === 0 ? null : keep;
  return (
    <Dialog
      title={`Keep ${count(view.shownOwn, 'URL')} as checks`}
      onClose={onClose}
      confirm={{ label: 'Add the checks', run }}
    >
      {view.shown > view.shownOwn && (
        <p>
          This leaves out {count(view.shown - view.shownOwn, 'URL')} on other hosts, because a check
          belongs to its own host’s draft.
        </p>
      )}
      {isTooMany ? (
        <p>
          A draft holds up to {formatNumber(MAX_CHECKS)} checks. Filter or search the list first.
        </p>
      ) : (
        <Choices
          legend={`For ${view.forOthers > 0 ? 'the crawler that fetches it' : agent}, each ${view.loaded.contents.hosts.length > 1 ? `on ${view.drafts.host} ` : ''}must`}
          options={EXPECTATIONS}
          value={expect}
          onChange={setExpect}
        />
      )}
    </Dialog>
  );
}

export function ListActions({ view, isStale }: { view: ListView; isStale: boolean }): ReactNode {
  const workbench = useWorkbench();
  const [isKeeping, setIsKeeping] = useState(false);
  const [isExporting, setIsExporting] = useState(false);

  async function save(): Promise<void> {
    setIsExporting(true);
    await exportRows(workbench, view);
    setIsExporting(false);
  }

  const isOff = isStale || view.shown === 0;
  return (
    <div className="row">
      <span className="muted">{count(view.shown, 'row')}</span>
      <EditButton
        className="link push-right"
        disabled={isStale}
        isReview
        title="Find rules that match no URL"
        reason="Your list may lack the URLs that a rule is for, so remove only those that you know are unneeded."
        request={{ kind: 'unmatched-rules' }}
      />
      <SmallButton disabled={isOff} onClick={() => setIsKeeping(true)}>
        Keep these as checks
      </SmallButton>
      <SmallButton disabled={isOff || isExporting} onClick={() => void save()}>
        {isExporting ? 'Exporting…' : 'Export CSV'}
      </SmallButton>
      {isKeeping && <KeepDialog view={view} onClose={() => setIsKeeping(false)} />}
    </div>
  );
}
