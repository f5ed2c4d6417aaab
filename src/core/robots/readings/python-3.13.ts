import { decodeEscapes, encodeNonAscii } from '../../base/text/encoding.ts';
import type { Outline } from './groups.ts';
import type { Reading } from './reading.ts';
import { standard } from './standard.ts';
import { pythonLines } from './whole-file.ts';

// urllib.robotparser since its rewrite of 2026, which is in the latest 3.13 and 3.14 and in 3.15.

/** Decodes every escape, and escapes all but letters, digits and `/_.~-`. */
function requote(text: string): string {
  if (!/[^\w./~-]/.test(text)) return text;
  return decodeEscapes(encodeNonAscii(text), /[^]/).replace(
    /[^\w./~-]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );
}

function requoteAround(text: string, inPath: RegExp, inQuery: RegExp): string {
  const mark = text.indexOf('?');
  if (mark < 0) return text.replace(inPath, requote);
  return `${text.slice(0, mark).replace(inPath, requote)}?${text.slice(mark + 1).replace(inQuery, requote)}`;
}

/** The first name all of whose groups hold one name that is part of the token. */
function nearestName({ byName }: Outline, token: string): string | undefined {
  const own = token.replace(/\/.*/s, '');
  const parts = [...byName.keys()].filter((name) => name !== '*' && own.includes(name));
  if (parts.length === 0) return undefined;
  return [...byName].find(([, groups]) =>
    parts.some((part) => groups.every(({ nameLines }) => nameLines.has(part))),
  )?.[0];
}

export const python313: Reading = {
  label: 'Python 3.13 and later',
  winner: 'longest-match',
  readsWholeFile: true,
  takesPartOfName: true,
  linesOf: (file) => pythonLines(file),
  maxLineBytes: Infinity,
  fieldOf: standard.fieldOf,
  endsNames: ({ form, key }) =>
    form === 'colon' && (key === 'crawl-delay' || key === 'request-rate'),
  nameIn: (value) => value.toLowerCase(),
  nearestName,
  normalizePattern(value) {
    const pattern = requoteAround(
      value.replace(/\*+/g, '*').replace(/\$[$*]+/g, '$$'),
      /[^*$]+/g,
      /[^=&*$]+/g,
    );
    return /\$(?!$)/.test(pattern) ? null : pattern;
  },
  // Python puts a path that starts with two slashes behind an empty host.
  comparable: (path) => requoteAround(path.replace(/^\/\//, '////'), /.+/gs, /[^=&]+/g),
  comparablePart: (text) => text,
  alwaysAllowsRobotsTxt: true,
};
