import { isKnown } from '../../robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { aboutValue, changeValue, eachLine, type LintRule } from '../rule.ts';

export const headerAsAgent: LintRule = {
  code: 'header-as-agent',
  title: 'Crawlers may not match a full user-agent string',
  advice: 'Write only the crawler’s short name.',
  examples: { invalid: 'User-agent: Mozilla/5.0', valid: 'User-agent: Googlebot/2.1' },
  check: eachLine(['user-agent'], (line) => {
    if (!/^mozilla\/|\(compatible|\(\+?https?:|\/\d[^ ]* \(/i.test(line.value)) return;
    const crawler = resolveCrawler(line.value);
    const [token = ''] = crawler.tokens;
    // A header that starts with its sender's own name is often read as far as that name.
    const mayWork =
      !/^mozilla/i.test(line.value) && line.value.toLowerCase().startsWith(token.toLowerCase());
    const message = `This is a full user-agent string. Crawlers look for their short name, so ${mayWork ? 'it is safer to use only that' : 'no crawler matches this line'}.`;
    const fixes = /^mozilla$/i.test(token) || token === '' ? [] : [changeValue(line, token)];
    return aboutValue(line, mayWork && !isKnown(crawler) ? 'info' : 'warning', message, ...fixes);
  }),
};
