// What `open` hands to the page: the answer for robots.txt, and the site check. Both ends come from one release.

/** Relative to the page. The key keeps other sites from guessing them. */
export function handOverPaths(key: string): { robots: string; check: string } {
  return { robots: `opened/${key}/robots.json`, check: `opened/${key}/check.json` };
}

export const OPENED_FRAGMENT = '#open.';
