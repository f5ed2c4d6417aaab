import { Suspense, useState, type ComponentProps, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { fail } from '../../store/notices.ts';

export interface DialogProps {
  onClose: () => void;
}

interface Props extends ComponentProps<'button'> {
  /** May be lazy, so that its code loads on first use. */
  dialog: ComponentType<DialogProps>;
}

export function DialogButton({ dialog: Content, ...button }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" {...button} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <ErrorBoundary
          fallback={null}
          onError={() => {
            setIsOpen(false);
            fail(
              'That window stopped working. Your draft is unchanged. Reload the page to try again.',
            );
          }}
        >
          <Suspense>
            <Content onClose={() => setIsOpen(false)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
