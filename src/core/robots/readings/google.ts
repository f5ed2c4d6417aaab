import { encodeNonAscii, upperCaseEscapes } from '../../base/text/encoding.ts';
import { exactField, type CoreField, type Reading } from './reading.ts';

// Google's open-source parser, https://github.com/google/robotstxt.

const KEY_PREFIXES: [CoreField, RegExp][] = [
  ['disallow', /^(?:disallow|dissallow|dissalow|disalow|diasllow|disallaw)/],
  ['allow', /^allow/],
  ['user-agent', /^user[- ]?agent/],
  ['sitemap', /^site-?map/],
];

export const NEEDS_NORMALIZING = /[ %\u0080-\uffff]/;

export const google = {
  label: 'Google',
  winner: 'longest-pattern',
  maxLineBytes: 16_663,
  fieldOf({ form, key }) {
    if (form !== 'colon' && form !== 'two-words') return null;
    return exactField(key) ?? KEY_PREFIXES.find(([, start]) => start.test(key))?.[0] ?? null;
  },
  nameIn: (value) => /^(?:\*(?=$|[ \t\v\f])|[A-Za-z_-]+)/.exec(value)?.[0].toLowerCase() ?? null,
  normalizePattern: (value) =>
    NEEDS_NORMALIZING.test(value) ? upperCaseEscapes(encodeNonAscii(value)) : value,
  comparable: (text) => text,
  indexPage: /^\/index\.htm/,
  alwaysAllowsRobotsTxt: false,
} satisfies Reading;
