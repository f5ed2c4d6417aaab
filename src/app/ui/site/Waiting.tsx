import type { ReactNode } from 'react';
import { ProgressRow } from '../common/ProgressRow.tsx';

interface Props {
  words?: string;
  onCancel: () => void;
}

export function Waiting({ words = 'Fetching robots.txt…', onCancel }: Props): ReactNode {
  return (
    <ProgressRow className="site-progress" label="Checking the live site" onCancel={onCancel}>
      {words}
    </ProgressRow>
  );
}
