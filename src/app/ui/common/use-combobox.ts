import { useId, useLayoutEffect, useState, type ComponentProps, type KeyboardEvent } from 'react';

const NONE = -1;
const PAGE = 10;

interface Options<Item> {
  items: Item[];
  onPick: (item: Item) => void;
  onType: (text: string) => void;
  onClose: () => void;
}

interface Combobox<Item> {
  shown: Item[];
  input: ComponentProps<'input'>;
  list: ComponentProps<'div'>;
  option: (index: number) => ComponentProps<'div'>;
}

/** ARIA's pattern for a text box with suggestions. The focus never leaves the box. */
export function useCombobox<Item>({
  items,
  onPick,
  onType,
  onClose,
}: Options<Item>): Combobox<Item> {
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [active, setActive] = useState({ index: NONE, byKey: false });
  const shown = isOpen ? items : [];
  const optionId = (index: number): string => `${id}option${index}`;
  const activeId = shown[active.index] === undefined ? undefined : optionId(active.index);

  useLayoutEffect(() => {
    if (activeId && active.byKey)
      document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, active.byKey]);

  function openAt(index: number, byKey = false): void {
    setIsOpen(true);
    setActive({ index, byKey });
  }

  function close(picked?: Item): void {
    setIsOpen(false);
    setActive({ index: NONE, byKey: false });
    if (picked !== undefined) onPick(picked);
    onClose();
  }

  /** With no list in view, all but the arrows belong to the text, or to the form or dialog around it. */
  function actionFor({ key, altKey }: KeyboardEvent): (() => void) | undefined {
    const { index } = active;
    const last = items.length - 1;
    const moveTo = (target: number) => () => openAt(target, true);
    const pick = (): void => close(shown[index]);
    if (key === 'ArrowDown') return moveTo(altKey ? index : index < last ? index + 1 : 0);
    if (key === 'ArrowUp') return altKey && isOpen ? pick : moveTo(index > 0 ? index - 1 : last);
    if (shown.length === 0) return undefined;
    const actions: Partial<Record<string, () => void>> = {
      PageUp: moveTo(Math.max(index - PAGE, 0)),
      PageDown: moveTo(Math.min(index + PAGE, last)),
      Enter: pick,
      Escape: () => close(),
    };
    return actions[key];
  }

  return {
    shown,
    input: {
      id,
      role: 'combobox',
      autoComplete: 'off',
      'aria-autocomplete': 'list',
      'aria-controls': `${id}list`,
      'aria-expanded': shown.length > 0,
      'aria-activedescendant': activeId,
      onClick: () => (isOpen ? close() : openAt(NONE)),
      onBlur: () => close(),
      onChange({ currentTarget }) {
        openAt(NONE);
        onType(currentTarget.value);
      },
      onKeyDown(event) {
        // A pointer that merely rests on the list has chosen nothing.
        if (event.key === 'Tab' && active.byKey) close(shown[active.index]);
        const action = event.nativeEvent.isComposing ? undefined : actionFor(event);
        if (action) event.preventDefault();
        action?.();
      },
    },
    list: {
      id: `${id}list`,
      role: 'listbox',
      tabIndex: -1,
      hidden: shown.length === 0,
      onMouseDown: (event) => event.preventDefault(),
      onMouseLeave: () => setActive({ index: NONE, byKey: false }),
    },
    option: (index) => ({
      id: optionId(index),
      role: 'option',
      'aria-selected': index === active.index,
      onMouseMove: () => index === active.index || openAt(index),
      onClick: () => close(items[index]),
    }),
  };
}
