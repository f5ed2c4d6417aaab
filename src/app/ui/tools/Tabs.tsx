import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const tabs = [...event.currentTarget.querySelectorAll<HTMLElement>('[role="tab"]')];
  const at = tabs.findIndex((tab) => tab === event.target);
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: at - 1,
    ArrowRight: (at + 1) % tabs.length,
    Home: 0,
    PageUp: 0,
    End: -1,
    PageDown: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  tabs.at(target)?.focus();
}

/** One stop for the Tab key. The arrow keys move within it, as in ARIA's pattern for tabs. */
export function TabList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="tablist" aria-label={label} onKeyDown={moveFocus}>
      {children}
    </div>
  );
}

interface TabProps extends ComponentProps<'button'> {
  isSelected: boolean;
  onSelect: () => void;
}

export function Tab({ isSelected, onSelect, ...rest }: TabProps): ReactNode {
  const select = isSelected ? undefined : onSelect;
  return (
    <button
      type="button"
      role="tab"
      aria-selected={isSelected}
      tabIndex={isSelected ? 0 : -1}
      onFocus={select}
      // Safari gives a clicked button no focus.
      onClick={select}
      {...rest}
    />
  );
}
