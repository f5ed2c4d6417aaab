import { useId, type ComponentProps, type ReactNode } from 'react';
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

/** The function that asks for files, and the input to render for it. */
export function useFilePicker(
  onFiles: (files: File[]) => void,
  multiple?: boolean,
): [pick: () => void, input: ReactNode] {
  const id = useId();
  return [
    () => document.getElementById(id)?.click(),
    <input
      id={id}
      type="file"
      hidden
      multiple={multiple}
      onChange={({ target }) => {
        const files = [...(target.files ?? [])];
        // Without this, choosing the same file again would fire no event.
        target.value = '';
        if (files.length > 0) onFiles(files);
      }}
    />,
  ];
}

export function FileButton({ children, className, multiple, onFiles }: FileButtonProps): ReactNode {
  const [pick, input] = useFilePicker(onFiles, multiple);
  return (
    <>
      <button type="button" className={className} onClick={pick}>
        {children}
      </button>
      {input}
    </>
  );
}
