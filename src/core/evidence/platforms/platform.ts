import type { Message } from '../../base/text/message.ts';

/** What most sites can block. */
export type Unwanted = 'search' | 'shopper' | 'sorting';

/** The software that a site runs on. */
export interface Platform {
  name: string;
  /** The robots.txt that it provides, which is added to and never replaced. */
  ownFile?: {
    /** A summary of its rules to test against or, for a theme file, the code that writes them. */
    lines: string[];
    isThemeFile?: boolean;
    listsSitemap: boolean;
  };
  /** The platform that it is a shop plugin for. */
  shopOn?: string;
  /** No lines are written for it. */
  isManaged?: boolean;
  /** Rules for the `*` group that every site on it should add. */
  recommended?: string[];
  sitemap: string;
  /** The patterns for each, where its own file does not block that already. */
  unwanted: Partial<Record<Unwanted, string[]>>;
  /** How to put lines on the site. */
  steps: Message[];
}

/** The two patterns that catch a parameter wherever it stands in a query. */
export function parameters(...names: string[]): string[] {
  return names.flatMap((name) => [`/*?${name}=`, `/*&${name}=`]);
}

export function sitemapLines(path: string, origin = ''): string[] {
  return origin === ''
    ? [
        '# Put in your own domain, and remove the # from the next line.',
        `# Sitemap: https://example.com${path}`,
      ]
    : ['# Open this URL once, to check that your sitemap is there.', `Sitemap: ${origin}${path}`];
}
