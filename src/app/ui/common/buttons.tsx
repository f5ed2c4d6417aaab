import { useRef, type ComponentProps, type ReactNode } from 'react';
import { askAbout } from '../../commands/view.ts';
import { useWorkbench } from '../hooks.ts';
import { Icon } from './Icon.tsx';

type Props = ComponentProps<'button'>;

/** A button that looks like a link. */
export function LinkButton({ className = '', ...button }: Props): ReactNode {
  return <button type="button" className={`link ${className}`} {...button} />;
}

export function SmallButton({ className = '', ...button }: Props): ReactNode {
  return <button type="button" className={`small ${className}`} {...button} />;
}

/** A filter or a mode, which is on or off. */
export function Chip({ isOn, className = '', ...button }: Props & { isOn: boolean }): ReactNode {
  return <SmallButton className={`chip ${className}`} aria-pressed={isOn} {...button} />;
}

/** Closes or removes something, as its `label` says. */
export function CrossButton({
  label,
  className = '',
  ...button
}: Props & { label: string }): ReactNode {
  return (
    <button type="button" className={`bare ${className}`} aria-label={label} {...button}>
      <Icon name="cross" />
    </button>
  );
}

interface TestLinkProps extends Props {
  question: { agent?: string; url?: string };
  onAsked?: () => void;
}

/** Puts a URL or a crawler in the test panel. */
export function TestLink({ question, onAsked, ...button }: TestLinkProps): ReactNode {
  const workbench = useWorkbench();
  function ask(): void {
    askAbout(workbench, question);
    onAsked?.();
  }
  return <LinkButton {...button} onClick={ask} />;
}

interface FileButtonProps {
  children: ReactNode;
  className?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ children, className, multiple, onFiles }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Without this, choosing the same file again would fire no event.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
