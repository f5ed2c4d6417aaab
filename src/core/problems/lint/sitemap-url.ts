import { code, say } from '../../base/text/message.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { aboutValue, changeValue, eachLine, type LintRule } from '../rule.ts';

export const sitemapUrl: LintRule = {
  code: 'sitemap-url',
  area: 'sitemaps',
  title: 'Crawlers may skip a sitemap with an invalid URL',
  advice: 'Enter one full URL that starts with https://.',
  examples: { invalid: 'Sitemap: /map.xml', valid: 'Sitemap: https://shop.example/map.xml' },
  check: eachLine(['sitemap'], (line) => {
    const { value } = line;
    if (isFullUrl(value)) {
      if (!/,https?:\/\//i.test(value)) return;
    } else if (!/\shttps?:\/\//i.test(value)) {
      const completed = `https://${value.replace(/^\/\//, '')}`;
      const lacksOnlyScheme = /^(?:\/\/)?[\w-]+(?:\.[\w-]+)+\//.test(value) && isFullUrl(completed);
      const message = say`A sitemap needs its full URL, such as ${code('https://example.com/sitemap.xml')}. Crawlers may skip this one.`;
      return aboutValue(
        line,
        'warning',
        message,
        ...(lacksOnlyScheme ? [changeValue(line, completed)] : []),
      );
    }
    return aboutValue(
      line,
      'error',
      'A Sitemap line takes one URL. Give each sitemap its own line.',
    );
  }),
};
