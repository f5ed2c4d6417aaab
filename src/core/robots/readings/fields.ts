import type { Line } from '../syntax/scan.ts';
import { google } from './google.ts';
import type { CoreField } from './reading.ts';

/** Every field that some crawler or proposal defines, with its usual spelling. */
export const FIELD_SPELLINGS = {
  'user-agent': 'User-agent',
  allow: 'Allow',
  disallow: 'Disallow',
  sitemap: 'Sitemap',
  'crawl-delay': 'Crawl-delay',
  'clean-param': 'Clean-param',
  host: 'Host',
  'request-rate': 'Request-rate',
  'visit-time': 'Visit-time',
  noindex: 'Noindex',
  'content-signal': 'Content-Signal',
  'content-usage': 'Content-Usage',
  license: 'License',
} as const satisfies Record<CoreField, string> & Record<string, string>;

export type Field = keyof typeof FIELD_SPELLINGS;

export function isField(key: string): key is Field {
  return Object.hasOwn(FIELD_SPELLINGS, key);
}

/** The field that the most forgiving reader takes a line for, or null where no one reads it. */
export function knownField(line: Line): Field | null {
  return google.fieldOf(line) ?? (line.form === 'colon' && isField(line.key) ? line.key : null);
}

/** Fields that speak for the whole file, wherever they stand. */
export function isFileWide(field: Field | null): boolean {
  return field === 'sitemap' || field === 'host' || field === 'clean-param';
}

/** Blocks nothing, but ends a run of names. */
export const NO_RULE = 'Disallow:';

/** A Disallow that matches every URL. */
export function blocksEverything(line: Line): boolean {
  return knownField(line) === 'disallow' && /^(?:\/|\/?\*+\$?)$/.test(line.value);
}

export function directive(field: Field, value: string): string {
  return `${FIELD_SPELLINGS[field]}:${value === '' ? '' : ` ${value}`}`;
}

export function disallow(...paths: string[]): string[] {
  return paths.map((path) => `Disallow: ${path}`);
}

export function hasDirectives({ lines }: { lines: readonly Line[] }): boolean {
  return lines.some((line) => knownField(line) !== null);
}

export function sitemapLinesOf({ lines }: { lines: readonly Line[] }): Line[] {
  return lines.filter((line) => knownField(line) === 'sitemap');
}
