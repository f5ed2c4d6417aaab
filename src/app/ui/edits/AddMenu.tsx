import { lazy, type ReactNode } from 'react';
import { Menu, type MenuItem } from '../common/Menu.tsx';

const AiPolicyDialog = lazy(() => import('./AiPolicyDialog.tsx'));
const SettingDialog = lazy(() => import('./SettingDialog.tsx'));

const ITEMS: MenuItem[] = [
  {
    label: 'AI policy',
    hint: 'AI training, AI search and AI assistants',
    dialog: AiPolicyDialog,
  },
  { label: 'A sitemap or delay', hint: 'A Sitemap or Crawl-delay line', dialog: SettingDialog },
];

export function AddMenu(): ReactNode {
  return <Menu label="Add" className="small" items={ITEMS} />;
}
