import { useRef, type ReactNode } from 'react';

interface Props {
  children: ReactNode;
  className?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ children, className, multiple, onFiles }: Props): ReactNode {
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
