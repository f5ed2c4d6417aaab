import { lazy, Suspense, useId, type ComponentType, type ReactNode } from 'react';
import { takeFiles } from '../../commands/drop.ts';
import { scrollToDecidingLine, showEditor, showTab } from '../../commands/view.ts';
import type { State, TabName } from '../../state/state.ts';
import { Guard } from '../common/alerts.tsx';
import { Icon } from '../common/Icon.tsx';
import { useIsPhone, useSelector, useWorkbench } from '../hooks.ts';
import { useFileDrop } from '../page-input.ts';
import { ChangesBadge, ChecksBadge, ProblemsBadge } from './Badges.tsx';
import { Tab, TabList } from './Tabs.tsx';
import './tools.css';

const TABS: { name: TabName; label: string; Panel: ComponentType; Badge?: ComponentType }[] = [
  {
    name: 'overview',
    label: 'Overview',
    Panel: lazy(() => import('../overview/OverviewTab.tsx')),
    Badge: ProblemsBadge,
  },
  { name: 'crawlers', label: 'Crawlers', Panel: lazy(() => import('../crawlers/CrawlersTab.tsx')) },
  { name: 'urlList', label: 'URL list', Panel: lazy(() => import('../url-list/UrlListTab.tsx')) },
  { name: 'logs', label: 'Logs', Panel: lazy(() => import('../logs/LogsTab.tsx')) },
  {
    name: 'checks',
    label: 'Checks',
    Panel: lazy(() => import('../checks/ChecksTab.tsx')),
    Badge: ChecksBadge,
  },
  {
    name: 'changes',
    label: 'Changes',
    Panel: lazy(() => import('../changes/ChangesTab.tsx')),
    Badge: ChangesBadge,
  },
];

/** On a phone the editor takes its turn among the tools. */
const EDITOR_TAB = 'editor';

function hasTableToWiden(state: State): boolean {
  if (state.tab === 'urlList') return state.list.loaded !== null;
  if (state.tab === 'logs') return state.logs.loaded !== null;
  return state.tab === 'changes' && state.draft.text !== state.draft.baseline.text;
}

function WideButton(): ReactNode {
  const workbench = useWorkbench();
  const isWide = useSelector((state) => state.isWide);
  const hasTable = useSelector(hasTableToWiden);
  // While it is on, it stays on every tab as the way back to the editor.
  if (!hasTable && !isWide) return null;
  return (
    <button
      type="button"
      className="bare wide-button muted"
      aria-pressed={isWide}
      onClick={() => workbench.setState({ isWide: !isWide })}
    >
      <Icon name="widen" /> Wide
    </button>
  );
}

export function Tools(): ReactNode {
  const workbench = useWorkbench();
  const isPhone = useIsPhone();
  const current = useSelector(({ tab, pane }) => (isPhone && pane === 'editor' ? EDITOR_TAB : tab));
  const tab = TABS.find(({ name }) => name === current);
  function showFile(): void {
    showEditor(workbench);
    scrollToDecidingLine(workbench, 'centreOn');
  }
  const listTarget = useFileDrop((files) => takeFiles(workbench, files, 'list'));
  const id = useId();
  return (
    <section className="tools" aria-label="Tools" {...(current === 'urlList' && listTarget)}>
      <div className="tab-bar">
        <TabList label="Tools">
          {isPhone && (
            <Tab
              isSelected={current === EDITOR_TAB}
              onSelect={showFile}
              aria-controls="editor-pane"
            >
              <Icon name="file" />
              File
            </Tab>
          )}
          {TABS.map(({ name, label, Badge }) => (
            <Tab
              key={name}
              isSelected={current === name}
              onSelect={() => showTab(workbench, name)}
              id={`${id}tab-${name}`}
              aria-label={label}
              aria-controls={id}
              aria-describedby={`${id}badge-${name}`}
            >
              {isPhone && <Icon name={name} />}
              {label} <span id={`${id}badge-${name}`}>{Badge && <Badge />}</span>
            </Tab>
          ))}
        </TabList>
        {!isPhone && <WideButton />}
      </div>
      {tab && (
        <div
          key={current}
          role="tabpanel"
          tabIndex={0}
          id={id}
          aria-labelledby={`${id}tab-${current}`}
          className="stack"
          data-tab={current}
        >
          <Guard>
            <Suspense fallback={<p className="muted">Loading…</p>}>
              <tab.Panel />
            </Suspense>
          </Guard>
        </div>
      )}
    </section>
  );
}
