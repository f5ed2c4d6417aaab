import type { ComponentProps, ReactNode } from 'react';
import { useDialog, type DialogContent } from './use-dialog.tsx';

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
