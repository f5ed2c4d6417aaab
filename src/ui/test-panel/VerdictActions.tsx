import { lazy, type ReactNode } from 'react';
import { DialogButton } from '../common/DialogButton.tsx';

const UrlRuleDialog = lazy(() => import('../drafting/UrlRuleDialog.tsx'));

export function VerdictActions({ allowed }: { allowed: boolean }): ReactNode {
  return (
    <div className="row">
      <DialogButton className="small" dialog={UrlRuleDialog}>
        {allowed ? 'Block this URL' : 'Allow this URL'}
      </DialogButton>
    </div>
  );
}
