import type { ReactNode } from 'react';
import { undoEdit } from '../../commands/edits.ts';
import { notify } from '../../state/notices.ts';
import { CrossButton, SmallButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';

export function NoticeBar(): ReactNode {
  const workbench = useWorkbench();
  const notice = useSelector((state) => state.notice);
  const isFailure = notice?.tone === 'failure';
  const action = notice?.undoable
    ? { label: 'Undo', run: () => undoEdit(workbench) }
    : notice?.action;
  return (
    <section className="notice-area" aria-label="Messages" aria-live="polite">
      {notice && (
        <div className={`notice ${notice.tone}`}>
          {notice.tone !== 'info' && <Icon name="warning" />}
          <p key={notice.tone} role={isFailure ? 'alert' : undefined}>
            <Prose text={notice.message} links={!isFailure} />
          </p>
          {action && (
            <SmallButton
              onClick={() => {
                notify(workbench, null);
                action.run();
              }}
            >
              {action.label}
            </SmallButton>
          )}
          <CrossButton
            className="push-right"
            label="Dismiss"
            onClick={() => notify(workbench, null)}
          />
        </div>
      )}
    </section>
  );
}
