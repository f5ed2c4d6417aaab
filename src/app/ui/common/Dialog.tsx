import { useCallback, useId, type ReactNode } from 'react';
import { CrossButton } from './buttons.tsx';
import './dialog.css';

interface Props {
  title: string;
  wide?: boolean;
  /** The buttons along the bottom. */
  actions?: ReactNode;
  /** Adds Cancel and the main button, which is off while `run` is null. Enter in a box runs it too, unless it is risky. */
  confirm?: { label: string; isRisky?: boolean; run: (() => void) | null };
  children: ReactNode;
  onClose: () => void;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, wide, actions, confirm, children, onClose }: Props): ReactNode {
  const titleId = useId();
  const show = useCallback((dialog: HTMLDialogElement) => {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    // Closing, unlike removal, hands the focus back to where it came from.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={show}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onCancel={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div className="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <CrossButton label="Close" onClick={onClose} />
      </div>
      <div
        className="dialog-body stack"
        tabIndex={0}
        onKeyDown={(event) => {
          const isEnterInBox = event.key === 'Enter' && event.target instanceof HTMLInputElement;
          if (!isEnterInBox || event.defaultPrevented || !confirm) return;
          // Else the same key press would reach the button that gets the focus back.
          event.preventDefault();
          if (!confirm.isRisky) confirm.run?.();
        }}
      >
        {children}
      </div>
      {(actions ?? confirm) && (
        <div className="dialog-actions row">
          {actions}
          {confirm && (
            <>
              <button type="button" onClick={onClose}>
                Cancel
              </button>
              <button
                type="button"
                className={confirm.isRisky ? 'danger' : 'primary'}
                disabled={!confirm.run}
                onClick={() => confirm.run?.()}
              >
                {confirm.label}
              </button>
            </>
          )}
        </div>
      )}
    </dialog>
  );
}
