import { code, lineList, listOf, say, sentences, type Message } from '../../base/text/message.ts';
import { clip, list } from '../../base/text/words.ts';
import { EXTENT_WORDS } from '../access/site-blocks.ts';
import { describeUrlCount, readable } from '../phrases.ts';
import { RANKS } from '../ranks.ts';
import type { Risk, Stake } from './stakes.ts';

/** A planned edit is told in the future tense, and its lines have no numbers yet. */
export type Tense = 'present' | 'future';

export function inTense(verb: string, tense: Tense): string {
  return tense === 'future' ? `will ${verb}` : `${verb}s`;
}

const STAKE_WORDS: Record<Stake, string> = {
  ...EXTENT_WORDS,
  protected: 'URLs that you want crawled',
  css: 'CSS',
  javascript: 'JavaScript',
  font: 'fonts',
  image: 'images',
  video: 'videos',
  product: 'product pages',
  variant: 'product variants',
  campaign: 'links with campaign tags',
  private: 'paths that look private',
};

const CONSEQUENCES: Partial<Record<Stake, string>> = {
  image: 'They can drop out of image search and link previews.',
  video: 'They can drop out of video search.',
  product: 'Product listings and ads need them.',
  variant: 'Product listings and ads need them.',
  campaign: 'Link previews and ads need them.',
};

/** What is at stake, such as "CSS and JavaScript". */
export function describeStakes(
  { stakes, urls }: Pick<Risk, 'stakes' | 'urls'>,
  metric: string | null,
): string {
  const words = stakes.map((stake) => {
    if (stake !== 'protected' || !urls) return STAKE_WORDS[stake];
    return `${describeUrlCount(urls, metric)}${metric && urls.weight >= 1 ? '' : ' that you want crawled'}`;
  });
  return list(words, Infinity);
}

export function describeRisk(risk: Risk, metric: string | null, tense: Tense): Message {
  const { rank, stakes, crawlers, rules, example } = risk;
  const [stake = 'site'] = stakes;
  const verb = inTense(stake === 'private' ? 'allow' : 'block', tense);
  // Only those who need it are counted, which may be fewer than the edit reaches.
  const names = crawlers.map((name) => clip(name));
  const others = stake === 'private' ? 'other crawlers' : 'other important crawlers';
  const who = list(names.length > 3 ? [...names.slice(0, 2), others] : names);
  const lead = `This ${verb} ${describeStakes(risk, metric)} for ${who}`;
  const patterns = [...new Set(rules.map(({ pattern }) => readable(pattern)))].map(code);
  const lines = [...new Set(rules.flatMap(({ line }) => line ?? []))];
  const detail =
    stake in EXTENT_WORDS
      ? ''
      : stake === 'protected'
        ? say`, such as ${code(readable(example))}`
        : say`: ${listOf(patterns, Infinity)}`;
  return sentences(
    say`${lead}${detail}.`,
    rank === RANKS.rendering ? 'Pages may not render without these files.' : CONSEQUENCES[stake],
    tense === 'present' && lines.length > 0 && say`See ${lineList(lines)}.`,
  );
}
