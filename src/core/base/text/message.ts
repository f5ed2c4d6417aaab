import { clip, list, shortened } from './words.ts';

/**
 * Words for a user. Quoted text and line numbers are parts of their own, so that the page, a terminal
 * and a report can each render them without reading the sentence.
 */
export type Message = string | { code: string } | { line: number } | NameList | readonly Message[];

export interface NameList {
  names: string[];
  first?: number;
  /** Stands for the names that are left out, in place of their count. */
  rest?: string;
}

export type MessagePart = Exclude<Message, readonly Message[]>;

/** Quotes a pattern, a name or any other text of the user's. */
export function code(text: string): Message {
  return { code: clip(text) };
}

export function lineRef(line: number): Message {
  return { line };
}

/** A list of crawlers that the page can unfold to its last name. It shows `first` of them at once. */
export function nameList(names: readonly string[], first?: number, rest?: string): Message {
  return { names: names.map((name) => clip(name)), first, rest };
}

/** A template whose holes are messages. */
export function say(texts: TemplateStringsArray, ...holes: (Message | number)[]): Message {
  return texts.flatMap((text, index) => {
    const hole = holes[index] ?? '';
    return [text, typeof hole === 'number' ? String(hole) : hole];
  });
}

export function joinedBy(separator: string, messages: readonly Message[]): Message {
  return messages.flatMap((message, index) => (index === 0 ? [message] : [separator, message]));
}

type Missing = false | 0 | null | undefined;
type Optional = Message | Missing;

/** Without those that are missing. */
export function present<Item>(items: readonly (Item | Missing | '')[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

/** One after another, without those that are missing. */
export function sentences(...messages: Optional[]): Message {
  return joinedBy(' ', present(messages));
}

/** As `list` does for plain words. */
export function listOf(items: readonly Message[], most = 3, rest = 'others'): Message {
  return shortened(items, most, rest);
}

export function lineList(numbers: readonly number[]): Message {
  return listOf(numbers.map(lineRef), 3, 'more');
}

export function partsOf(message: Message): MessagePart[] {
  return typeof message === 'object' && 'length' in message ? message.flatMap(partsOf) : [message];
}

const MAX_NAMES_IN_TEXT = 30;

/** For a terminal and the library, where backticks mark code. */
export function plainText(message: Message): string {
  return partsOf(message)
    .map((part) => {
      if (typeof part === 'string') return part;
      if ('names' in part) return listOfNames(part);
      return 'line' in part ? `line ${part.line}` : `\`${part.code.replaceAll('`', 'ˋ')}\``;
    })
    .join('');
}

/** A failure whose explanation is fit to show to a user. */
export class ExplainedError extends Error {
  constructor(readonly explanation: Message) {
    super(plainText(explanation));
  }
}

export function explanationOf(error: unknown): Message {
  if (error instanceof ExplainedError) return error.explanation;
  return error instanceof Error ? error.message : String(error);
}

export function listOfNames(
  { names, first = 0, rest }: NameList,
  most = MAX_NAMES_IN_TEXT,
): string {
  return rest && names.length > most + 1
    ? list([...names.slice(0, first), rest])
    : list(names, most);
}
