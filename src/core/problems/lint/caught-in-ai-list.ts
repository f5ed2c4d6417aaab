import { isFullyBlocked } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { isAiCrawler, ownerOf } from '../../robots/crawlers/catalogue.ts';
import type { Purpose } from '../../robots/crawlers/types.ts';
import { blocksEverything } from '../../robots/readings/fields.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { SETTINGS, settingsOf } from '../../robots/readings/settings.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { removeLine } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

const LOSSES: Partial<Record<Purpose, string>> = {
  search: 'crawls for a search engine, which can no longer read your pages',
  preview: 'makes link previews, so shared links lose their title and picture',
  ads: 'checks pages for ads, so ads may be rejected or less relevant',
};

/** Published lists of AI crawlers hold these. Any other that has a group to itself is blocked on purpose. */
const ON_AI_LISTS = ['Applebot', 'PetalBot', 'facebookexternalhit'];

/** How many known names on each side show what kind of list a name stands in. */
const NEIGHBOURS = 4;

export const caughtInAiList: LintRule = {
  code: 'caught-in-ai-list',
  title: 'A useful crawler is blocked along with AI bots',
  rank: RANKS.otherServices,
  advice: 'Remove the user-agent from the group, unless you want to block that crawler.',
  examples: {
    invalid: 'User-agent: GPTBot\nUser-agent: Twitterbot\nUser-agent: CCBot\nDisallow: /',
    valid: 'User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\nUser-agent: YandexBot\nDisallow: /',
  },
  *check({ file }) {
    const closed = outlineOf(file, standard)
      .groups.filter(({ rules }) => rules.some(blocksEverything))
      .flatMap((group) =>
        group.agents.flatMap((agent) => {
          const crawler = ownerOf(agent.name ?? '');
          return crawler && !crawler.retired ? [{ crawler, agent, group }] : [];
        }),
      );
    for (const [index, { crawler, agent, group }] of closed.entries()) {
      const loss = LOSSES[crawler.purpose];
      const around = [
        ...closed.slice(Math.max(0, index - NEIGHBOURS), index),
        ...closed.slice(index + 1, index + 1 + NEIGHBOURS),
      ];
      const isListed = group.agents.some(({ name }) => isAiCrawler(ownerOf(name ?? '')));
      if (!isListed && !ON_AI_LISTS.includes(crawler.name)) continue;
      const ai = around.filter((neighbour) => isAiCrawler(neighbour.crawler)).length;
      if (!loss || ai < 2 || ai <= around.length / 2 || !isFullyBlocked(file, crawler)) continue;
      const lines =
        group.agents.length > 1 ? [agent.line] : [agent.line, ...group.rules, ...settingsOf(group)];
      const isFor = ({ tokens }: Crawler): boolean => tokens[0] === crawler.name;
      yield {
        line: agent.line,
        // Smaller search engines are often listed on purpose.
        severity:
          crawler.purpose === 'search' && !crawler.wellKnown && crawler.reading === 'standard'
            ? 'info'
            : 'warning',
        range: [agent.line.valueFrom, agent.line.valueTo],
        message: `${crawler.name} is blocked among AI crawlers, but it ${loss}.`,
        fixes: [
          {
            label: `Remove ${crawler.name}`,
            edits: () => lines.map((line) => removeLine(file, line)),
            intent: { isFor, urls: 'any', settings: SETTINGS },
          },
        ],
      };
    }
  },
};
