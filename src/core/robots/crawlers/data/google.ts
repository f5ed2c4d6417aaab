import { family, type CatalogueEntry } from '../types.ts';

const PAGES = 'https://developers.google.com/crawling/docs/crawlers-fetchers';
const google = { operator: 'Google', reading: 'google', heedsCrawlDelay: false } as const;
const common = { ...google, obeys: 'yes', source: `${PAGES}/google-common-crawlers` } as const;
const special = { ...google, source: `${PAGES}/google-special-case-crawlers` } as const;

export const googleCrawlers: CatalogueEntry[] = [
  ...family(
    { ...common, purpose: 'search' },
    { name: 'Googlebot', wellKnown: true, aliases: ['Googlebot Smartphone', 'Googlebot Desktop'] },
    { name: 'Googlebot-Image', fallbacks: ['Googlebot'], aliases: ['Googlebot Image'] },
    { name: 'Googlebot-Video', fallbacks: ['Googlebot'], aliases: ['Googlebot Video'] },
    { name: 'Googlebot-News', fallbacks: ['Googlebot'], aliases: ['Googlebot News'] },
    {
      ...special,
      name: 'Storebot-Google',
      aliases: ['Google StoreBot'],
      obeys: 'not-always',
      note: 'Google lists it as a special-case crawler, which may ignore the file in carts and checkouts. Whether it follows the * group is unconfirmed, so give it its own group.',
    },
  ),
  ...family(
    { ...common, purpose: 'tool' },
    { name: 'Google-InspectionTool', fallbacks: ['Googlebot'], purpose: 'seo' },
    { name: 'Google-CloudVertexBot', fallbacks: ['Googlebot'] },
    'GoogleOther',
    { name: 'GoogleOther-Image', fallbacks: ['GoogleOther'] },
    { name: 'GoogleOther-Video', fallbacks: ['GoogleOther'] },
    {
      name: 'Google-Extended',
      purpose: 'ai-training',
      wellKnown: true,
      fetchesNothing: true,
      note: 'This user-agent does not crawl. It controls whether Gemini is trained and grounded on your pages, and has no effect on Google Search.',
    },
  ),
  ...family(
    { ...special, purpose: 'ads', obeys: 'yes', ignoresStar: true },
    { name: 'AdsBot-Google', wellKnown: true },
    'AdsBot-Google-Mobile',
    { name: 'Mediapartners-Google', secondHand: true, aliases: ['AdSense'] },
    {
      name: 'APIs-Google',
      purpose: 'tool',
      obeys: undefined,
      note: 'Google now lists it as a user-triggered fetcher. Whether it still follows its group is unconfirmed.',
    },
  ),
  ...family(
    { ...special, purpose: 'tool', obeys: 'no', secondHand: true },
    'Google-Safety',
    'pageburst',
    'GoogleDocs',
    'PlayStore-Google',
  ),
  ...family(
    { ...google, purpose: 'tool', obeys: 'not-always' },
    { name: 'Google-Agent', purpose: 'user-fetch' },
    { name: 'Google-GeminiNotebook', purpose: 'user-fetch', secondHand: true },
    { name: 'Google-Read-Aloud', secondHand: true },
    'FeedFetcher-Google',
    'Google-CWS',
    { name: 'Google-Site-Verification', aliases: ['Google Site Verifier', 'Site Verifier'] },
  ),
  {
    name: 'Google+ share fetcher',
    operator: 'Google',
    reading: 'google',
    purpose: 'preview',
    retired: true,
    aliases: ['Google+'],
    note: 'Google+ has closed, and its fetcher’s user-agent is unconfirmed.',
  },
];
