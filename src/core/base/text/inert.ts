/** Control and direction characters from a file must not drive a terminal or reorder a report. */
export function inert(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
