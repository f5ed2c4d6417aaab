import { code, say, type Message } from '../base/text/message.ts';
import { disallow } from '../robots/readings/fields.ts';
import { homePageOf } from './site/site-check.ts';
import type { SiteCheck } from './site/stored-check.ts';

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

const WORDPRESS = [
  'User-agent: *',
  '# Block the dashboard, but allow admin-ajax.php.',
  'Allow: /wp-admin/admin-ajax.php',
  'Disallow: /wp-admin/',
];
const ON_WORDPRESS = {
  sitemap: '/wp-sitemap.xml',
  steps: [
    'WordPress generates a virtual robots.txt. Do not upload a file, or you will lose the rules that WordPress and your plugins add.',
    say`Paste the new lines below the rules in the robots.txt editor of an SEO plugin, such as Rank Math (General Settings) or All in One SEO (Tools). With no plugin, a developer can use the ${code('robots_txt')} filter.`,
  ],
};
// Images and scripts have a parameter called s too, so it counts only after a folder.
const WORDPRESS_SEARCH = ['/?s=', '/*/?s=', '/?*&s=', '/search/'];

const DRUPAL_ROUTES = [
  ...['/admin/', '/comment/reply/', '/node/add/', '/search/', '/search?'],
  ...['/filter/tips', '/user/register', '/user/password', '/user/login', '/user/logout'].flatMap(
    (page) => [`${page}$`, `${page}?`],
  ),
];
const ASSET_ENDINGS = 'css$ css? js$ js? gif jpg jpeg png svg webp avif'.split(' ');
const JOOMLA_FOLDERS =
  'administrator api bin cache cli components includes installation language layouts libraries logs modules plugins tmp';

function allowAssets(...folders: string[]): string[] {
  return [
    '# Allow the CSS, JavaScript and images that search engines need to render pages.',
    ...folders.flatMap((folder) => ASSET_ENDINGS.map((ending) => `Allow: /${folder}/*.${ending}`)),
  ];
}

/** It writes each field by its parts, so that the line breaks are the template's own. */
const SHOPIFY_DEFAULTS = [
  '{% for group in robots.default_groups %}',
  '{{ group.user_agent.directive }}: {{ group.user_agent.value }}',
  '{%- for rule in group.rules %}',
  '{{ rule.directive }}: {{ rule.value }}',
  '{%- endfor %}',
  '{%- if group.sitemap != blank %}',
  '{{ group.sitemap.directive }}: {{ group.sitemap.value }}',
  '{%- endif %}',
  '{% endfor %}',
];

export const ANY_PLATFORM: Platform = {
  name: 'Something else',
  sitemap: '/sitemap.xml',
  unwanted: {
    search: ['/search/', '/search?'],
    shopper: ['/cart/', '/checkout/', '/account/'],
    sorting: parameters('sort', 'order'),
  },
  steps: [
    say`Upload it to the site’s root folder, named ${code('robots.txt')} in lower case. It will replace any robots.txt that is there.`,
  ],
};

export const PLATFORMS: Platform[] = [
  {
    name: 'WordPress',
    ...ON_WORDPRESS,
    ownFile: { lines: WORDPRESS, listsSitemap: true },
    unwanted: { search: WORDPRESS_SEARCH },
  },
  {
    name: 'WooCommerce',
    shopOn: 'WordPress',
    ...ON_WORDPRESS,
    ownFile: {
      lines: [
        ...WORDPRESS,
        '# Block logs, temporary files and paid downloads.',
        ...disallow(
          ...['wc-logs', 'woocommerce_transient_files', 'woocommerce_uploads'].map(
            (folder) => `/wp-content/uploads/${folder}/`,
          ),
        ),
        '# Block add-to-cart links.',
        ...disallow('/*?*add-to-cart='),
      ],
      listsSitemap: true,
    },
    unwanted: {
      search: WORDPRESS_SEARCH,
      shopper: ['/cart/', '/checkout/', '/my-account/'],
      sorting: parameters('orderby'),
    },
  },
  {
    name: 'Shopify',
    ownFile: { lines: SHOPIFY_DEFAULTS, isThemeFile: true, listsSitemap: true },
    sitemap: '/sitemap.xml',
    unwanted: { search: ['/search?'] },
    steps: [
      say`In your theme’s code editor, create ${code('templates/robots.txt.liquid')} and paste this text into it. It keeps Shopify’s default rules and their updates.`,
      'If your theme has that file already, paste only the new lines at its end.',
    ],
  },
  {
    name: 'Wix',
    isManaged: true,
    sitemap: '/sitemap.xml',
    unwanted: {},
    steps: [
      'To change it, load it from your site, edit it here, and paste the result into the robots.txt editor in Wix’s SEO tools.',
    ],
  },
  {
    name: 'Squarespace',
    isManaged: true,
    sitemap: '/sitemap.xml',
    unwanted: {},
    steps: [
      'It cannot be edited. To block AI crawlers, select that option under Settings > Crawlers.',
    ],
  },
  {
    name: 'Magento 2',
    ownFile: { lines: [], listsSitemap: false },
    recommended: [
      '# Block Magento’s own folders and scripts.',
      ...disallow('/index.php/', '/app/', '/lib/', '/pkginfo/', '/report/', '/var/', '/*.php$'),
      '# Block customer pages, internal catalog URLs and session IDs.',
      ...disallow('/checkout/', '/customer/', '/sendfriend/', '/review/', '/catalog/'),
      ...disallow(...parameters('SID')),
    ],
    sitemap: '/sitemap.xml',
    unwanted: {
      search: ['/catalogsearch/'],
      sorting: parameters('product_list_order', 'product_list_dir'),
    },
    steps: [
      'Paste the new lines below any text in Content > Design > Configuration > Search Engine Robots.',
      'If the site’s root folder has a robots.txt, that file overrides the setting. Paste them there instead.',
    ],
  },
  {
    name: 'Drupal',
    ownFile: {
      lines: [
        'User-agent: *',
        ...allowAssets('core', 'profiles'),
        '# Block the rest of Drupal’s own files.',
        ...disallow('/core/', '/profiles/'),
        '# Block forms, internal search and embeds.',
        ...disallow(...DRUPAL_ROUTES, '/media/oembed?', '/*/media/oembed?'),
        '# Block the same pages on a site without clean URLs.',
        ...disallow(...DRUPAL_ROUTES.map((route) => `/index.php${route}`)),
      ],
      listsSitemap: false,
    },
    sitemap: '/sitemap.xml',
    unwanted: { sorting: parameters('sort_by', 'sort_order') },
    steps: [
      'Paste the new lines at the end of the robots.txt in Drupal’s web root.',
      'An update of Drupal can restore its default file, so check it after each update.',
    ],
  },
  {
    name: 'Joomla',
    ownFile: {
      lines: [
        'User-agent: *',
        '# Block Joomla’s own folders.',
        ...disallow(...JOOMLA_FOLDERS.split(' ').map((folder) => `/${folder}/`)),
      ],
      listsSitemap: false,
    },
    recommended: allowAssets('cache', 'components', 'libraries', 'modules', 'plugins'),
    sitemap: '/sitemap.xml',
    unwanted: { search: ['/component/finder/', '/component/search/'] },
    steps: [
      'Paste the new lines at the end of the robots.txt in the site’s root folder.',
      'If Joomla is installed in a subfolder, put that folder in front of each path.',
    ],
  },
  {
    name: 'Blogger',
    ownFile: {
      lines: [
        '# AdSense crawls every page to choose its ads.',
        'User-agent: Mediapartners-Google',
        'Disallow:',
        '',
        'User-agent: *',
        '# Block internal search, label pages and the share widget.',
        ...disallow('/search$', '/search?', '/search/', '/share-widget?'),
      ],
      listsSitemap: true,
    },
    sitemap: '/sitemap.xml',
    unwanted: {},
    steps: [
      say`Copy all of your blog’s current ${code('/robots.txt')} into Settings > Crawlers and indexing > Custom robots.txt, because that box replaces it.`,
      'Paste the new lines below it.',
    ],
  },
  ANY_PLATFORM,
];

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
