import type { ReactNode } from 'react';
import { useFileDrop } from './common/use-file-drop.ts';
import { EditorPane } from './editor-pane/EditorPane.tsx';
import { Header } from './header/Header.tsx';
import { NoticeBar } from './header/NoticeBar.tsx';
import { openFiles } from './header/open-file.ts';
import { Split } from './Split.tsx';
import { TestPanel } from './test-panel/TestPanel.tsx';
import { Tools } from './tools/Tools.tsx';
import { dropListFiles, isListFile } from './url-list/drop.ts';

export function App(): ReactNode {
  const dropTarget = useFileDrop((files) =>
    files.every(isListFile) ? dropListFiles(files) : void openFiles(files),
  );
  return (
    <div className="app" {...dropTarget}>
      <Header />
      <NoticeBar />
      <Split
        left={<EditorPane />}
        right={
          <>
            <TestPanel />
            <Tools />
          </>
        }
      />
    </div>
  );
}
