import { code, say } from '../../base/text/message.ts';
import { count, formatNumber } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { hidesFromGoogle } from '../../evidence/lists/robots-tag.ts';
import { homePageOf } from '../../evidence/site/site-check.ts';
import { judgementIn, listIn } from '../evidence.ts';
import { crawledRows } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';

export const siteNoindex: AuditRule = {
  code: 'site-noindex',
  area: 'tags',
  needs: ['list'],
  rank: RANKS.site,
  title: 'Your home page, or most of your pages, tell Google not to index them',
  advice:
    'Remove noindex from the robots meta tag or the X-Robots-Tag header. In WordPress, untick “Discourage search engines” under Settings, Reading.',
  examples: {
    invalid: { site: { '/': '<meta name="robots" content="noindex">' } },
    valid: { site: {} },
  },
  *check(evidence) {
    const list = listIn(evidence);
    const { lines } = judgementIn(evidence);
    const pages = crawledRows(evidence).filter((row) => {
      const { status, resource } = list.facts.get(row) ?? {};
      return (lines[row] ?? 0) >= 0 && !status && !resource;
    });
    const hidden = pages.filter((row) => hidesFromGoogle(list.facts.get(row)));
    const homeUrl = homePageOf(evidence.siteCheck)?.url;
    const hasHome = hidden.some((row) => list.paths[row] === '/' || list.urlAt(row) === homeUrl);
    const isMost = hidden.length > 1 && hidden.length * 2 > pages.length;
    if (!hasHome && !isMost) return;
    yield {
      severity: 'error',
      certainty: 'observed',
      harm: 'noindex',
      title: isMost
        ? `${formatNumber(hidden.length)} of ${count(pages.length, 'checked page')} tell Google not to index them`
        : 'Your home page tells Google not to index it',
      message: say`robots.txt allows crawling, but a ${code('noindex')} tag or header keeps ${isMost ? 'them' : 'it'} out of search.`,
      urls: hidden.map((row) => list.urlAt(row)),
    };
  },
};
