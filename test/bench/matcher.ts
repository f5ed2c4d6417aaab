import robotsParser from 'robots-parser';
import { findCrawler } from '../../src/core/robots/crawlers/find.ts';
import { createMatcher } from '../../src/core/robots/match/matcher.ts';
import { parse } from '../../src/core/robots/syntax/parse.ts';
import { corpusText } from '../support/corpus.ts';
import { percentile, round } from './tools.ts';
import { ORIGIN, urlsFor, WORKLOADS } from './urls.ts';

const FACETS = '5,000 rules /*?facetN=';
const TARGETS = {
  'www.pepboys.com.txt': 8,
  'www.rocketlawyer.com.txt': 10,
  'www.google.com.txt': 25,
  'www.uber.com.txt': 120,
  'docs.oracle.com.txt': 600,
  [FACETS]: 600,
};
const ROUNDS = 7;
const ROUND_MS = 300;

/** Other programs disturb this less than they do the clock. */
function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Goes round the URLs for a fixed time, since the slower side would take minutes over all of them. */
function nanosecondsEach(isAllowed, urls) {
  let [done, allowed, elapsed] = [0, 0, 0];
  const start = cpuMilliseconds();
  for (let batch = 10; elapsed < ROUND_MS; batch = Math.ceil(done / 4)) {
    for (const end = done + batch; done < end; done++)
      allowed += isAllowed(urls[done % urls.length]);
    elapsed = cpuMilliseconds() - start;
  }
  if (allowed === 0 || allowed === done) throw new Error('The URLs should get both verdicts.');
  return (elapsed * 1e6) / done;
}

export function matcher() {
  const workloads = Object.keys(WORKLOADS).flatMap((kind) =>
    Object.entries(TARGETS).map((entry) => [kind, ...entry]),
  );
  return workloads.map(([kind, file, target]) => {
    const text =
      file === FACETS
        ? `User-agent: *\n${Array.from({ length: 5000 }, (_, n) => `Disallow: /*?facet${n}=\n`).join('')}`
        : corpusText('real', file);
    const urls = urlsFor(text, 20_000, kind);
    const ours = createMatcher(parse(text), findCrawler('Googlebot'));
    // Cut where crawlers stop reading, so that both sides have the same rules.
    const theirs = robotsParser(`${ORIGIN}/robots.txt`, text.slice(0, 512_000));
    const rounds = Array.from({ length: ROUNDS }, () => [
      nanosecondsEach((url) => ours(url).allowed, urls),
      nanosecondsEach((url) => theirs.isAllowed(url, 'Googlebot'), urls),
    ]);
    const [own, other] = [0, 1].map((side) =>
      percentile(
        rounds.map((times) => times[side]),
        0.5,
      ),
    );
    return {
      file,
      URLs: kind,
      'ours ns': round(own),
      'robots-parser ns': round(other),
      times: round(other / own),
      target,
    };
  });
}
