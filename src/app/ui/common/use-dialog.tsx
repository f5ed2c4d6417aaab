import {
  startTransition,
  Suspense,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactNode,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { fail } from '../../state/notices.ts';
import { useWorkbench } from '../hooks.ts';

export interface DialogProps {
  onClose: () => void;
}

/** May be lazy, so that its code loads on first use. */
export type DialogContent = ComponentType<DialogProps>;

/** The function that opens a dialog, and what to render for it. */
export function useDialog(): [open: (dialog: DialogContent) => void, shown: ReactNode] {
  const workbench = useWorkbench();
  const [{ Content }, setOpen] = useState<{ Content?: DialogContent }>({});
  const close = (): void => setOpen({});

  function open(dialog: DialogContent): void {
    // Code that is already here opens within the click, so that the next key reaches the dialog.
    if (typeof dialog === 'function') setOpen({ Content: dialog });
    // Lazy code opens as a transition, since React holds back what replaces a fallback for 300 ms.
    else startTransition(() => setOpen({ Content: dialog }));
  }

  function giveUp(): void {
    close();
    fail(
      workbench,
      'That window stopped working. Your draft is unchanged. Reload the page to try again.',
    );
  }

  return [
    open,
    <Suspense>
      {Content && (
        <ErrorBoundary fallback={null} onError={giveUp}>
          <Content onClose={close} />
        </ErrorBoundary>
      )}
    </Suspense>,
  ];
}

interface Props extends ComponentProps<'button'> {
  dialog: DialogContent;
}

export function DialogButton({ dialog, ...button }: Props): ReactNode {
  const [open, shown] = useDialog();
  return (
    <>
      <button type="button" aria-haspopup="dialog" {...button} onClick={() => open(dialog)} />
      {shown}
    </>
  );
}
