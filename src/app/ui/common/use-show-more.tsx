import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../../core/base/text/words.ts';
import { LinkButton } from './buttons.tsx';

/** The first items of a long list, and the button that shows more of them. */
export function useShowMore<Item>(
  items: readonly Item[],
  first: number,
  step = 100,
): [Item[], ReactNode] {
  const [limit, setLimit] = useState(first);
  const button = items.length > limit && (
    <LinkButton data-repeatable onClick={() => setLimit(limit + step)}>
      Show more ({formatNumber(items.length - limit)} left)
    </LinkButton>
  );
  return [items.slice(0, limit), button];
}
