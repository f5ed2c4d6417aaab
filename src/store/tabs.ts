import { create } from 'zustand';

export type TabName = 'Changes';

export const useTab = create<{ tab: TabName }>(() => ({ tab: 'Changes' }));

export function showTab(tab: TabName): void {
  useTab.setState({ tab });
}
