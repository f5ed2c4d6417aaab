import type { ReactNode } from 'react';
import type { EditRequest } from '../../../core/advice/requests.ts';
import { editJob } from '../../state/jobs.ts';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob } from '../hooks.ts';
import PreviewDialog from './PreviewDialog.tsx';

interface Props extends DialogProps {
  title: string;
  request: EditRequest;
  /** The choices that make up the request. */
  children?: ReactNode;
}

/** Keeps the preview of a request in step with its choices and with the text. */
export default function EditDialog({ request, ...dialog }: Props): ReactNode {
  const { result, isStale, error } = useJob(editJob, request);
  return (
    <PreviewDialog {...dialog} outcome={error ? { refusal: error } : result} isStale={isStale} />
  );
}
