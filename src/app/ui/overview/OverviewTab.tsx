import { lazy, Suspense, type ReactNode } from 'react';
import { lacksSiteFile } from '../../state/snapshot.ts';
import { useSelector } from '../hooks.ts';
import { Problems } from '../problems/Problems.tsx';
import { AccessTable } from './AccessTable.tsx';
import { MapInvitation } from './MapInvitation.tsx';
import './overview.css';

const SiteMap = lazy(() => import('./SiteMap.tsx'));

export default function OverviewTab(): ReactNode {
  const hasUrls = useSelector(({ list }) => Boolean(list.loaded?.contents.size));
  const isFileMissing = useSelector(lacksSiteFile);
  return (
    <>
      <Problems />
      {!isFileMissing && <AccessTable />}
      <Suspense>{hasUrls ? <SiteMap /> : <MapInvitation />}</Suspense>
    </>
  );
}
