import type { EditorView } from '@codemirror/view';
import { plainText } from '../../core/base/text/message.ts';
import type { Mark } from '../../core/problems/result.ts';
import { messageDom } from './message-dom.ts';

export type Squiggle = Pick<Mark, 'from' | 'to' | 'severity' | 'message'>;

/** Squiggles, with their messages on hover. Their code loads with the first finding. */
export class FindingMarks {
  private hasMarked = false;
  private latest: readonly Squiggle[] = [];

  show(view: EditorView, findings: readonly Squiggle[]): void {
    this.latest = findings;
    if (findings.length === 0 && !this.hasMarked) return;
    const { doc } = view.state;
    import('@codemirror/lint').then(
      ({ setDiagnostics }) => {
        if (this.latest !== findings || view.state.doc !== doc) return;
        this.hasMarked = true;
        const marks = findings.map(({ from, to, severity, message }) => ({
          from,
          to,
          severity,
          message: plainText(message),
          renderMessage: () => messageDom(message),
        }));
        view.dispatch(setDiagnostics(view.state, marks));
      },
      // The Problems list has every finding anyway.
      () => undefined,
    );
  }
}
