import { expect } from 'vitest';
import { advise } from '../../src/core/advice/advise.ts';
import { describePreview } from '../../src/core/advice/preview.ts';
import { knownUrlsOf } from '../../src/core/evidence/lists/known-urls.ts';
import { UrlList } from '../../src/core/evidence/lists/url-list.ts';
import { findingsOf } from '../../src/core/problems/lint.ts';
import { createMatcher, findCrawler, lint } from '../../src/index.ts';
import { said } from './judge.ts';
import { parsed } from './parsed.ts';

/** A site's pages, each with its clicks. */
export function knownPages(clicks) {
  const list = new UrlList();
  for (const [path, amount] of Object.entries(clicks))
    list.addWeight(list.add('', path, null, false), amount);
  return knownUrlsOf({ list, weightLabel: 'Clicks' }, '');
}

/** Every fix that the page would offer, up to `most` for each lint rule. */
export function fixRequests(file, most = Infinity) {
  const seen = new Map();
  return findingsOf(file).flatMap(({ rule: { code }, line, fixes }, index) => {
    seen.set(code, (seen.get(code) ?? 0) + 1);
    const finding = { index, code, line: line.number };
    return seen.get(code) > most
      ? []
      : fixes.map((_, option) => ({ kind: 'fix', finding, option }));
  });
}

const CLICKS = { '/shop/boots': 900, '/guides/sizes': 40, '/sale/': 7 };

/** What each crawler must not lose unannounced, and the words that would announce it. */
const WATCHED = [
  [['Googlebot', 'Bingbot', 'OAI-SearchBot'], ['/'], /whole site|most of the site|home page/],
  [['Googlebot', 'Bingbot'], Object.keys(CLICKS), /clicks/],
  [['Googlebot', 'Bingbot'], ['/assets/q7.css', '/q7.css', '/q7.css?v=2'], /CSS|site/],
  [['Googlebot', 'Bingbot'], ['/assets/q7.js', '/q7.js'], /JavaScript|site/],
  [['Googlebot-Image', 'Twitterbot'], ['/q7.jpg', '/images/q7.jpg'], /images|site/],
  [['Twitterbot'], ['/q7?utm_source=q&utm_medium=q'], /campaign|site/],
  [['Storebot-Google'], ['/q7?variant=7'], /variants|site/],
];

function turned({ before, after }, agent, urls, allowed) {
  const [was, is] = [before, after].map((text) => createMatcher(parsed(text), findCrawler(agent)));
  return urls.filter((url) => was(url).allowed !== allowed && is(url).allowed === allowed);
}

function problemCounts(text) {
  const counts = new Map();
  for (const { code, severity } of lint(parsed(text)))
    if (severity !== 'info') counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}

/**
 * Takes a piece of advice as it is offered, and judges the result by plain matching and plain
 * linting. Returns how many risks it named, or null where it made no edit.
 */
export function checkAdvice(text, request) {
  const advice = advise(parsed(text), request, { urls: knownPages(CLICKS) });
  if (advice.refusal || advice.after === text) return null;
  const about = `${JSON.stringify(request)}: ${said(describePreview(advice))}`;
  const risks = advice.risks.map(said).join(' ');

  for (const [agents, urls, words] of WATCHED) {
    const lost = agents.flatMap((agent) => turned(advice, agent, urls, false));
    if (lost.length > 0) expect(risks, `${lost} by ${about}`).toMatch(words);
  }
  if (/^Disallow: \/admin\/\r?$/m.test(text)) {
    // The one exception: a crawler that may already crawl /admin/ gains no secret with a file inside it.
    const opened = ['Googlebot', 'GPTBot']
      .filter((agent) => !createMatcher(parsed(text), findCrawler(agent))('/admin/').allowed)
      .flatMap((agent) => turned(advice, agent, ['/admin/', '/admin/q7.css?v=2'], true));
    if (opened.length > 0) expect(risks, `${opened} by ${about}`).toMatch(/private/);
  }

  const before = problemCounts(text);
  const told = said(describePreview(advice));
  for (const [code, count] of problemCounts(advice.after)) {
    if (count <= (before.get(code) ?? 0)) continue;
    const isTold = lint(parsed(advice.after)).some(
      (finding) => finding.code === code && told.includes(finding.message),
    );
    // The same warning, now split over more lines, is no new one.
    const isSplit = code === 'drops-general-rules' && before.has(code);
    const isRisk = ['site-closed', 'assets-blocked'].includes(code) && risks !== '';
    expect(isTold || isSplit || isRisk, `${code} by ${about}`).toBe(true);
  }

  const choosesForUser =
    ['safe-fixes', 'tidy'].includes(request.kind) ||
    (advice.rows && !['allow', 'disallow'].includes(request.kind));
  if (choosesForUser) expect(advice.risks, about).toEqual([]);
  if (advice.risks.length + advice.cautions.length > 0) expect(advice.needsReview).toBe(true);
  return advice.risks.length;
}

export const EDITS = [
  { kind: 'safe-fixes' },
  { kind: 'tidy' },
  { kind: 'ai-policy', choices: { 'ai-training': 'block', 'ai-search': 'allow' } },
  { kind: 'block', agent: 'Bingbot' },
  { kind: 'unblock', agent: 'GPTBot' },
  { kind: 'crawl-delay', agent: 'Bingbot', seconds: '900' },
  { kind: 'disallow', agent: 'Googlebot', audience: 'group', patterns: ['/*?'] },
  { kind: 'allow', agent: 'Googlebot', audience: 'crawler', patterns: ['/*.css?'] },
  { kind: 'rules', agents: ['Googlebot'], steps: [{ add: ['Disallow: /*?utm_source='] }] },
];
