import type { ReactNode } from 'react';

/** A heading of `false` is for a column that is left out. */
export function TableHead({ headings }: { headings: (string | false)[] }): ReactNode {
  return (
    <thead>
      <tr>{headings.map((heading) => heading && <th key={heading}>{heading}</th>)}</tr>
    </thead>
  );
}
