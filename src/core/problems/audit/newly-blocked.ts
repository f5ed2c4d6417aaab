import { code, listOf, say, sentences, type Message } from '../../base/text/message.ts';
import { isSearchEngine, MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import { reportChanges } from '../../effects/changes/change-report.ts';
import type { KnownUrls } from '../../effects/changes/known-urls.ts';
import { describeStakes, describeUrlCount } from '../../effects/changes/risk-words.ts';
import { withRules, type Risk, type RiskyRule, type Stake } from '../../effects/changes/stakes.ts';
import { describeCrawlers, readable } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { rowsOn } from '../../evidence/lists/hosts.ts';
import type { Versions } from '../../evidence/lists/judge.ts';
import { knownUrlsOf } from '../../evidence/lists/known-urls.ts';
import { searchCatalogue } from '../../robots/crawlers/catalogue.ts';
import { contentOf, scanLines } from '../../robots/syntax/scan.ts';
import { filesIn, judgementsIn, knownUrlsIn, MAIN_CRAWLER, type Evidence } from '../evidence.ts';
import { blockedResourceRows } from '../listed-urls.ts';
import {
  allowanceOf,
  isIntended,
  MAX_EXAMPLES,
  removalOf,
  type AuditRule,
  type Problem,
} from '../problem.ts';
import type { Severity } from '../rule.ts';
import { listingBlocked } from './listing-blocked.ts';

const SITE_BLOCKS: Stake[] = ['site', 'most', 'home-page'];

/** Sites block other engines, and their images, on purpose too often for that to fail a gate. */
function severityOf({ rank, stakes, crawlers }: Risk): Severity | null {
  const isMain = crawlers.some((name) => MAIN_ENGINES.includes(name));
  if (isMain && rank <= RANKS.rendering) return 'error';
  return rank === RANKS.site || stakes.includes('image') ? 'warning' : null;
}

/** Takes back what the edit did: a Disallow that came, or an Allow that went. */
function fixFor({ file, baseline }: Versions, rules: readonly RiskyRule[]): Problem['fix'] {
  const old = new Set(baseline?.lines.map(contentOf));
  const added = rules.flatMap(({ text, line }) => (line === null || old.has(text) ? [] : line));
  const dropped = scanLines(rules.map(({ text }) => text).join('\n')).filter(
    ({ key }) => key === 'allow',
  );
  if (added.length > 0) return removalOf(file, [...new Set(added)]);
  const patterns = dropped.map(({ value }) => value);
  return patterns.length > 0 ? allowanceOf('Put back the Allow rules', patterns) : undefined;
}

/** Where a blocking file took another's place, removing its one rule would leave no rules at all. */
function restorationOf({ file, baseline }: Versions): Problem['fix'] {
  const kept = new Set(file.lines.map(contentOf));
  const hasLostRules = baseline?.lines.some(
    (line) => line.key === 'disallow' && line.value !== '' && !kept.has(contentOf(line)),
  );
  if (!baseline || !hasLostRules) return undefined;
  return { title: 'Restore the earlier file', request: { kind: 'replace', text: baseline.text } };
}

function whyItMatters({ rank, stakes, example }: Risk): Message {
  const url = code(readable(example));
  if (rank === RANKS.site)
    return 'Crawling will stop there, and your pages can drop out of search.';
  if (stakes.includes('protected'))
    return say`They can drop out of search. The most important is ${url}.`;
  return stakes.includes('image')
    ? 'They can drop out of image search.'
    : 'Search engines need these files to render your pages.';
}

/** The lines of a host's file that block a stylesheet or script which a page is known to load. */
function linesBlockingCode(evidence: Evidence, host: string): Set<number | null> {
  const { list, now } = judgementsIn(evidence);
  const rows = blockedResourceRows(evidence)
    .filter(rowsOn(list, host))
    .filter((row) => ['stylesheet', 'script'].includes(list.facts.get(row)?.resource ?? ''));
  return new Set(rows.map((row) => -(now.lines[row] ?? 0)));
}

function problemsOn(evidence: Evidence, host: string, versions: Versions): ReturnType<AuditRule> {
  const { file, baseline } = versions;
  if (!baseline || baseline.text === file.text || evidence.staging.includes(host)) return [];
  const isOwn = host === evidence.host;
  const all = isOwn ? knownUrlsIn(evidence) : knownUrlsOf(evidence.list, host, [], false);
  // What a recorded page loads has a code of its own.
  const known: KnownUrls = {
    ...all,
    // So have the URLs that are listed for other crawlers.
    isProtected: (index) => all.isProtected(index) && all.onlyListedIn(index).length === 0,
    kindOf: (index) => (all.isRecorded(index) ? undefined : all.kindOf(index)),
  };
  const crawlers = searchCatalogue('').filter(
    (crawler) =>
      isSearchEngine(crawler) && (crawler.wellKnown ?? crawler.name === 'Googlebot-Image'),
  );
  const { risks, metric } = reportChanges(baseline, file, { crawlers, areChosen: false, known });
  const siteBlocks = risks.filter(
    ({ stakes }) => stakes.includes('site') || stakes.includes('most'),
  );
  const proven = linesBlockingCode(evidence, host);
  const provenForImages = listingBlocked(evidence).flatMap(({ filter, lines }) =>
    isOwn && filter === 'newlyBlocked' ? lines : [],
  );
  const isSilenced = ({ line }: RiskyRule): boolean =>
    line !== null && isIntended(file, line, 'newly-blocked', 'site-closed');

  return risks.flatMap((whole): ReturnType<AuditRule> => {
    const isSiteBlock = whole.stakes.some((stake) => SITE_BLOCKS.includes(stake));
    const isWithin = (other: Risk): boolean =>
      whole.crawlers.every((name) => other.crawlers.includes(name));
    const isGuess = whole.rank === RANKS.rendering && whole.crawlers.includes(MAIN_CRAWLER);
    const rules = whole.rules.filter(
      (rule) =>
        !isSilenced(rule) &&
        !(isGuess && proven.has(rule.line)) &&
        !(whole.stakes.includes('image') && provenForImages.includes(rule.line ?? 0)),
    );
    const severity = severityOf(whole);
    // A blocked site is one problem, and another host's has a code of its own.
    const isTold = siteBlocks.includes(whole) ? !isOwn : siteBlocks.some(isWithin);
    if (!severity || rules.length === 0 || isTold) return [];

    const risk = withRules(whole, rules);
    const lost = isSiteBlock
      ? risks.find((other) => other.urls && other.crawlers[0] === risk.crawlers[0])?.urls
      : null;
    const urls = risk.urls ?? (siteBlocks.includes(whole) ? lost : null);
    const restoration = siteBlocks.includes(whole) ? restorationOf(versions) : undefined;
    const lines = [...new Set(rules.flatMap(({ line }) => line ?? []))];
    const who = risk.crawlers.includes(MAIN_CRAWLER)
      ? ''
      : ` for ${describeCrawlers(risk.crawlers, 2)}`;
    return [
      {
        code: 'newly-blocked',
        severity,
        rank: risk.rank,
        isNew: true,
        title: say`Your edit blocks ${describeStakes(risk, metric)}${who}${isOwn ? '' : say` on ${code(host)}`}`,
        message: sentences(
          whyItMatters(risk),
          isSiteBlock && urls && `That includes ${describeUrlCount(urls, metric)}.`,
        ),
        advice: 'Take back the change, or narrow the rule to the URLs that you meant.',
        details: [
          `This affects ${describeCrawlers(risk.crawlers, 6)}.`,
          ...(isOwn
            ? []
            : [
                say`It is in the robots.txt of ${code(host)}: ${listOf(rules.map(({ text }) => code(text)))}.`,
              ]),
        ],
        lines: isOwn ? lines : [],
        count: urls?.count ?? rules.length,
        weight: urls?.weight,
        examples: isSiteBlock ? ['/'] : examplesOfRules(rules),
        fix: isOwn ? (restoration ?? fixFor(versions, rules)) : undefined,
        filter: urls ? 'newlyBlocked' : undefined,
        replaces: ['site-closed', 'assets-blocked', 'images-blocked', 'icon-blocked'],
      },
    ];
  });
}

function examplesOfRules(rules: readonly RiskyRule[]): string[] {
  return rules
    .toSorted((a, b) => (b.urls?.exampleWeight ?? 0) - (a.urls?.exampleWeight ?? 0))
    .slice(0, MAX_EXAMPLES)
    .map(({ example }) => example);
}

export const newlyBlocked: AuditRule = (evidence) =>
  filesIn(evidence).flatMap(([host, versions]) => problemsOn(evidence, host, versions));
