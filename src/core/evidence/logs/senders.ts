import { isbot } from 'isbot';
import { detached } from '../../base/text/encoding.ts';
import { isKnown, lookUp, nameOf } from '../../robots/crawlers/catalogue.ts';
import { resolveCrawler, unknownCrawler } from '../../robots/crawlers/find.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { filled } from './layouts/layout.ts';

/** Who a request says it is from. */
export interface Sender {
  /** `robot` is one outside the catalogue, and `unnamed` sent no user-agent. */
  kind: 'crawler' | 'robot' | 'browser' | 'unnamed';
  name: string;
  /** Null for those to whom a robots.txt does not speak. */
  crawler: Crawler | null;
}

const BROWSERS: Sender = { kind: 'browser', name: 'Browsers', crawler: null };
const UNNAMED: Sender = { kind: 'unnamed', name: 'No user-agent', crawler: null };
export const OTHER_ROBOTS: Sender = { kind: 'robot', name: 'Other robots', crawler: null };

/** What a robot adds to its name: a web address, a version, a count of subscribers or a slogan. */
const AFTER_NAME =
  /\s+(?:[-–|]\s|\+?https?:|\+?www\.|\S+@|v?\d+(?:\.\d|\s+(?:subscriber|reader))).*/is;
const BROWSER_NAME = /^(?:mozilla|opera)?$/i;

function robotName(header: string, found: string): string {
  // A robot that dresses as a browser may sign at the end, as Edge does too.
  const [, browser, last = ''] =
    /^(.*Safari\/[\d.]+) ([a-z][\w -]*)(?:\/[\d.]+)?$/i.exec(header) ?? [];
  const signature = isbot(browser) ? '' : last;
  return (BROWSER_NAME.test(found) ? signature : found)
    .slice(0, 200)
    .replace(AFTER_NAME, '')
    .slice(0, 60);
}

export function senderOf(header: string | null): Sender {
  if (header === null) return UNNAMED;
  const crawler = resolveCrawler(header);
  if (isKnown(crawler)) {
    // The catalogue lists some old versions apart, but they are one sender.
    const [product = ''] = crawler.name.split('/');
    return senderNamed('crawler', (lookUp(product) ?? crawler).name);
  }
  const start = header.slice(0, 2000);
  if (!isbot(start)) return BROWSERS;
  const name = detached(robotName(start, nameOf(crawler)));
  return BROWSER_NAME.test(name) ? OTHER_ROBOTS : senderNamed('robot', name);
}

export function senderNamed(kind: Sender['kind'], name: string): Sender {
  const group = [BROWSERS, UNNAMED, OTHER_ROBOTS].find(
    (each) => each.kind === kind && each.name.toLowerCase() === name.toLowerCase(),
  );
  const known = kind === 'crawler' ? lookUp(name) : undefined;
  return group ?? { kind, name, crawler: known ?? unknownCrawler(name) };
}

const MAX_REMEMBERED = 50_000;

/** Remembers answers for the texts of a log, and forgets them all when there are too many. */
export function remembering<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MAX_REMEMBERED) answers.clear();
      answers.set(text, (answer = work(text)));
    }
    return answer;
  };
}

/** Log after log has the same user-agents. */
export const loggedSender = remembering((header) => senderOf(filled(header)));
