import { ownerOf } from '../../crawlers/catalogue.ts';
import { standard } from '../../readings/standard.ts';
import { sentences } from '../../text/message.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const retiredAgent: LintRule = {
  code: 'retired-agent',
  title: 'Retired name',
  advice: 'Use the crawler’s present name, or remove the group.',
  check: eachLine(['user-agent'], (line) => {
    const crawler = ownerOf(standard.nameIn(line.value) ?? '');
    if (!crawler?.retired) return;
    return aboutValue(line, 'info', sentences(`${crawler.name} is a retired name.`, crawler.note));
  }),
};
