import type { ReactNode } from 'react';
import { SmallButton } from './buttons.tsx';

interface Props {
  label: string;
  /** Left out where the end is not known. */
  percent?: number;
  className?: string;
  onCancel: () => void;
  children: ReactNode;
}

export function ProgressRow({
  label,
  percent,
  className = '',
  onCancel,
  children,
}: Props): ReactNode {
  return (
    <div className={`row ${className}`}>
      <progress aria-label={label} max={100} value={percent} />
      <span>{children}</span>
      <SmallButton onClick={onCancel}>Cancel</SmallButton>
    </div>
  );
}

interface WaitingProps {
  words?: string;
  onCancel: () => void;
}

export function Waiting({ words = 'Fetching robots.txt…', onCancel }: WaitingProps): ReactNode {
  return (
    <ProgressRow className="site-progress" label="Checking the live site" onCancel={onCancel}>
      {words}
    </ProgressRow>
  );
}
