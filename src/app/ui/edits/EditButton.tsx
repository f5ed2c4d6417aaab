import type { ReactNode } from 'react';
import { openReview, takeAdvice } from '../../commands/edits.ts';
import type { Offer } from '../../state/state.ts';
import { useWorkbench } from '../hooks.ts';

interface Props extends Offer {
  className: string;
  disabled?: boolean;
  /** It says Review, and so always opens one. */
  isReview?: boolean;
  /** Its accessible name, where that is not its title. */
  label?: string;
  /** Where it shows less than its title. */
  children?: ReactNode;
}

export function EditButton({
  className,
  disabled,
  isReview,
  label,
  children,
  ...offer
}: Props): ReactNode {
  const workbench = useWorkbench();
  return (
    <button
      type="button"
      className={className}
      aria-label={label ?? offer.title}
      disabled={disabled}
      onClick={() => (isReview ? openReview(workbench, offer) : void takeAdvice(workbench, offer))}
    >
      {children ?? offer.title}
    </button>
  );
}
