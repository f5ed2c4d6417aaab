import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { SmallButton } from './buttons.tsx';

/** Keeps a crash, or code that fails to load, from taking the rest of the page with it. */
export function Guard({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary
      fallbackRender={({ resetErrorBoundary }) => (
        <p className="failure-box" role="alert">
          This part of the page stopped working. You can still edit and download your file.{' '}
          <SmallButton onClick={() => resetErrorBoundary()}>Try again</SmallButton>{' '}
          <SmallButton onClick={() => location.reload()}>Reload</SmallButton>
        </p>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
