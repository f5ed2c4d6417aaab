import { lazy, type ReactNode } from 'react';
import { keepVerdictAsCheck } from '../../commands/checks.ts';
import { DialogButton } from '../common/DialogButton.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';

const UrlRuleDialog = lazy(() => import('../edits/UrlRuleDialog.tsx'));

interface Props {
  showsWhy: boolean;
  onWhy: () => void;
}

export function VerdictActions({ showsWhy, onWhy }: Props): ReactNode {
  const workbench = useWorkbench();
  const allowed = useSelector(({ answer }) =>
    answer.kind === 'judged' ? answer.explanation.verdict.allowed : null,
  );
  if (allowed === null) return null;
  return (
    <div className="verdict-actions">
      <button type="button" className="link" aria-expanded={showsWhy} onClick={onWhy}>
        Why?
      </button>
      <DialogButton className="small" dialog={UrlRuleDialog}>
        {allowed ? 'Block this URL' : 'Allow this URL'}
      </DialogButton>
      <button type="button" className="small" onClick={() => keepVerdictAsCheck(workbench)}>
        Save as a check
      </button>
    </div>
  );
}
