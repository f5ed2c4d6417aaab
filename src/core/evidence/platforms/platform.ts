import type { Message } from '../../base/text/message.ts';

/** What most sites can block. */
export type Unwanted = 'search' | 'shopper' | 'sorting';

/** How a platform is given a file, and what it then serves. `documents/install/` has a writer for each. */
export type Format =
  | 'text'
  | 'next'
  | 'liquid'
  | 'liquid-additions'
  | 'plugin'
  | 'rank-math'
  | 'yoast'
  | 'aioseo'
  | 'switches';

/** One way to put a file on a site. */
export interface Way {
  /** Shown where a platform has several. */
  label: string;
  format: Format;
  /** The name to save it under. Without one, it is text to paste. */
  fileName?: string;
  before?: Message[];
  /** The step that has the text. */
  put: Message;
  after?: Message[];
}

/** The strongest first. */
export interface Signs {
  /** In a generator tag. */
  generator?: RegExp;
  /** In the home page's own tags. */
  markup?: RegExp;
  /** In the path of a stylesheet or script on the site's own host. */
  asset?: RegExp;
  /** In its robots.txt. */
  file?: RegExp;
}

export interface Rules {
  signs: Signs;
  /** The file that a new site has, without its Sitemap line. Its last group is for `*`. */
  defaults?: string[];
  /** The patterns for each, where the defaults do not block that already. */
  unwanted: Partial<Record<Unwanted, string[]>>;
}

/** The software that a site runs on. */
export interface Platform extends Rules {
  /** Stored in drafts, and the value of `export --for`. */
  id: string;
  name: string;
  /** The name of the platform that it is a plugin for. */
  pluginOf?: string;
  /** Its rules where it has a shop plugin. */
  shop?: Rules & { name: string };
  /** Rules for the `*` group that every site on it should add. */
  recommended?: string[];
  sitemap: string;
  /** Its own file has a Sitemap line, which a whole new file replaces. */
  listsSitemap?: boolean;
  /** The best first. */
  ways: [Way, ...Way[]];
}

export function labelOfPlatform({ name, pluginOf }: Platform): string {
  return pluginOf ? `${pluginOf} with ${name}` : name;
}
