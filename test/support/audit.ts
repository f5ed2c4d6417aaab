import { sentences } from '../../src/core/base/text/message.ts';
import { audit } from '../../src/core/problems/audit.ts';
import { concernsOf, limitsOf } from '../../src/core/problems/result.ts';
import { parse } from '../../src/index.ts';
import { said } from './judge.ts';

const versions = (text, baseline) => ({
  file: parse(text),
  baseline: baseline === undefined ? null : parse(baseline),
});

/** `others` gives each host its text, or its text and baseline. */
export function evidenceFor(text, { baseline, others = {}, ...rest } = {}) {
  return {
    ...versions(text, baseline),
    host: 'www.shop.example',
    isHostStated: true,
    baselineLabel: 'the original',
    isBaselineLive: false,
    others: new Map(Object.entries(others).map(([host, its]) => [host, versions(...[its].flat())])),
    staging: [],
    checks: [],
    siteCheck: null,
    list: null,
    logs: null,
    ...rest,
  };
}

/** What would stop a download. */
export const concerns = (text, baseline = text, checks = []) =>
  concernsOf(audit(evidenceFor(text, { baseline, checks }))).map(said);

export const OPEN = 'User-agent: *\nDisallow:\n';
export const CLOSED = 'User-agent: *\nDisallow: /\n';

/** A site in the middle of a move: www, a shop and a staging host, with three kinds of export. */
export const MIGRATION = {
  baseline: 'User-agent: *\nDisallow: /old/\nDisallow: /archive/\n',
  text: 'User-agent: *\nDisallow: /old/\nDisallow: /archive/\nDisallow: /product/\nSitemap: https://cdn.shop.example/sitemap.xml\n',
  others: { 'store.shop.example': CLOSED, 'next.shop.example': OPEN },
  staging: ['next.shop.example'],
  lists: {
    'analytics.csv': 'Page path,Views\n/archive/2019,70\n/about,12\n',
    'search.csv':
      'Top pages,Clicks\nhttps://www.shop.example/product/boots,50000\nhttps://www.shop.example/product/socks,802\nhttps://www.shop.example/boots?sort=c1,5000\nhttps://store.shop.example/,90\nhttps://blog.shop.example/product/news,33\n',
    'crawl.csv':
      'Address,Status Code,Canonical Link Element 1,Redirect URL\nhttps://www.shop.example/old/a,301,,https://www.shop.example/about\nhttps://www.shop.example/sale,200,https://next.shop.example/sale,\nhttps://next.shop.example/sale,200,,\n',
  },
  problems: [
    'error host-closed 1',
    'error newly-blocked 2',
    'warning protected-url-blocked 1',
    'warning redirect-blocked 1',
    'warning leads-to-blocked 1',
    'warning staging-open 1',
    'info sitemap-other-host 1',
  ],
};

export const brief = ({ severity, code, count }) => `${severity} ${code} ${count}`;

export const limitsIn = (result) => said(sentences(...limitsOf(result)));

/** By its name, each area's state. */
export const statesOf = ({ areas }) =>
  Object.fromEntries(areas.map(({ area, state }) => [area, state]));

/** As the declaration of `Example` has it. */
export const textOfExample = (text) =>
  /^(?!sitemap)[a-z-]+(?::| \/)/i.test(text) && !/user-agent/i.test(text)
    ? `User-agent: *\n${text}`
    : text;
