import { memoize } from '../../core/base/memo.ts';
import { explanationOf, present, say, type Message } from '../../core/base/text/message.ts';
import { resolveCrawler } from '../../core/robots/crawlers/find.ts';
import { splitNames } from '../../core/robots/crawlers/mistakes.ts';
import { explain, type Explanation } from '../../core/robots/match/explain.ts';
import { InvalidUrlError, parseTypedUrl } from '../../core/robots/match/url.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import { describeSourceCode } from '../../core/robots/syntax/content-kind.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import { EXAMPLE } from './example.ts';

export interface Judged {
  kind: 'judged';
  file: RobotsFile;
  crawler: Crawler;
  /** Of the URL. Empty for a bare path, and for the URL that came with the example. */
  site: string;
  explanation: Explanation;
}

export type Answer = Judged | { kind: 'incomplete' | 'invalid'; message: Message };

const lastAsked = memoize<RobotsFile, { agent?: string; url?: string; answer?: Answer }>(
  () => ({}),
);

/** The editor's marks and the panels ask in turn, and get the same object. */
export function answerFor(file: RobotsFile, agent: string, url: string): Answer {
  const last = lastAsked(file);
  if (last.answer && last.agent === agent && last.url === url) return last.answer;
  return Object.assign(last, { agent, url, answer: judge(file, agent, url) }).answer;
}

/** Of several names in the box, the first is tested. The URL list shows them all. */
export function testedAgent(typed: string): string {
  const [first = '', another] = splitNames(typed);
  return another === undefined ? typed.trim() : first;
}

/** A URL can hold a space or a comma, so only a line break or the plain start of another parts two. */
export function splitUrls(text: string): string[] {
  const urls = present(
    text.split(/[,;]?\s+(?=https?:\/\/|www\.|\/)|[\r\n]+/).map((url) => url.trim()),
  );
  // Words in front of one URL are no URL of their own.
  return urls.filter((url) => /[./]/.test(url)).length > 1 ? urls : present([text.trim()]);
}

function judge(file: RobotsFile, agent: string, url: string): Answer {
  const sourceCode = describeSourceCode(file.text);
  if (sourceCode) return { kind: 'incomplete', message: sourceCode };
  if (url.trim() === '') {
    return {
      kind: 'incomplete',
      message: 'Enter a URL or a path to see whether it is blocked.',
    };
  }
  if (splitUrls(url).length > 1)
    return {
      kind: 'invalid',
      message:
        'This box tests one URL. To test several, paste them into it at once, or use the URL list.',
    };
  const address = parseTypedUrl(url);
  if (address instanceof InvalidUrlError) return { kind: 'invalid', message: address.message };
  if (agent.trim() === '') {
    return { kind: 'incomplete', message: 'Pick a user-agent, or type any crawler’s name.' };
  }
  const crawler = resolveCrawler(testedAgent(agent));
  const site = url === EXAMPLE.url ? '' : address.site;
  try {
    return {
      kind: 'judged',
      file,
      crawler,
      site,
      explanation: explain(file, crawler, address.path),
    };
  } catch (error) {
    // This runs on every edit, so a fault here must not keep the text from being saved.
    return { kind: 'invalid', message: say`No verdict could be reached: ${explanationOf(error)}` };
  }
}
