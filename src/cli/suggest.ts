import {
  crawlBudgetOf,
  knownPathsOf,
  visitorOf,
  withMediaFrom,
  type CrawlBudget,
  type Suggestion,
} from '../core/advice/budget/budget.ts';
import {
  describeLeftOut,
  describeQuestion,
  KIND_NAMES,
  NO_SITEMAP_NOTE,
  titleOfSuggestion,
} from '../core/advice/budget/words.ts';
import { say, type Message } from '../core/base/text/message.ts';
import { clip, count, formatNumber } from '../core/base/text/words.ts';
import { formatShare, loggedUrl } from '../core/evidence/logs/log-words.ts';
import { knownUrlsIn } from '../core/problems/evidence.ts';
import { cautionsIn } from '../core/problems/gaps.ts';
import { nameOf } from '../core/robots/crawlers/catalogue.ts';
import { GENERAL } from '../core/robots/crawlers/everyone.ts';
import { gatherEvidence, type EvidenceFlags } from './evidence.ts';
import { crawlersNamed } from './input.ts';
import { print, printToStderr, type ExitCode } from './output.ts';

function printSuggestion(suggestion: Suggestion): void {
  const { rules, hits, urls, examples } = suggestion;
  print(
    say`# ${titleOfSuggestion(suggestion)}: ${count(hits, 'request')} for ${count(urls, 'URL')}, such as ${clip(examples[0] ?? '')}`,
  );
  [...rules, ''].forEach(print);
}

const MAX_PATTERNS = 15;

/** As comments, so that the whole output can go in a robots.txt. */
function printPatterns({ hits, patterns }: CrawlBudget, name: string): void {
  const rest = patterns.slice(MAX_PATTERNS);
  const shareOf = (part: number): string => formatShare(part, hits).padStart(4);
  print(`# ${name} made ${count(hits, 'request')}, to these URL patterns:`);
  for (const pattern of patterns.slice(0, MAX_PATTERNS)) {
    const { label, kind, urls, protectedUrls, blockedHits, blockingLine } = pattern;
    const facts = [
      KIND_NAMES[kind],
      count(urls, 'URL'),
      protectedUrls > 0 && `${formatNumber(protectedUrls)} to keep`,
      blockedHits > 0 &&
        `${formatShare(blockedHits, pattern.hits)} blocked by line ${blockingLine}`,
    ];
    print(
      say`# ${shareOf(pattern.hits)}  ${loggedUrl(label)}  ${facts.filter(Boolean).join(', ')}`,
    );
  }
  if (rest.length > 0)
    print(
      `# ${shareOf(rest.reduce((sum, each) => sum + each.hits, 0))}  ${count(rest.length, 'smaller pattern')}`,
    );
  print('');
}

interface Flags extends Pick<EvidenceFlags, 'keep' | 'host'> {
  agent: string;
  format: 'text' | 'jsonl';
}

export async function suggest(
  path: string,
  logPaths: string[],
  { keep, host, agent, format }: Flags,
): Promise<ExitCode> {
  const [crawler = GENERAL] = crawlersNamed([agent]).values();

  const { evidence, logs } = await gatherEvidence(path, { keep, host, logs: logPaths });
  cautionsIn(evidence).forEach(printToStderr);
  const visitor = logs && visitorOf(logs, crawler);
  if (!visitor) {
    printToStderr(`${nameOf(crawler)} is not in these logs.`);
    return 0;
  }
  const known = withMediaFrom(logs, knownPathsOf(knownUrlsIn(evidence)));
  const budget = crawlBudgetOf(visitor, evidence.file, known);
  if (format === 'text') printPatterns(budget, nameOf(crawler));
  // With jsonl, only suggestions go to standard output.
  const comment = (text: Message): void =>
    format === 'text' ? print(say`# ${text}`) : printToStderr(text);
  const taken = budget.suggestions.filter(({ row }) => row.isTicked);
  if (taken.length > 0) budget.cautions.forEach(comment);
  else
    comment(
      'No rule is suggested, because no well-known crawl trap is left that is safe to block.',
    );
  for (const suggestion of taken) {
    const { subject, rules, hits, urls, examples } = suggestion;
    if (format === 'text') printSuggestion(suggestion);
    else print(JSON.stringify({ subject, rules, hits, urls, examples }));
  }
  const questions = budget.patterns.filter(({ isQuestion }) => isQuestion);
  questions.map(describeQuestion).forEach(comment);
  if (questions.length > 0)
    comment('Where they are not, answer No in the page’s Logs tab to get a rule.');
  budget.suggestions
    .filter(({ row }) => !row.isTicked)
    .map(describeLeftOut)
    .forEach(printToStderr);
  budget.notes.filter((note) => note !== NO_SITEMAP_NOTE).forEach(printToStderr);
  if (known.protected.size === 0)
    printToStderr(
      'Give your sitemap, and pages with clicks, with --keep. No rule will block those.',
    );
  return 0;
}
