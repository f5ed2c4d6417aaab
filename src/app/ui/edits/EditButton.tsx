import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { EditRequest } from '../../../core/advice/requests.ts';
import { editAtOnce } from '../../commands/edits.ts';
import { useWorkbench } from '../hooks.ts';

const EditDialog = lazy(() => import('./EditDialog.tsx'));

interface Props {
  className: string;
  /** The button's full name, and the title of its dialog. */
  title: string;
  request: EditRequest;
  children: ReactNode;
}

/** Makes an edit in one click, unless it would do more than was asked: then it shows that first. */
export function EditButton({ className, title, request, children }: Props): ReactNode {
  const workbench = useWorkbench();
  const [pending, setPending] = useState<EditRequest | null>(null);

  async function start(): Promise<void> {
    if (!(await editAtOnce(workbench, request))) setPending(request);
  }

  return (
    <>
      <button type="button" className={className} aria-label={title} onClick={() => void start()}>
        {children}
      </button>
      {pending && (
        <Suspense>
          <EditDialog title={title} request={pending} onClose={() => setPending(null)} />
        </Suspense>
      )}
    </>
  );
}
