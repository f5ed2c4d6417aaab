import { parseArgs } from 'node:util';
import { knownUrlsIn } from '../core/audit/evidence.ts';
import { nameOf } from '../core/crawlers/catalogue.ts';
import { GENERAL } from '../core/edits/groups.ts';
import { protectedPaths } from '../core/lists/known-urls.ts';
import {
  describeLeftOut,
  suggestRules,
  titleOfSuggestion,
  visitorOf,
  type Suggestion,
} from '../core/logs/waste/suggest.ts';
import { say } from '../core/text/message.ts';
import { clip, count } from '../core/text/words.ts';
import { cautionsIn, EVIDENCE_OPTIONS, gatherEvidence } from './evidence.ts';
import { crawlersNamed } from './input.ts';
import { chooseFormat, print, printToStderr, type ExitCode } from './output.ts';

function printSuggestion(suggestion: Suggestion): void {
  const { rules, hits, urls, examples, cautions, effect, placement } = suggestion;
  print(
    say`# ${titleOfSuggestion(suggestion)}: ${count(hits, 'request')} for ${count(urls, 'URL')}, such as ${clip(examples[0] ?? '')}`,
  );
  for (const note of [...cautions, effect, placement]) print(say`# ${note}`);
  [...rules, ''].forEach(print);
}

export async function suggest(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      keep: { type: 'string', multiple: true, default: [] },
      agent: { type: 'string', default: 'Googlebot' },
      host: EVIDENCE_OPTIONS.host,
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl']);
  const [path, ...logPaths] = positionals;
  if (path === undefined || logPaths.length === 0)
    throw new Error('suggest needs a robots.txt and at least one log.');
  const [crawler = GENERAL] = crawlersNamed([values.agent]).values();

  const { evidence, logs } = await gatherEvidence(path, { ...values, logs: logPaths });
  cautionsIn(evidence).forEach(printToStderr);
  const kept = protectedPaths(knownUrlsIn(evidence));
  const visitor = logs && visitorOf(logs, crawler);
  const suggestions = visitor ? suggestRules(visitor, evidence.file, new Set(kept)) : [];
  for (const suggestion of suggestions) {
    const { subject, rules, hits, urls, examples, risks, cautions } = suggestion;
    if (risks.length > 0) printToStderr(describeLeftOut(suggestion));
    else if (format === 'text') printSuggestion(suggestion);
    else {
      for (const caution of cautions)
        printToStderr(say`${titleOfSuggestion(suggestion)}: ${caution}`);
      print(JSON.stringify({ subject, rules, hits, urls, examples }));
    }
  }
  const name = nameOf(crawler);
  if (suggestions.length === 0)
    printToStderr(
      visitor ? `No crawl traps were found for ${name}.` : `${name} is not in these logs.`,
    );
  else if (kept.length === 0)
    printToStderr(
      'No URLs to keep were given for this host. Add your sitemap and pages with clicks, with --keep.',
    );
  return 0;
}
