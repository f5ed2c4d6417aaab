/** Characters that look like a space, or like nothing, but are neither to a crawler. */
export const INVISIBLE =
  // eslint-disable-next-line no-control-regex
  /[\x00-\x08\x0e-\x1f\x7f-\xa0\xad\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u2069\u3000\u3164\ufeff]/g;

export const SMART_QUOTE = /[‘’‚“”„«»]/g;

const NAMES: Record<string, string> = {
  '\xa0': 'non-breaking space',
  '\u202f': 'narrow non-breaking space',
  '\xad': 'soft hyphen',
  '\u200b': 'zero-width space',
  '\u3000': 'full-width space',
  '\ufeff': 'byte order mark',
};

export function codePointOf(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function nameOfInvisible(character: string): string {
  return `${NAMES[character] ?? 'hidden character'} (${codePointOf(character)})`;
}
