import { useEffect, useState, type ReactNode } from 'react';
import { undoEdit } from '../../commands/edits.ts';
import { notify, type Notice } from '../../state/notices.ts';
import { CrossButton, SmallButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';

/** A failure stays, since the user may not have been looking. */
function secondsFor({ tone, action, undoable }: Notice): number | null {
  if (tone === 'failure') return null;
  return tone === 'warning' ? 25 : (action ?? undoable) ? 12 : 6;
}

export function NoticeBar(): ReactNode {
  const workbench = useWorkbench();
  const notice = useSelector((state) => state.notice);
  // It waits while it is being read or used.
  const [held, setHeld] = useState<Notice | null>(null);
  useEffect(() => {
    const seconds = notice && notice !== held && secondsFor(notice);
    if (!seconds) return;
    const timer = setTimeout(
      () => workbench.getState().notice === notice && notify(workbench, null),
      seconds * 1000,
    );
    return () => clearTimeout(timer);
  }, [workbench, notice, held]);
  const isFailure = notice?.tone === 'failure';
  const action = notice?.undoable
    ? { label: 'Undo', run: () => undoEdit(workbench) }
    : notice?.action;
  return (
    <section className="notice-area" aria-label="Messages" aria-live="polite">
      {notice && (
        <div
          className={`notice ${notice.tone}`}
          onPointerMove={() => setHeld(notice)}
          onPointerLeave={() => setHeld(null)}
          onFocus={() => setHeld(notice)}
          onBlur={() => setHeld(null)}
        >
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
