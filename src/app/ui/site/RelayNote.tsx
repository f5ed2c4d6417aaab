import type { ReactNode } from 'react';
import { fetchingServer } from '../../fetch/server.ts';

export function RelayNote(): ReactNode {
  return (
    fetchingServer() === 'relay' && (
      <p className="fine-print">
        The address goes to this page’s relay, which fetches the site and stores nothing.
      </p>
    )
  );
}
