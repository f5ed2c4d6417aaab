import { present } from '../../base/text/message.ts';
import { isFullyBlocked } from '../../effects/access/site-blocks.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { directive, disallow, sitemapLinesOf } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { textOf, type Rendition, type Site } from './writer.ts';

/** The bots that its AI checkbox blocks. */
const AI_BOTS =
  'AI2Bot Ai2Bot-Dolma aiHitBot Amazonbot anthropic-ai Applebot-Extended Bytespider CCBot ClaudeBot cohere-ai cohere-training-data-crawler DuckAssistBot FacebookBot Google-Extended GoogleOther GoogleOther-Image GoogleOther-Video GPTBot img2dataset Meta-ExternalAgent MyCentralAIScraperBot omgili omgilibot Quora-Bot TikTokSpider YouBot'.split(
    ' ',
  );

/** Its file cannot be edited, so this sets its two checkboxes as near to the draft as they go. */
export function* writeSwitches(file: RobotsFile, { platform, live }: Site): Iterable<Rendition> {
  const blocks = (agent: string, text = file): boolean =>
    isFullyBlocked(text, resolveCrawler(agent));
  const [blocksSearch, blocksAi] = [blocks('Googlebot'), blocks('GPTBot')];
  const stock = live && !blocks('Googlebot', live) ? live : parse(textOf(platform.defaults ?? []));
  const [general] = outlineOf(stock, google).byName.get('*') ?? [];
  const isAiBot = (name: string): boolean =>
    AI_BOTS.some((bot) => bot.toLowerCase() === name.toLowerCase());
  const agents = (general?.agents ?? [])
    .map(({ line }) => line.value)
    .filter((name) => !blocksAi || !isAiBot(name));
  const group = (names: string[], rules: string[]): string[] => [
    ...names.map((name) => directive('user-agent', name)),
    ...rules,
  ];
  yield {
    output: textOf([
      `Block search engine crawlers: ${blocksSearch ? 'on' : 'off'}`,
      `Block known artificial intelligence crawlers: ${blocksAi ? 'on' : 'off'}`,
    ]),
    served: textOf([
      ...(blocksAi ? group(AI_BOTS, disallow('/')) : []),
      ...group(agents, blocksSearch ? disallow('/') : (general?.rules ?? []).map(contentOf)),
      ...sitemapLinesOf(live ?? file).map(contentOf),
    ]),
    notes: present([
      'To keep one page out of search, turn on “Hide page from search results” in that page’s SEO settings.',
      !live && 'Your live file was not read, so this goes by Squarespace’s usual rules.',
    ]),
  };
}
