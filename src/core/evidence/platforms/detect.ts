import { isSameSite } from '../../robots/match/site.ts';
import type { CheckedPage } from '../site/stored-check.ts';
import type { Signs } from './platform.ts';
import { PLATFORMS } from './table.ts';

export interface Detection {
  id: string;
  isShop: boolean;
  source: 'home page' | 'robots.txt';
}

/** The ids of the platforms whose tags a page has. */
export function platformsMarkedIn(html: string): string[] {
  return PLATFORMS.filter(({ signs }) => signs.markup?.test(html)).map(({ id }) => id);
}

/** What a site runs on, by its home page or else by any of its robots.txt's versions. */
export function detectPlatform(
  home: CheckedPage | undefined,
  texts: readonly string[],
): Detection | undefined {
  const { url = '', generators = [], platforms = [], resources = [] } = home ?? {};
  // Any site can borrow a picture or a widget from another.
  const assets = resources.flatMap(([each, kind]) => {
    const own = (kind === 'stylesheet' || kind === 'script') && URL.canParse(each) && new URL(each);
    return own && isSameSite(own.origin, new URL(url).origin) ? own.pathname : [];
  });
  const tests: ((row: { id?: string; signs: Signs }) => boolean)[] = [
    ({ signs }) => generators.some((each) => signs.generator?.test(each)),
    ({ id = '' }) => platforms.includes(id),
    ({ signs }) => assets.some((each) => signs.asset?.test(each)),
    ({ signs }) => texts.some((each) => signs.file?.test(each)),
  ];
  const found = tests.flatMap((test, rank) =>
    PLATFORMS.filter(test).map((platform) => ({ platform, rank })),
  );
  const [first] = found;
  if (!first) return undefined;
  const base = first.platform.pluginOf ?? first.platform.name;
  const { platform, rank } = found.find((each) => each.platform.pluginOf === base) ?? first;
  const { id, shop } = platform;
  return {
    id,
    isShop: shop !== undefined && tests.some((test) => test(shop)),
    source: rank < tests.length - 1 ? 'home page' : 'robots.txt',
  };
}
