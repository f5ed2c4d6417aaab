import { useId, useState, type CSSProperties, type ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import './menu.css';
import { useDialog, type DialogContent } from './use-dialog.tsx';

export type MenuItem = { label: string; hint?: string } & (
  { dialog: DialogContent } | { run: () => void }
);

interface Props {
  label: string;
  className?: string;
  /** Shown in the label's place. */
  children?: ReactNode;
  items: MenuItem[];
}

/** A button that shows more buttons. The browser's popover sees to Escape, focus and a click outside. */
export function Menu({ label, className, children, items }: Props): ReactNode {
  const id = useId();
  const [open, dialog] = useDialog();
  const [place, setPlace] = useState<CSSProperties>();
  return (
    <>
      <button
        type="button"
        className={className}
        popoverTarget={id}
        aria-label={children ? label : undefined}
        onClick={({ currentTarget }) => {
          const { top, bottom, left } = currentTarget.getBoundingClientRect();
          const side = top < innerHeight / 2 ? { top: bottom } : { bottom: innerHeight - top };
          setPlace({ ...side, left: `min(${left}px, 100vw - 308px)` });
        }}
      >
        {children ?? (
          <>
            {label} <Icon name="chevron" />
          </>
        )}
      </button>
      <div id={id} popover="auto" className="menu" role="group" aria-label={label} style={place}>
        {items.map((item, index) => (
          <button
            key={item.label}
            type="button"
            aria-label={item.label}
            aria-describedby={id + index}
            onClick={({ currentTarget }) => {
              currentTarget.parentElement?.hidePopover();
              if ('run' in item) item.run();
              else open(item.dialog);
            }}
          >
            {item.label}
            <span id={id + index} className="fine-print">
              {item.hint}
            </span>
          </button>
        ))}
      </div>
      {dialog}
    </>
  );
}
