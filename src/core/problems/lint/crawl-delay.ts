import { code, say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { delaySeconds } from '../../robots/readings/settings.ts';
import { aboutValue, changeValue, eachLine, outsideGroup, type LintRule } from '../rule.ts';

const SECONDS_A_DAY = 86_400;
/** Longer delays leave a crawler under 300 pages a day. */
const LONGEST_PLAUSIBLE = 300;

export const crawlDelay: LintRule = {
  code: 'crawl-delay',
  title: 'A Crawl-delay may not work as you expect',
  advice: 'Give a small number of seconds, inside a group.',
  examples: { invalid: 'Crawl-delay: 5000', valid: 'Crawl-delay: 0.5' },
  check: eachLine(['crawl-delay'], (line, context) => {
    const seconds = delaySeconds(line.value);
    if (seconds === null) {
      const number = /^(\d+(?:[.,]\d+)?) ?(?:s|secs?|seconds?)?$/i.exec(line.value)?.[1];
      const fixes = number ? [changeValue(line, number.replace(',', '.'))] : [];
      return aboutValue(
        line,
        'warning',
        say`Crawl-delay takes a plain number of seconds, such as ${code('10')}.`,
        ...fixes,
      );
    }
    if (seconds <= LONGEST_PLAUSIBLE) return outsideGroup(line, context);
    return aboutValue(
      line,
      'warning',
      `Crawl-delay is in seconds, so this allows about ${count(Math.round(SECONDS_A_DAY / seconds), 'page')} a day.`,
      ...(seconds % 500 === 0 ? [changeValue(line, String(seconds / 1000))] : []),
    );
  }),
};
