import { code, say, sentences, type Message } from '../../base/text/message.ts';
import { disallow } from '../../robots/readings/fields.ts';
import type { Platform, Way } from './platform.ts';

// One row for each platform. docs/platforms.md says which were run, and which were only read about.

/** The two patterns that catch a parameter wherever it stands in a query. */
function parameters(...names: string[]): string[] {
  return names.flatMap((name) => [`/*?${name}=`, `/*&${name}=`]);
}

/** A plain file, which is served as it is. */
function fileIn(put: Message, ...after: Message[]): Way {
  return { label: 'A plain file', format: 'text', fileName: 'robots.txt', put, after };
}

function inProject(folder: string, ...after: Message[]): Way {
  return fileIn(
    say`Save this file as ${code(`${folder}/robots.txt`)} in your project.`,
    ...after,
    DEPLOY,
  );
}

/** A box whose text replaces the whole file. */
function box(open: string, ...after: Message[]): Way {
  return { label: 'Its editor', format: 'text', before: [open], put: REPLACE, after };
}

const REPLACE = 'Replace everything in the box with this text, and save.';
const DEPLOY = 'Deploy the site.';
const IN_ROOT = say`Upload this file to the site’s root folder as ${code('robots.txt')}, in place of any that is there.`;
const NO_REAL_FILE =
  'If the site’s root folder has a file named robots.txt, delete it, because it overrides this.';

const USUAL = {
  sitemap: '/sitemap.xml',
  unwanted: {
    search: ['/search/', '/search?'],
    shopper: ['/cart/', '/checkout/', '/account/'],
    sorting: parameters('sort', 'order'),
  },
};

export const WORDPRESS_DEFAULTS = [
  'User-agent: *',
  '# Block the dashboard, but allow admin-ajax.php.',
  'Allow: /wp-admin/admin-ajax.php',
  'Disallow: /wp-admin/',
];

// Images and scripts have a parameter called s too, so it counts only after a folder.
const WORDPRESS_SEARCH = ['/?s=', '/*/?s=', '/?*&s=', '/search/'];

const PLUGIN: Way = {
  label: 'A small plugin',
  format: 'plugin',
  fileName: 'robots-workbench.php',
  put: 'Save this plugin. It serves your file in place of the one that WordPress and other plugins write.',
  after: [
    say`In WordPress, open Plugins › Add Plugin › Upload Plugin, upload it as a ZIP, and activate it. Or put the PHP file in ${code('wp-content/mu-plugins')}.`,
    NO_REAL_FILE,
  ],
};

const ON_WORDPRESS = {
  defaults: WORDPRESS_DEFAULTS,
  listsSitemap: true,
  unwanted: { search: WORDPRESS_SEARCH },
  shop: {
    name: 'WooCommerce',
    signs: {
      generator: /^WooCommerce/,
      asset: /\/plugins\/woocommerce\//,
      file: /\/uploads\/wc-logs\//,
    },
    defaults: [
      ...WORDPRESS_DEFAULTS,
      '# Block logs, temporary files and paid downloads.',
      ...disallow(
        ...['wc-logs', 'woocommerce_transient_files', 'woocommerce_uploads'].map(
          (folder) => `/wp-content/uploads/${folder}/`,
        ),
      ),
      '# Block add-to-cart links.',
      ...disallow('/*?add-to-cart=', '/*?*add-to-cart='),
    ],
    unwanted: {
      search: WORDPRESS_SEARCH,
      shopper: ['/cart/', '/checkout/', '/my-account/'],
      sorting: parameters('orderby'),
    },
  },
};

const SHOPIFY_TEMPLATE = say`In Shopify, open Online Store › Themes › Edit code. Open ${code('templates/robots.txt.liquid')}, or add it as a new template of the type robots.txt.`;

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

export const ANY_PLATFORM: Platform = {
  id: 'server',
  name: 'Something else',
  signs: {},
  ...USUAL,
  ways: [fileIn(IN_ROOT)],
};

export const PLATFORMS: Platform[] = [
  {
    id: 'wordpress',
    name: 'WordPress',
    ...ON_WORDPRESS,
    signs: {
      generator: /^(?:WordPress|WooCommerce)/,
      markup: /<link rel=["']https:\/\/api\.w\.org\//,
      asset: /\/wp-(?:content|includes)\//,
      file: /^allow: *\S*\/wp-admin\/admin-ajax\.php/im,
    },
    sitemap: '/wp-sitemap.xml',
    ways: [PLUGIN, fileIn(IN_ROOT)],
  },
  {
    id: 'yoast',
    name: 'Yoast SEO',
    pluginOf: 'WordPress',
    ...ON_WORDPRESS,
    signs: {
      markup: /<script[^>]{0,200}yoast-schema-graph|<!-- This site is optimized with the Yoast SEO/,
      file: /^# START YOAST BLOCK/m,
    },
    defaults: ['User-agent: *'],
    sitemap: '/sitemap_index.xml',
    ways: [
      {
        ...box(
          'In WordPress, open Yoast SEO › Tools › File editor. Choose “Create robots.txt file” if it is offered.',
        ),
        format: 'yoast',
      },
      fileIn(IN_ROOT),
      PLUGIN,
    ],
  },
  {
    id: 'rank-math',
    name: 'Rank Math',
    pluginOf: 'WordPress',
    ...ON_WORDPRESS,
    signs: {
      markup: /<script[^>]{0,200}rank-math-schema|<!-- Search Engine Optimization by Rank Math/,
      file: /^#.*added by Rank Math/m,
    },
    sitemap: '/sitemap_index.xml',
    ways: [
      {
        ...box(
          'In WordPress, open Rank Math SEO › General Settings › Edit robots.txt. It shows only in Advanced Mode.',
          'If the box is locked, the site’s root folder has a file named robots.txt. Replace that file instead.',
        ),
        format: 'rank-math',
      },
      PLUGIN,
      fileIn(IN_ROOT),
    ],
  },
  {
    id: 'aioseo',
    name: 'All in One SEO',
    pluginOf: 'WordPress',
    ...ON_WORDPRESS,
    signs: { generator: /^All in One SEO/, markup: /<script[^>]{0,200}aioseo-schema/ },
    sitemap: '/sitemap.xml',
    ways: [
      {
        label: 'Its editor',
        format: 'aioseo',
        before: [
          'In WordPress, open All in One SEO › Tools › Robots.txt Editor. Turn on “Enable Custom Robots.txt”, delete the rules that it lists, and save.',
        ],
        put: 'Choose Import, paste this text, and save.',
        after: [NO_REAL_FILE],
      },
      PLUGIN,
      fileIn(IN_ROOT),
    ],
  },
  {
    id: 'shopify',
    name: 'Shopify',
    signs: {
      markup: /<meta[^>]{0,100}shopify-digital-wallet/,
      asset: /^\/cdn\/(?:shop\/t|shopifycloud)\//,
      file: /^#.*\bwe use Shopify|^disallow: *\S*(?:preview_theme_id|\/cdn\/wpm\/)|robots\.default_groups/im,
    },
    sitemap: '/sitemap.xml',
    listsSitemap: true,
    unwanted: { search: ['/search?'] },
    ways: [
      {
        label: 'Exactly this file',
        format: 'liquid',
        before: [SHOPIFY_TEMPLATE],
        put: 'Replace everything in it with this text, and save.',
      },
      {
        label: 'Shopify’s rules, and mine added',
        format: 'liquid-additions',
        before: [SHOPIFY_TEMPLATE],
        put: 'Replace everything in it with this text, and save. If it has rules of yours already, this drops them, so use the other way.',
      },
    ],
  },
  {
    id: 'wix',
    name: 'Wix',
    signs: {
      generator: /^Wix\.com/,
      asset: /^\/_partials\/wix-/,
      markup: /<meta[^>]{0,100}X-Wix-Meta-Site-Id/i,
      file: /^# Auto generated, go to SEO Tools/m,
    },
    defaults: [
      ...['User-agent: AdsBot-Google-Mobile', 'User-agent: AdsBot-Google'],
      ...disallow('/_partials*', '/pro-gallery-webapp/v1/galleries/*'),
      ...['', 'User-agent: PetalBot', 'Disallow: /', ''],
      ...['User-agent: dotbot', 'User-agent: AhrefsBot', 'Crawl-delay: 10', 'Disallow:', ''],
      ...['User-agent: *', 'Disallow: /*?lightbox='],
    ],
    sitemap: '/sitemap.xml',
    listsSitemap: true,
    unwanted: {},
    ways: [box('In your Wix dashboard, open SEO Tools › Robots.txt Editor.')],
  },
  {
    id: 'squarespace',
    name: 'Squarespace',
    signs: {
      markup: /<!-- This is Squarespace\. -->|<script[^>]{0,100}static-context/,
      file: /^# Squarespace Robots Txt/m,
    },
    defaults: [
      'User-agent: *',
      ...disallow('/config', '/search', '/account$', '/account/', '/api/', '/static/'),
      ...disallow(...parameters('author', 'tag', 'month', 'view', 'format')),
    ],
    sitemap: '/sitemap.xml',
    listsSitemap: true,
    unwanted: {},
    ways: [
      {
        label: 'Its settings',
        format: 'switches',
        before: ['In Squarespace, open Settings › Crawlers.'],
        put: 'Set its two checkboxes like this, and save.',
      },
    ],
  },
  {
    id: 'webflow',
    name: 'Webflow',
    signs: { generator: /^Webflow/, markup: /<html[^>]{0,400}data-wf-site/ },
    ...USUAL,
    listsSitemap: true,
    ways: [
      box(
        'In Webflow, open Site settings › SEO › Indexing.',
        'Turn on “Remove sitemap.xml from robots.txt”, or Webflow adds a Sitemap line of its own.',
        'Publish the site.',
      ),
    ],
  },
  {
    id: 'blogger',
    name: 'Blogger',
    signs: { generator: /^blogger$/i, file: /^disallow: *\/share-widget/im },
    defaults: [
      '# AdSense crawls every page to choose its ads.',
      'User-agent: Mediapartners-Google',
      'Disallow:',
      '',
      'User-agent: *',
      '# Block internal search, label pages and the share widget.',
      ...disallow('/search$', '/search?', '/search/', '/share-widget?'),
    ],
    sitemap: '/sitemap.xml',
    listsSitemap: true,
    unwanted: {},
    ways: [
      box(
        'In Blogger, open Settings › Crawlers and indexing. Turn on “Enable custom robots.txt”, and choose “Custom robots.txt”.',
      ),
    ],
  },
  {
    id: 'magento',
    name: 'Magento 2',
    signs: {
      markup: /<script[^>]{0,100}text\/x-magento-init/,
      asset: /\/static\/(?:version\d+\/)?frontend\/\w+\/[\w-]+\/[a-z]{2}_\w+\//,
      file: /^disallow: *\/sendfriend\//im,
    },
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

    ways: [
      box(
        'In Magento, open Content › Design › Configuration, edit your website, and open Search Engine Robots.',
        'Flush the cache.',
        NO_REAL_FILE,
      ),
      fileIn(IN_ROOT),
    ],
  },
  {
    id: 'drupal',
    name: 'Drupal',
    signs: {
      generator: /^Drupal/,
      asset: /\/sites\/default\/files\/(?:css|js)\//,
      file: /^disallow: *\/filter\/tips/im,
    },
    defaults: [
      'User-agent: *',
      ...allowAssets('core', 'profiles'),
      '# Block the rest of Drupal’s own files.',
      ...disallow('/core/', '/profiles/'),
      '# Block forms, internal search and embeds.',
      ...disallow(...DRUPAL_ROUTES, '/media/oembed?', '/*/media/oembed?'),
      '# Block the same pages on a site without clean URLs.',
      ...disallow(...DRUPAL_ROUTES.map((route) => `/index.php${route}`)),
    ],
    sitemap: '/sitemap.xml',
    unwanted: { sorting: parameters('sort_by', 'sort_order') },
    ways: [
      fileIn(
        say`Save this file as ${code('robots.txt')} in Drupal’s web root, in place of the one that is there.`,
        say`Composer restores Drupal’s own file. To stop that, add ${code('"[web-root]/robots.txt": false')} under ${code('extra.drupal-scaffold.file-mapping')} in ${code('composer.json')}.`,
      ),
    ],
  },
  {
    id: 'joomla',
    name: 'Joomla',
    signs: {
      generator: /^Joomla/,
      asset: /\/media\/system\/js\//,
      file: /^# If the Joomla site is installed/m,
    },
    defaults: [
      'User-agent: *',
      '# Block Joomla’s own folders.',
      ...disallow(...JOOMLA_FOLDERS.split(' ').map((folder) => `/${folder}/`)),
    ],
    recommended: allowAssets('cache', 'components', 'libraries', 'modules', 'plugins'),
    sitemap: '/sitemap.xml',
    unwanted: { search: ['/component/finder/', '/component/search/'] },
    ways: [
      fileIn(sentences(IN_ROOT, 'That is the root of the host, even if Joomla is in a subfolder.')),
    ],
  },
  {
    id: 'ghost',
    name: 'Ghost',
    signs: { generator: /^Ghost \d/, file: /^disallow: *\/ghost\/\s*$/im },
    defaults: [
      'User-agent: *',
      '# Block Ghost’s dashboard, emails and counters.',
      ...disallow(
        '/ghost/',
        '/email/',
        '/members/api/comments/counts/',
        '/r/',
        '/webmentions/receive/',
        '/.ghost/analytics/api/',
      ),
    ],
    sitemap: '/sitemap.xml',
    listsSitemap: true,
    unwanted: {},
    ways: [
      {
        ...fileIn(
          say`Save this file as ${code('robots.txt')} in the theme’s top folder, beside ${code('package.json')}.`,
          'Zip the theme, and upload it in the same place.',
        ),
        before: ['In Ghost, open Settings › Theme, download your active theme, and unzip it.'],
      },
    ],
  },
  {
    id: 'next',
    name: 'Next.js',
    signs: { asset: /\/_next\/static\// },
    ...USUAL,
    ways: [
      {
        label: 'Code, in app/robots.ts',
        format: 'next',
        fileName: 'robots.ts',
        put: say`Save this file as ${code('app/robots.ts')} in your project.`,
        after: [
          say`Delete any ${code('public/robots.txt')}, which overrides it. If you use next-sitemap, turn off ${code('generateRobotsTxt')}.`,
          DEPLOY,
        ],
      },
      inProject(
        'public',
        say`Delete any ${code('app/robots.ts')}. If you use next-sitemap, turn off ${code('generateRobotsTxt')}.`,
      ),
    ],
  },
  {
    id: 'nuxt',
    name: 'Nuxt',
    signs: { asset: /\/_nuxt\//, markup: /<div id="__nuxt"/, file: /^# START nuxt-robots/m },
    ...USUAL,
    ways: [
      inProject(
        'public',
        say`If you use @nuxtjs/robots, set ${code('robots: { robotsTxt: false }')} in ${code('nuxt.config')}, or it rewrites the file.`,
      ),
    ],
  },
  {
    id: 'astro',
    name: 'Astro',
    signs: { generator: /^Astro v/, asset: /\/_astro\// },
    ...USUAL,
    sitemap: '/sitemap-index.xml',
    ways: [
      inProject(
        'public',
        say`Remove anything else that writes it, such as astro-robots-txt or ${code('src/pages/robots.txt.ts')}.`,
      ),
    ],
  },
  {
    id: 'sveltekit',
    name: 'SvelteKit',
    signs: { asset: /\/_app\/immutable\//, markup: /<body[^>]{0,200}data-sveltekit-/ },
    ...USUAL,
    ways: [inProject('static', say`Remove any route in ${code('src/routes/robots.txt')}.`)],
  },
  {
    id: 'gatsby',
    name: 'Gatsby',
    signs: { generator: /^Gatsby/, markup: /<div id="___gatsby"/ },
    ...USUAL,
    sitemap: '/sitemap-index.xml',
    ways: [
      inProject(
        'static',
        'If you use gatsby-plugin-robots-txt, remove it, or it overwrites the file.',
      ),
    ],
  },
  {
    id: 'hugo',
    name: 'Hugo',
    signs: { generator: /^Hugo \d/ },
    ...USUAL,
    ways: [
      inProject(
        'static',
        say`Set ${code('enableRobotsTXT')} to false in the site’s configuration.`,
      ),
    ],
  },
  {
    id: 'docusaurus',
    name: 'Docusaurus',
    signs: { generator: /^Docusaurus/ },
    ...USUAL,
    ways: [
      inProject(
        'static',
        say`If ${code('baseUrl')} is not ${code('/')}, put the file at the root of the host instead. Crawlers read it only there.`,
      ),
    ],
  },
  {
    id: 'rails',
    name: 'Rails',
    signs: { markup: /<meta name="csrf-param" content="authenticity_token"/ },
    ...USUAL,
    ways: [inProject('public')],
  },
  {
    id: 'django',
    name: 'Django',
    signs: { markup: /<input[^>]{0,100}name=["']csrfmiddlewaretoken/ },
    ...USUAL,
    ways: [
      fileIn(
        say`Save this file as ${code('robots.txt')} beside ${code('manage.py')}. Among the static files it would not be at the root.`,
        say`In ${code('urls.py')}, import ${code('settings')} from ${code('django.conf')} and ${code('FileResponse')} from ${code('django.http')}. Add ${{ code: 'path("robots.txt", lambda request: FileResponse(open(settings.BASE_DIR / "robots.txt", "rb")))' }} to ${code('urlpatterns')}.`,
        DEPLOY,
      ),
    ],
  },
  ANY_PLATFORM,
];

export function platformWithId(id: string | undefined): Platform | undefined {
  return PLATFORMS.find((platform) => platform.id === id);
}
