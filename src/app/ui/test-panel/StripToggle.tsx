import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { clip } from '../../../core/base/text/words.ts';
import { scrollToDecidingLine } from '../../commands/view.ts';
import { Icon } from '../common/Icon.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';

interface Props {
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

/** On a phone the test panel is a strip with the verdict. This says what was tested, and opens the rest. */
export function StripToggle({ isOpen, onToggle }: Props): ReactNode {
  const workbench = useWorkbench();
  const agent = useSelector(({ draft }) => draft.agent);
  const url = useSelector(({ draft }) => draft.url);
  function toggle(): void {
    flushSync(() => onToggle(!isOpen));
    if (!isOpen) scrollToDecidingLine(workbench, 'scrollTo');
  }
  return (
    <button
      type="button"
      className="strip-toggle"
      aria-label="Test a URL"
      aria-expanded={isOpen}
      onClick={toggle}
    >
      <span className="tested">
        <span className="has-caution warning-text">
          <Icon name="warning" /> See the note.{' '}
        </span>
        <span translate="no">
          {clip(agent, 24)} · <code translate="no">{clip(url, 200)}</code>
        </span>
      </span>
      <Icon name="chevron" />
    </button>
  );
}
