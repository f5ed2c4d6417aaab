import { homePageOf, type SiteCheck } from '../site/site-check.ts';
import type { Platform } from './platform.ts';
import { PLATFORMS } from './platforms.ts';

/** In a generator tag or the URL of a stylesheet or script. A shop plugin comes before its platform. */
const SIGNS: Record<string, RegExp> = {
  WooCommerce: /^WooCommerce|\/plugins\/woocommerce\//,
  WordPress: /^WordPress|\/wp-(?:content|includes)\//,
  Shopify: /\/cdn\/shop\/t\/|\/cdn\/shopifycloud\//,
  Wix: /^Wix\.com|\/\/static\.parastorage\.com\//,
  Squarespace: /\/\/(?:assets|static1)\.squarespace\.com\//,
  'Magento 2': /\/static\/(?:version\d+\/)?frontend\/\w+\/[\w-]+\/[a-z]{2}_\w+\//,
  Drupal: /^Drupal|\/sites\/default\/files\/(?:css|js)\//,
  Joomla: /^Joomla|\/media\/system\/js\//,
  Blogger: /^blogger$|\/\/www\.blogger\.com\/static\//i,
};

/** The software that wrote the home page. Pictures are left out, since a site may borrow them from any other. */
export function platformOf(check: SiteCheck): Platform | undefined {
  const { generators = [], resources = [] } = homePageOf(check) ?? {};
  const code = resources.flatMap(([url, kind]) =>
    kind === 'stylesheet' || kind === 'script' ? url : [],
  );
  const clues = [...generators, ...code];
  const [name] =
    Object.entries(SIGNS).find(([, sign]) => clues.some((clue) => sign.test(clue))) ?? [];
  return PLATFORMS.find((platform) => platform.name === name);
}
