import type { ReactNode } from 'react';
import { takeAdvice } from '../../commands/edits.ts';
import type { Offer } from '../../state/state.ts';
import { useWorkbench } from '../hooks.ts';

interface Props extends Offer {
  className: string;
  disabled?: boolean;
  /** Its accessible name, where that is not its title. */
  label?: string;
  /** Where it shows less than its title. */
  children?: ReactNode;
}

export function EditButton({ className, disabled, label, children, ...offer }: Props): ReactNode {
  const workbench = useWorkbench();
  return (
    <button
      type="button"
      className={className}
      aria-label={label ?? offer.title}
      disabled={disabled}
      onClick={() => void takeAdvice(workbench, offer)}
    >
      {children ?? offer.title}
    </button>
  );
}
