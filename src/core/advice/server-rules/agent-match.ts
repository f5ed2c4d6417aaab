import { catalogue, lookUp } from '../../robots/crawlers/catalogue.ts';
import { withSpaces } from '../../robots/crawlers/find.ts';
import type { Purpose } from '../../robots/crawlers/types.ts';

/** How a server recognises one bot: by its name, or by its whole user-agent strings. */
export type AgentMatch = { word: string } | { headers: string[] };

/** A name that is no ordinary word, and no app whose built-in browser would carry it. */
const BOT_NAME = /.(?:bot|crawler|spider)|\w-\w/i;

/** Other kinds have their names borrowed, as in "TelegramBot (like TwitterBot)". */
const NAMED_PURPOSES: Purpose[] = ['ai-training', 'ai-search', 'ai-other', 'seo'];

/** nginx limits the length of a pattern. */
const MAX_HEADER_LENGTH = 600;

/** Anyone can write anything into a log, so only the catalogue's names are matched as words. */
function isDistinctive(name: string, otherHeaders: readonly string[]): boolean {
  const crawler = lookUp(name);
  if (!crawler || !BOT_NAME.test(name) || !NAMED_PURPOSES.includes(crawler.purpose)) return false;
  const otherNames = catalogue.filter((other) => other !== crawler).map((other) => other.name);
  return ![...otherNames, ...otherHeaders].some((text) => contains(text, name));
}

function contains(text: string, name: string): boolean {
  return text.toLowerCase().includes(name.toLowerCase());
}

/** IIS logs a space as `+`, and CloudFront as `%20`. The `+` before a URL is the bot's own. */
function asSent(header: string): string {
  if (header.includes(' ')) return header;
  if (/%(?:25)?20/.test(header)) return withSpaces(header);
  return /[;)]\+|\+\(/.test(header) ? header.replace(/\+(?!https?:)/g, ' ') : header;
}

/** The widest match that catches no other sender. Null where there is none. */
export function agentMatchFor(
  name: string,
  loggedHeaders: readonly string[],
  otherHeaders: readonly string[],
): AgentMatch | null {
  const headers = loggedHeaders.map(asSent);
  if (headers.every((header) => contains(header, name)) && isDistinctive(name, otherHeaders))
    return { word: name };
  const usable = headers.filter((header) => header.length <= MAX_HEADER_LENGTH);
  return usable.length > 0 ? { headers: usable } : null;
}
