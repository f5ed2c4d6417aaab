import type { ReactNode } from 'react';
import { isElsewhere } from '../../../core/formats/site.ts';
import { useSelector, useSite } from '../hooks.ts';
import { Elsewhere } from '../site/Elsewhere.tsx';

/** A list that mixes hosts has a table of them. This is for one that is wholly on another. */
export function ListElsewhere(): ReactNode {
  const [host, another] = useSelector(({ list }) => list.loaded?.contents.hosts) ?? [];
  const site = useSite();
  if (!host || another || !isElsewhere(host, site)) return null;
  return <Elsewhere what="Your URL list" other={host} />;
}
