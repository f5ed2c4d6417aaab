import { useEffect, useState, type DragEvent, type HTMLAttributes, type MouseEvent } from 'react';
import { useWorkbench } from './hooks.ts';

/**
 * The second click of a double click would land on whatever the first one put under the pointer: the
 * next fix, Unblock in place of Block, or a dialog's button. Only buttons that ask for it get it.
 */
export function dropSecondClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  if (event.detail < 2 || !button || 'repeatable' in button.dataset) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Outside a text box, the browser's own undo would go to the box that was last typed in. */
export function useUndoKeys(): void {
  const workbench = useWorkbench();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isTyping = document.activeElement?.matches(
        'textarea, [contenteditable=true], input:not([type=radio], [type=checkbox])',
      );
      const isShortcut =
        (event.ctrlKey || event.metaKey) && !event.altKey && ['z', 'y'].includes(key);
      if (!isShortcut || isTyping) return;
      event.preventDefault();
      if (document.querySelector('dialog[open]')) return;
      if (key === 'z' && !event.shiftKey) workbench.editor?.undo();
      else workbench.editor?.redo();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [workbench]);
}

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer.types.includes('Files');
}

/** Makes an element a target for dropped files. An inner target takes them before an outer one. */
export function useFileDrop(onFiles: (files: File[]) => void): HTMLAttributes<HTMLElement> {
  const [isOver, setIsOver] = useState(false);
  const leave = (): void => setIsOver(false);
  return {
    ...(isOver && { 'data-dropping': '' }),
    onDragOver(event) {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setIsOver(true);
    },
    onDragLeave: leave,
    onDropCapture: leave,
    onDrop(event) {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      onFiles([...event.dataTransfer.files]);
    },
  };
}
