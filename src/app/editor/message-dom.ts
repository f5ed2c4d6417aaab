import { partsOf, plainText, type Message } from '../../core/base/text/message.ts';

/** A message as DOM nodes, with its code in code type. Nothing is parsed as HTML. */
export function messageDom(message: Message): HTMLElement {
  const paragraph = document.createElement('p');
  for (const part of partsOf(message)) {
    if (typeof part === 'string' || !('code' in part)) paragraph.append(plainText(part));
    else
      paragraph
        .appendChild(Object.assign(document.createElement('code'), { translate: false }))
        .append(part.code);
  }
  return paragraph;
}
