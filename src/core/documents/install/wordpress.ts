import { getOrCreate } from '../../base/memo.ts';
import { present } from '../../base/text/message.ts';
import { matches, toGlob } from '../../robots/match/glob.ts';
import { directive, knownField, sitemapLinesOf, type Field } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, contentOf, scanLines, trimAscii, type Line } from '../../robots/syntax/scan.ts';
import { bodyOf, textOf, type Rendition, type Site } from './writer.ts';

export function* writePlugin({ text }: RobotsFile): Iterable<Rendition> {
  // Each line starts with a quote, so WordPress cannot take a comment for a header of the plugin.
  const lines = text.split('\n').map((line) => `\t\t'${line.replace(/['\\]/g, '\\$&')}',`);
  const output = `<?php
/**
 * Plugin Name: Tested robots.txt
 * Description: Serves the robots.txt that was tested in Robots Workbench. Deactivate it to go back.
 */

defined('ABSPATH') || exit;

// It runs last, so that no other plugin adds to the file.
add_filter('robots_txt', function () {
\treturn implode("\\n", array(
${lines.join('\n')}
\t));
}, PHP_INT_MAX);
`;
  yield { output, served: text };
}

/** Non-ASCII letters mean the same to crawlers with or without their escapes. */
function withLettersDecoded(text: string): string {
  return text.replace(/(?:%[89a-f][\da-f])+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** First without the comments that an editor would damage, and then without such lines. The comparison decides whether they mattered. */
function* sparing(text: string, damaged: RegExp): Iterable<string> {
  const lines = scanLines(text).map((line) =>
    damaged.test(commentOf(line)) ? contentOf(line) : line.text,
  );
  yield lines.join('\n');
  yield lines.filter((line) => !damaged.test(line)).join('\n');
}

function withoutEscapes(text: string): string {
  const shorter = text.replace(/%[\da-f]{2}/gi, '');
  return shorter === text ? text : withoutEscapes(shorter);
}

/** What becomes of a tag depends on all that follows it, so no text with a `<` is handed over. */
function* inEditor(
  text: string,
  damaged: RegExp,
  save: (text: string) => string,
): Iterable<Rendition> {
  for (const output of sparing(text, damaged))
    if (!output.includes('<')) yield { output, served: save(output) };
}

/** It saves through `wp_strip_all_tags`. */
export function writeRankMath({ text }: RobotsFile): Iterable<Rendition> {
  return inEditor(text, /</, (saved) => trimAscii(saved));
}

/** It saves through `sanitize_textarea_field`, which also deletes every %XX. */
export function writeYoast({ text }: RobotsFile): Rendition[] {
  const decoded = withLettersDecoded(text);
  const notes = present([
    decoded !== text &&
      'Letters are written without their % codes, which Yoast would delete. They mean the same to crawlers.',
  ]);
  const cause = /%[\da-f]{2}/i.test(decoded)
    ? 'Its editor deletes every % code, such as %20.'
    : undefined;
  const renditions = inEditor(decoded, /<|%[\da-f]{2}/i, (saved) =>
    trimAscii(withoutEscapes(saved)),
  );
  return [...renditions].map((rendition) => ({ ...rendition, notes, cause }));
}

const AIOSEO_FIELDS: (Field | null)[] = ['allow', 'disallow', 'crawl-delay', 'clean-param'];

/** Its import keeps four fields, decodes their values, and drops those that PHP calls empty. */
function importedByAioseo(line: Line): string[] {
  const field = knownField(line);
  const decoded = withLettersDecoded(line.value).replace(/%([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const value = withoutEscapes(decoded).replace(/<.*/, '').replace(/^\/+/, '/');
  return field && AIOSEO_FIELDS.includes(field) && !['', '0'].includes(value)
    ? [directive(field, value)]
    : [];
}

/** It adds to WordPress's rules, with one group for each name, and writes the Sitemap lines itself. */
export function* writeAioseo(file: RobotsFile, { platform, live }: Site): Iterable<Rendition> {
  const isShop = platform.shop?.signs.file?.test((live ?? file).text);
  const stock = scanLines(textOf((isShop ? platform.shop?.defaults : platform.defaults) ?? []));
  const byAgent = new Map<string, Line[]>([['*', []]]);
  for (const group of outlineOf(file, google).groups)
    for (const { line } of group.agents)
      getOrCreate(byAgent, line.value, () => []).push(...bodyOf(group));
  byAgent.get('*')?.push(...file.lines.filter(({ key }) => key === 'clean-param'));

  const groups = [...byAgent].map(([agent, lines]) => {
    const rules = [...new Set(lines.flatMap(importedByAioseo))];
    // It drops an empty rule, and the group would run into the next.
    const isBare = agent !== '*' && !rules.some((rule) => /^(?:Dis)?allow/i.test(rule));
    return { agent, rules: isBare ? [...rules, 'Allow: /'] : rules };
  });
  const withStock = (rules: string[]): string[] => {
    const own = scanLines(textOf(rules));
    const kept = stock.filter(
      (line) => /allow$/.test(line.key) && !own.some(({ value }) => value === line.value),
    );
    // It also drops a pattern that covers the whole of WordPress's last rule.
    const isDropped = ({ value }: Line): boolean =>
      value.includes('*') && matches(toGlob(`${value}$`, String), '/wp-admin/admin-ajax.php');
    return [...kept, ...own.filter((line) => !isDropped(line))].map(contentOf);
  };
  const sitemaps = live
    ? sitemapLinesOf(live)
    : sitemapLinesOf(file).filter(({ value }) => /\/sitemap\.(?:xml|rss)$/.test(value));
  yield {
    output: groups
      .flatMap(({ agent, rules }) =>
        rules.length > 0 ? textOf([`User-agent: ${agent}`, ...rules]) : [],
      )
      .join('\n'),
    served: textOf([
      ...groups.flatMap(({ agent, rules }) => [
        `User-agent: ${agent.replace(/[^\w*,.\s-]/g, '')}`,
        ...(agent === '*' ? withStock(rules) : rules),
      ]),
      ...sitemaps.map(contentOf),
    ]),
    notes: ['All in One SEO writes the Sitemap lines itself.'],
    cause:
      'It keeps WordPress’s own rules, and takes only Allow, Disallow, Crawl-delay and Clean-param lines.',
  };
}
