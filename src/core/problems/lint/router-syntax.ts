import { code, say } from '../../base/text/message.ts';
import { aboutValue, changeValue, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

/** A whole segment as Express, Rails, Next.js, Flask, Laravel or OpenAPI write a parameter. */
const PARAMETER =
  /(?<=\/)(?::[a-z_]\w*[?*+]?|\[\[?(?:\.\.\.)?[a-z_][\w-]*\]\]?|\{(?:\.\.\.|\*+)?[a-z_][\w-]*(?::\w+|\?)?\}|<(?:\w+:)?[a-z_]\w*>)(?=[/.]|\*?\$?$)/gi;

export const routerSyntax: LintRule = {
  code: 'router-syntax',
  title: 'A rule with a route placeholder misses your pages',
  advice: 'Write * for the part that varies.',
  examples: { invalid: 'Disallow: /users/:id', valid: 'Disallow: /wiki/Special:Search' },
  check: eachLine(RULE_FIELDS, (line) => {
    const [parameter] = line.value.match(PARAMETER) ?? [];
    if (parameter === undefined) return;
    const message = say`Crawlers read ${code(parameter)} as plain text, so this matches none of the route’s pages. Use ${code('*')} for any text.`;
    return aboutValue(
      line,
      'warning',
      message,
      changeValue(line, line.value.replace(PARAMETER, '*').replace(/\*+/g, '*')),
    );
  }),
};
