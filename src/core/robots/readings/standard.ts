import { decodeEscapes } from '../../base/text/encoding.ts';
import { trimAscii } from '../syntax/scan.ts';
import { google, NEEDS_NORMALIZING } from './google.ts';
import { exactField, type Reading } from './reading.ts';

// RFC 9309.

const UNRESERVED = /[\w.~-]/;
const UNRESERVED_OR_WILDCARD = /[\w.~*$-]/;

export const standard = {
  label: 'the standard (RFC 9309)',
  winner: 'longest-pattern',
  maxLineBytes: Infinity,
  fieldOf: ({ form, key }) => (form === 'colon' ? exactField(key) : null),
  nameIn(value) {
    if (value.startsWith('*')) return value === '*' ? '*' : null;
    return trimAscii(value.replace(/\/.*/s, '').replace(/\*$/, '')).toLowerCase() || null;
  },
  normalizePattern: (value) =>
    NEEDS_NORMALIZING.test(value)
      ? decodeEscapes(google.normalizePattern(value).replaceAll(' ', '%20'), UNRESERVED)
      : value,
  comparable: (text) => decodeEscapes(text, UNRESERVED_OR_WILDCARD),
  alwaysAllowsRobotsTxt: true,
} satisfies Reading;

/** The standard, but for what others recorded from the tester in Bing Webmaster Tools in 2026. */
export const bing: Reading = {
  ...standard,
  label: 'Bing',
  caveat:
    'Results for Bing are based on its robots.txt tester, not its documentation. It is unconfirmed whether its crawler behaves the same way.',
  endsNames: ({ form }) => form === 'colon',
};

/** The standard, but for what others recorded from Yandex's online tester in July 2026. */
export const yandex: Reading = {
  ...standard,
  label: 'Yandex',
  caveat:
    'Rule priority for Yandex is based on its robots.txt tester, not its documentation. It is unconfirmed whether its crawler behaves the same way.',
  lengthOf: (pattern) => pattern.replace(/\*|\$$/g, '').length,
  emptyRule: (field) => (field === 'disallow' ? { field: 'allow', pattern: '/' } : null),
};
