import type { ReactNode } from 'react';
import './start.css';

export function FilePreview({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <pre translate="no" className="file-preview" role="group" aria-label={label} tabIndex={0}>
      {text.split(/(^#.*)/m).map((part, index) => (
        <span key={index} className={index % 2 ? 'tok-comment' : undefined}>
          {part}
        </span>
      ))}
    </pre>
  );
}
