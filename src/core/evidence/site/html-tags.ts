import { Tokenizer } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  onOpen: (tag: string, attributes: Attributes) => void;
  onClose: (tag: string) => void;
  onText: (from: number, to: number) => void;
}

/** Walks a page's tags in order. The library's parser also builds a stack, which is quadratic on tags that are never closed. */
export function eachTag(html: string, { onOpen, onClose, onText }: Visitor): void {
  let tag = '';
  let attributes: Attributes = {};
  let name = '';
  let value = '';
  const nameAt = (from: number, to: number): string => html.slice(from, to).toLowerCase();
  const open = (): void => onOpen(tag, attributes);
  const skip = (): void => undefined;
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(from, to) {
        tag = nameAt(from, to);
        attributes = {};
      },
      onattribname(from, to) {
        name = nameAt(from, to);
        value = '';
      },
      onattribdata: (from, to) => (value += html.slice(from, to)),
      onattribentity: (codePoint) => (value += String.fromCodePoint(codePoint)),
      onattribend: () => (attributes[name] ??= value),
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag: (from, to) => onClose(nameAt(from, to)),
      ontext: onText,
      ontextentity: skip,
      oncdata: skip,
      oncomment: skip,
      ondeclaration: skip,
      onprocessinginstruction: skip,
      onend: skip,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
