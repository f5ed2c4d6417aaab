import type { ReactNode } from 'react';

interface Props {
  words?: string;
  onCancel: () => void;
}

export function Waiting({ words = 'Fetching robots.txt…', onCancel }: Props): ReactNode {
  return (
    <div className="row site-progress">
      <progress aria-label="Checking the live site" />
      <span>{words}</span>
      <button type="button" className="small push-right" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
