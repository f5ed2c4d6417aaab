import { lazy, type ReactNode } from 'react';
import { keepVerdictAsCheck } from '../../commands/checks.ts';
import { LinkButton, SmallButton } from '../common/buttons.tsx';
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
      <LinkButton aria-expanded={showsWhy} onClick={onWhy}>
        Why?
      </LinkButton>
      <DialogButton className="small" dialog={UrlRuleDialog}>
        {allowed ? 'Block this URL' : 'Allow this URL'}
      </DialogButton>
      <SmallButton onClick={() => keepVerdictAsCheck(workbench)}>Save as a check</SmallButton>
    </div>
  );
}
