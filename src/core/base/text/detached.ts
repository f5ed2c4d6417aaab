/** A slice of a string keeps the whole of it in memory. This copy lets the file's text go. */
export function detached(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}
