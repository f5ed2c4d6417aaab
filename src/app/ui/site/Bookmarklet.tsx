import type { ReactNode } from 'react';
import { bookmarkletFor } from '../../fetch/bookmarklet.ts';
import { pageAddress } from '../common/page-address.ts';

export function Bookmarklet(): ReactNode {
  return (
    <p>
      Or use the bookmarklet, which checks sitemaps and pages too. Drag{' '}
      {/* React refuses to set a javascript: address. */}
      <a
        ref={(link) => link?.setAttribute('href', bookmarkletFor(pageAddress()))}
        onClick={(event) => event.preventDefault()}
      >
        Test in Robots Workbench
      </a>{' '}
      to your bookmarks bar, then click it on your site.
    </p>
  );
}
