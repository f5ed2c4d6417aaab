import { code, say } from '../../text/message.ts';
import { family, type CatalogueEntry } from '../types.ts';

const semrush = {
  operator: 'Semrush',
  purpose: 'seo',
  obeys: 'yes',
  secondHand: true,
  source: 'https://www.semrush.com/bot/',
} as const;

const WAYBACK = 'Blocking it does not reliably keep a site out of the Wayback Machine.';

/** SEO tools, link previews, archives and download tools. */
export const toolCrawlers: CatalogueEntry[] = [
  ...family(
    {
      operator: 'Ahrefs',
      purpose: 'seo',
      obeys: 'yes',
      heedsCrawlDelay: true,
      source: 'https://ahrefs.com/robot',
    },
    { name: 'AhrefsBot', wellKnown: true },
    { name: 'AhrefsSiteAudit', note: 'A site’s verified owner can let it ignore the file.' },
  ),
  ...family(
    semrush,
    { name: 'SemrushBot', heedsCrawlDelay: true, maxCrawlDelay: 10, wellKnown: true },
    ...['BA', 'SI', 'SWA', 'OCOB', 'FT', 'ESI'].map((tool) => `SemrushBot-${tool}`),
    'SiteAuditBot',
    'SplitSignalBot',
    'RyteBot',
  ),
  {
    name: 'MJ12bot',
    operator: 'Majestic',
    purpose: 'seo',
    obeys: 'yes',
    heedsCrawlDelay: true,
    maxCrawlDelay: 20,
    source: 'https://mj12bot.com',
  },
  ...family(
    { operator: 'Moz', purpose: 'seo', secondHand: true },
    { name: 'DotBot', obeys: 'yes', heedsCrawlDelay: true },
    'rogerbot',
  ),
  {
    name: 'Screaming Frog SEO Spider',
    fallbacks: ['Googlebot'],
    aliases: ['Screaming Frog'],
    operator: 'Screaming Frog',
    purpose: 'seo',
    obeys: 'not-always',
    source: 'https://www.screamingfrog.co.uk/guides/robots-txt/',
    note: 'It obeys the file unless its user turns that off.',
  },
  {
    name: 'Twitterbot',
    operator: 'X',
    purpose: 'preview',
    obeys: 'yes',
    secondHand: true,
    wellKnown: true,
    note: 'It is reported to follow Google’s specification. A blocked page gets no card, and a blocked image no picture.',
  },
  {
    name: 'LinkedInBot',
    operator: 'LinkedIn',
    purpose: 'preview',
    secondHand: true,
    note: 'One report says that its name must be written in exactly this letter case.',
  },
  {
    name: 'Pinterestbot',
    operator: 'Pinterest',
    purpose: 'preview',
    obeys: 'yes',
    source: 'https://help.pinterest.com/en/business/article/pinterest-crawler',
  },
  // The names are from their headers. How they read the file is unknown.
  ...family(
    { purpose: 'preview', secondHand: true },
    { name: 'Discordbot', operator: 'Discord' },
    { name: 'TelegramBot', operator: 'Telegram' },
    { name: 'WhatsApp', operator: 'Meta' },
    { name: 'redditbot', operator: 'Reddit' },
    { name: 'SkypeUriPreview', operator: 'Microsoft' },
    { name: 'Snap URL Preview Service', operator: 'Snap' },
    'Mastodon',
    'Embedly',
    'Iframely',
  ),
  ...family(
    { operator: 'Slack', purpose: 'preview', obeys: 'no', secondHand: true },
    'Slackbot',
    'Slackbot-LinkExpanding',
  ),
  ...family(
    { purpose: 'tool', obeys: 'not-always', secondHand: true, note: WAYBACK },
    { name: 'archive.org_bot', operator: 'Internet Archive', wellKnown: true },
    { name: 'ia_archiver', operator: 'Alexa' },
  ),
  {
    name: 'iTMS',
    operator: 'Apple',
    purpose: 'tool',
    obeys: 'no',
    source: 'https://support.apple.com/en-us/119829',
  },
  ...family(
    { operator: '80legs', purpose: 'tool', source: 'http://80legs.com/webcrawler.html' },
    { name: 'voltron', obeys: 'yes', note: 'A change reaches it gradually.' },
    { name: '008', secondHand: true, note: 'This is the older name of voltron.' },
  ),
  {
    name: 'ZoomSpider',
    operator: 'Wrensoft',
    purpose: 'tool',
    obeys: 'not-always',
    source: 'http://wrensoft.com/zoom/support/useragent.html',
    note: 'Whether it obeys is reported to be up to its user.',
  },
  {
    name: 'MS Search 6.0 Robot',
    operator: 'Microsoft',
    purpose: 'tool',
    secondHand: true,
    note: 'This is SharePoint’s crawler. How it matches its name in a file is unconfirmed.',
  },
  {
    name: 'Wget',
    reading: 'wget',
    operator: 'GNU',
    purpose: 'tool',
    obeys: 'not-always',
    heedsCrawlDelay: false,
    source: 'https://www.gnu.org/software/wget/',
    note: 'It reads the file only when it downloads recursively, and its user can turn that off.',
  },
  ...family(
    {
      operator: 'Python',
      purpose: 'tool',
      obeys: 'not-always',
      source: 'https://docs.python.org/3/library/urllib.robotparser.html',
    },
    {
      name: 'Python-urllib',
      reading: 'python-3.13',
      aliases: ['Python', 'urllib.robotparser', 'robotparser'],
      before: { version: [3, 13], name: 'Python-urllib/3.12' },
      note: say`This is a script that asks ${code('urllib.robotparser')}, as rewritten in 2026. Releases of 3.13 and 3.14 from before then read the file as 3.12 does.`,
    },
    {
      name: 'Python-urllib/3.12',
      tokens: ['Python-urllib'],
      reading: 'python',
      note: say`This is a script that asks ${code('urllib.robotparser')} in Python 3.12 or older.`,
    },
  ),
  {
    reading: 'protego',
    name: 'Scrapy',
    operator: 'Scrapy project',
    purpose: 'tool',
    obeys: 'not-always',
    heedsCrawlDelay: false,
    source: 'https://github.com/scrapy/scrapy',
    note: 'Obeying is a setting: off by default, and on in newly generated projects.',
  },
];
