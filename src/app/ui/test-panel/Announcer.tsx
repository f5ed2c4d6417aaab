import { useEffect, useState, type ReactNode } from 'react';
import { plainText } from '../../../core/base/text/message.ts';
import { clip } from '../../../core/base/text/words.ts';
import { nameOf } from '../../../core/robots/crawlers/catalogue.ts';
import type { Answer } from '../../state/answer.ts';
import { useWorkbench } from '../hooks.ts';

const PAUSE_MS = 900;

function spoken(answer: Answer): string {
  if (answer.kind !== 'judged') return plainText(answer.message);
  const { allowed, line, path } = answer.explanation.verdict;
  return `For ${clip(nameOf(answer.crawler))}, ${clip(path)} is ${allowed ? 'allowed' : 'blocked'}${line === null ? '' : ` by line ${line}`}.`;
}

/** The verdict box changes with every key, so a screen reader hears this instead, once typing pauses. */
export function Announcer(): ReactNode {
  const workbench = useWorkbench();
  const [text, setText] = useState('');
  useEffect(() => {
    let timer: number | undefined;
    const unsubscribe = workbench.subscribe(({ answer }, previous) => {
      if (answer === previous.answer) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => setText(spoken(answer)), PAUSE_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [workbench]);
  return (
    <p className="visually-hidden announcer" aria-live="polite" aria-atomic>
      {text}
    </p>
  );
}
