import { useEffect, useState, type CSSProperties } from 'react';
import { keepWorkInView } from '../commands/view.ts';
import { useWorkbench } from './hooks.ts';

/** A browser's own bars take less than this. */
const LEAST_KEYBOARD = 120;

/** Fits the page into what a phone's keyboard leaves, which CSS cannot see. Undefined while it is down. */
export function useAboveKeyboard(): CSSProperties | undefined {
  const workbench = useWorkbench();
  const [{ top, height }, setRoom] = useState({ top: 0, height: 0 });
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = (): void => {
      const isUp =
        viewport.scale < 1.01 &&
        document.documentElement.clientHeight - viewport.height > LEAST_KEYBOARD;
      setRoom((room) =>
        isUp
          ? { top: viewport.offsetTop, height: viewport.height }
          : room.height > 0
            ? { top: 0, height: 0 }
            : room,
      );
    };
    viewport.onresize = viewport.onscroll = measure;
    return () => void (viewport.onresize = viewport.onscroll = null);
  }, []);
  useEffect(() => {
    if (height > 0) keepWorkInView(workbench);
  }, [workbench, height]);
  return height > 0 ? ({ top, '--above-keyboard': `${height}px` } as CSSProperties) : undefined;
}
