import { code, lineRef, say } from '../base/text/message.ts';
import { isKnown } from '../robots/crawlers/catalogue.ts';
import { GENERAL } from '../robots/crawlers/everyone.ts';
import { directive, sitemapLinesOf } from '../robots/readings/fields.ts';
import { outlineOf } from '../robots/readings/groups.ts';
import { selectGroups } from '../robots/readings/select.ts';
import { delaySeconds, settingsOf } from '../robots/readings/settings.ts';
import { standard } from '../robots/readings/standard.ts';
import type { Crawler } from '../robots/readings/types.ts';
import { isFullUrl } from '../robots/syntax/field-values.ts';
import { insertBelow, replaceContent } from '../robots/syntax/text-edit.ts';
import { appendBlock, ensureGroupFor, giveOwnGroup } from './groups.ts';
import { Refusal, type Revision } from './revision.ts';

export function addSitemap(revision: Revision, typed: string): void {
  const written = typed.trim().replace(/#.*/s, '');
  if (!isFullUrl(written)) {
    throw new Refusal(
      say`A sitemap needs its full URL, such as ${code('https://example.com/sitemap.xml')}.`,
    );
  }
  const { file } = revision;
  const url = new URL(written).href;
  const sitemaps = sitemapLinesOf(file);
  const same = sitemaps.find(({ value }) => value === url || value === written);
  if (same) throw new Refusal(say`That sitemap is on ${lineRef(same.number)} already.`);
  const last = sitemaps.at(-1);
  if (last) revision.apply([insertBelow(file, last, [directive('sitemap', url)])]);
  else appendBlock(revision, [directive('sitemap', url)]);
}

function setInGroup(revision: Revision, crawler: Crawler, value: string): void {
  if (crawler === GENERAL) ensureGroupFor(revision, crawler);
  else giveOwnGroup(revision, crawler);
  const { file } = revision;
  const { groups } = selectGroups(file, crawler);
  const texts = [directive('crawl-delay', value)];
  const present = groups.flatMap(settingsOf).filter((line) => line.key === 'crawl-delay');
  // Below the last name, since some parsers end a run of names at any other field.
  const lastName = groups[0]?.agents.at(-1)?.line;
  if (present.length > 0) revision.apply(present.map((line) => replaceContent(file, line, texts)));
  else if (lastName) revision.apply([insertBelow(file, lastName, texts)]);
  else throw new Refusal('That crawler has no user-agent that robots.txt can use.');

  if (crawler === GENERAL && outlineOf(file, standard).byName.size > 1) {
    revision.notes.push('Crawlers with a group of their own may not read it there.');
  }
}

export function setCrawlDelay(revision: Revision, crawler: Crawler, typed: string): void {
  const seconds = delaySeconds(typed.trim());
  if (!seconds)
    throw new Refusal(say`A crawl delay is a number of seconds above zero, such as ${code('10')}.`);
  if (isKnown(crawler) && crawler.heedsCrawlDelay === false) {
    throw new Refusal(`${crawler.name} ignores Crawl-delay, so the line would do nothing.`);
  }
  setInGroup(revision, crawler, typed.trim());
  if (crawler === GENERAL) revision.notes.push('Google ignores Crawl-delay.');
}
