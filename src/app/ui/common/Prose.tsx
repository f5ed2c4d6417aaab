import { useState, type ReactNode } from 'react';
import {
  partsOf,
  plainText,
  type Message,
  type NameList,
} from '../../../core/base/text/message.ts';
import { count, list } from '../../../core/base/text/words.ts';
import { useReveal } from '../hooks.ts';
import { LinkButton } from './buttons.tsx';

export function LineLink({ line }: { line: number }): ReactNode {
  const reveal = useReveal();
  return (
    <LinkButton className="line-link" onClick={() => reveal(line)}>
      line {line}
    </LinkButton>
  );
}

function Names({ names, first = 12, rest }: NameList): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  if (isWhole || names.length <= first + 1) return list(names, Infinity);
  return (
    <>
      {names.slice(0, first).join(', ')} and{' '}
      <LinkButton onClick={() => setIsWhole(true)}>
        {rest ?? count(names.length - first, 'other')}
      </LinkButton>
    </>
  );
}

/** Shows a message with its code in code type, and each line that it names as a link. */
export function Prose({ text, links = true }: { text: Message; links?: boolean }): ReactNode {
  return partsOf(text).map((part, index) => {
    if (typeof part === 'string') return part;
    if ('code' in part)
      return (
        <code translate="no" key={index}>
          {part.code}
        </code>
      );
    if ('names' in part) return <Names key={index} {...part} />;
    return links ? <LineLink key={index} line={part.line} /> : plainText(part);
  });
}

interface ParagraphsProps {
  messages: readonly Message[];
  className?: string;
  links?: boolean;
}

export function Paragraphs({ messages, className, links }: ParagraphsProps): ReactNode {
  return messages.map((message, index) => (
    <p key={index} className={className}>
      <Prose text={message} links={links} />
    </p>
  ));
}
