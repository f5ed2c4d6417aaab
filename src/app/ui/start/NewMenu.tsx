import type { ReactNode } from 'react';
import { startEmpty } from '../../commands/drafts.ts';
import { Menu } from '../common/Menu.tsx';
import { useWorkbench } from '../hooks.ts';
import { LazyGuidedStart, LazySiteDialog, LazyTemplates } from './lazy-dialogs.ts';

export function NewMenu(): ReactNode {
  const workbench = useWorkbench();
  return (
    <Menu
      label="New"
      items={[
        { label: 'Guided start', hint: 'Answer a few questions', dialog: LazyGuidedStart },
        {
          label: 'Check my site',
          hint: 'Its robots.txt, sitemaps and pages',
          dialog: LazySiteDialog,
        },
        { label: 'Templates', hint: 'Common files and platform defaults', dialog: LazyTemplates },
        { label: 'Empty file', hint: 'To type or paste into', run: () => startEmpty(workbench) },
      ]}
    />
  );
}
