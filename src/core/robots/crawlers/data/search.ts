import { code, say } from '../../../base/text/message.ts';
import { family, type CatalogueEntry } from '../types.ts';

const YANDEX_HELP = 'https://yandex.com/support/webmaster';
const yandex = {
  operator: 'Yandex',
  reading: 'yandex',
  purpose: 'search',
  obeys: 'yes',
  heedsCrawlDelay: false,
  fallbacks: ['Yandex'],
  ignoresLargeFile: true,
  source: `${YANDEX_HELP}/en/robot-workings/user-agent`,
} satisfies Omit<CatalogueEntry, 'name'>;

const BAIDU_ORDER = 'Whether Baidu takes the first or the longest matching rule is unconfirmed.';
const FIRST_GROUP = say`It follows only the first group that contains its name, or else the first ${code('*')} group.`;
const UNKNOWN_ACTIVITY = 'Whether it still crawls is unconfirmed.';

export const searchCrawlers: CatalogueEntry[] = [
  ...family(
    { operator: 'Microsoft', purpose: 'search', reading: 'bing' },
    {
      name: 'Bingbot',
      fallbacks: ['msnbot'],
      obeys: 'yes',
      heedsCrawlDelay: true,
      maxCrawlDelay: 20,
      wellKnown: true,
      source: 'https://blogs.bing.com/webmaster/June-2010/Bing-crawler-bingbot-on-the-horizon',
      note: say`Bing is reported to keep the Crawl-delay of the ${code('*')} group even where it has a group of its own.`,
    },
    {
      name: 'msnbot',
      retired: true,
      note: 'Bingbot replaced it, and follows its group where no group names Bingbot.',
    },
    ...['BingPreview', 'MicrosoftPreview'].map((name) => ({
      name,
      purpose: 'preview' as const,
      secondHand: true,
      note: 'Whether it falls back to a Bingbot group is unconfirmed.',
    })),
    {
      name: 'AdIdxBot',
      purpose: 'ads',
      secondHand: true,
      note: 'Whether it falls back to a Bingbot group is unconfirmed.',
    },
  ),
  ...family(
    yandex,
    { name: 'YandexBot', wellKnown: true },
    'YandexImages',
    ...['YandexAdditional', 'YandexAdditionalBot'].map((name) => ({
      name,
      purpose: 'ai-search' as const,
      secondHand: true,
      fromList: true,
    })),
    {
      name: 'Yandex',
      fallbacks: [],
      note: 'This user-agent applies to every Yandex crawler that has no group of its own.',
    },
  ),
  ...family(
    {
      ...yandex,
      purpose: 'tool',
      ignoresStar: true,
      source: `${YANDEX_HELP}/robot-workings/check-yandex-robots.html`,
      note: say`Yandex says that it may ignore the ${code('*')} rules, so give it its own group.`,
    },
    'YandexCalendar',
    'YandexMobileBot',
  ),
  {
    name: 'Applebot',
    fallbacks: ['Googlebot'],
    operator: 'Apple',
    purpose: 'search',
    obeys: 'yes',
    heedsCrawlDelay: false,
    wellKnown: true,
    source: 'https://support.apple.com/en-us/119829',
  },
  {
    name: 'DuckDuckBot',
    operator: 'DuckDuckGo',
    purpose: 'search',
    obeys: 'yes',
    secondHand: true,
    wellKnown: true,
    source: 'https://duckduckgo.com/duckduckgo-help-pages/results/duckduckbot',
  },
  ...family(
    { operator: 'Baidu', purpose: 'search', secondHand: true, obeys: 'yes', note: BAIDU_ORDER },
    { name: 'Baiduspider', wellKnown: true },
    ...['image', 'video', 'news', 'favo', 'render'].map((kind) => ({
      name: `Baiduspider-${kind}`,
      note: `Whether it falls back to a Baiduspider group is unconfirmed. ${BAIDU_ORDER}`,
    })),
    { name: 'Baiduspider-cpro', purpose: 'ads', obeys: 'no', note: undefined },
    { name: 'Baiduspider-ads', purpose: 'ads', obeys: 'no', note: undefined },
  ),
  { name: 'Yeti', operator: 'Naver', purpose: 'search', obeys: 'yes', secondHand: true },
  {
    name: 'Slurp',
    aliases: ['Yahoo! Slurp', 'Yahoo Slurp'],
    firstGroupOnly: true,
    note: FIRST_GROUP,
    operator: 'Yahoo',
    purpose: 'search',
    obeys: 'yes',
    heedsCrawlDelay: true,
    source: 'https://help.yahoo.com/kb/search-for-desktop/SLN22600.html',
  },
  {
    name: 'MojeekBot',
    firstGroupOnly: true,
    note: FIRST_GROUP,
    operator: 'Mojeek',
    purpose: 'search',
    obeys: 'yes',
    heedsCrawlDelay: false,
    source: 'https://www.mojeek.com/bot.html',
  },
  ...family(
    {
      operator: 'Sogou',
      purpose: 'search',
      obeys: 'yes',
      secondHand: true,
      note: 'How Sogou matches its names in a file is unconfirmed.',
    },
    'Sogou web spider',
    'Sogou inst spider',
    'Sogou spider',
    'Sogou wap spider',
  ),
  {
    name: 'Kagibot',
    operator: 'Kagi',
    purpose: 'search',
    secondHand: true,
    source: 'https://kagi.com/bot',
  },
  { name: 'Sosospider', purpose: 'search', secondHand: true, note: UNKNOWN_ACTIVITY },
  {
    name: 'Exabot',
    operator: 'Exalead',
    purpose: 'search',
    obeys: 'yes',
    source: 'http://www.exalead.com/search/webmasterguide',
    note: UNKNOWN_ACTIVITY,
  },
  {
    name: 'PetalBot',
    operator: 'Huawei',
    purpose: 'search',
    obeys: 'yes',
    source: 'https://aspiegel.com/petalbot',
  },
  {
    name: 'SeznamBot',
    operator: 'Seznam',
    purpose: 'search',
    obeys: 'yes',
    source: 'https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control',
  },
  {
    name: 'Brave Search',
    tokens: ['Googlebot'],
    aliases: ['Brave'],
    operator: 'Brave',
    purpose: 'search',
    obeys: 'yes',
    secondHand: true,
    source: 'https://search.brave.com/help/brave-search-crawler',
    note: 'Brave has no confirmed user-agent. It is reported to skip whatever Googlebot may not crawl.',
  },
  ...family(
    { operator: 'Qwant', purpose: 'search', obeys: 'yes', source: 'https://help.qwant.com/bot' },
    ...['Qwantbot', 'Qwantbot-news'].map((name) => ({
      name,
      note: 'Qwant says that it follows the 1994 standard, which has no Allow and no wildcards.',
    })),
    { name: 'Qwantify', retired: true, note: 'It is now called Qwantbot.' },
  ),
];
