import type { Message } from '../../core/base/text/message.ts';
import type { Workbench } from './workbench.ts';

export interface Notice {
  /** A `failure` is announced as an alert. */
  tone: 'info' | 'warning' | 'failure';
  message: Message;
  /** Offers to undo the last edit. The offer ends with the next one. */
  undoable?: boolean;
  action?: { label: string; run: () => void };
}

export function notify(workbench: Workbench, notice: Notice | null): void {
  workbench.setState({ notice });
}

export function inform(workbench: Workbench, message: Message): void {
  notify(workbench, { tone: 'info', message });
}

export function warn(workbench: Workbench, message: Message): void {
  notify(workbench, { tone: 'warning', message });
}

export function fail(workbench: Workbench, message: Message): void {
  notify(workbench, { tone: 'failure', message });
}

/** What is left of a notice once the text has changed again. */
export function outdated(notice: Notice | null): Notice | null {
  if (!notice?.undoable) return notice;
  return notice.tone === 'info' ? null : { ...notice, undoable: false };
}
