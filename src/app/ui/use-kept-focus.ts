import { useEffect } from 'react';

function withAncestors(element: HTMLElement | null): HTMLElement[] {
  return element ? [element, ...withAncestors(element.parentElement)] : [];
}

function isUsable(element: Element): boolean {
  return (
    element.isConnected && !element.matches(':disabled') && element.getClientRects().length > 0
  );
}

/**
 * A fix or a dialog often removes the control that started it. The focus then goes to the nearest
 * region that is left, so that a keyboard user does not start again from the top of the page.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let trail: HTMLElement[] = [];
    function remember({ type, target }: Event): void {
      if (!(target instanceof HTMLElement) || target.closest('dialog')) return;
      // A click on plain text gives up the focus on purpose.
      trail = type === 'focusin' || target.closest('button') ? withAncestors(target) : [];
    }
    function restore(): void {
      const active = document.activeElement;
      const isLost = !active || active === document.body || active.matches(':disabled');
      if (!isLost || document.querySelector('dialog[open]')) return;
      const nearest = trail.find(
        (element) =>
          element.matches('button, [tabindex], section, header, .app') && isUsable(element),
      );
      if (!nearest || nearest === trail[0]) return;
      if (nearest.tabIndex < 0) nearest.tabIndex = -1;
      nearest.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(restore);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled', 'open', 'hidden'],
    });
    document.addEventListener('focusin', remember);
    document.addEventListener('pointerdown', remember);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', remember);
      document.removeEventListener('pointerdown', remember);
    };
  }, []);
}
