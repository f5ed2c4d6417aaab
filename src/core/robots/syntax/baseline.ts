import { InputError } from '../../base/input-error.ts';
import { knownField } from '../readings/fields.ts';
import { describeOtherContent, isBinary, isMarkup } from './other-content.ts';
import { parse } from './parse.ts';
import type { Line } from './scan.ts';
import { templateLineOf } from './template.ts';

const WHOLE_PAGE = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype|html|head|body)\b/i;
const URL_ALONE = /^(?:https?:\/\/\S+|(?:[\w-]+\.)+[a-z]{2,}(?::\d+)?(?:\/\S*)?|\/\S*)$/i;

/** Google takes "Allow cookies" for a rule, and an error page may list a Host or a User-Agent. */
function isPlainDirective(line: Line): boolean {
  const field = knownField(line);
  if (field === 'allow' || field === 'disallow')
    return line.form === 'colon' || /^[/*]/.test(line.value);
  if (field === 'sitemap') return /^(?:https?:\/)?\//i.test(line.value);
  return field === 'user-agent' && line.value === '*';
}

/** What a text is, such as "a web page", where it cannot be a site's robots.txt. An empty one can. */
export function kindOfNonRobots(text: string): string | null {
  if (isBinary(text)) return 'binary data or UTF-16';
  if (WHOLE_PAGE.test(text.slice(0, 2000))) return 'a web page';
  const file = parse(text);
  const lines = file.lines.filter(({ form }) => form !== 'blank');
  // Real files come with a PHP warning or a cache's comment on top, and crawlers obey them.
  if (isMarkup(text)) return lines.some(isPlainDirective) ? null : 'a web page';
  if (describeOtherContent(text)) return 'JSON or rich text';
  if (lines.length === 0 || lines.some(isPlainDirective) || templateLineOf(file)) return null;
  if (lines.every((line) => URL_ALONE.test(line.text.trim())))
    return lines.length === 1 ? 'a URL' : 'a list of URLs';
  const fields = lines.filter((line) => line.form === 'colon' && knownField(line));
  return fields.length * 2 > lines.length ? null : 'an error page or other text with no rules';
}

/** Compared with such a text, every rule of the draft would look new, and no lost rule would show. */
export function checkIsRobotsTxt(text: string): void {
  const kind = kindOfNonRobots(text);
  if (kind === null) return;
  const advice =
    kind === 'a URL'
      ? 'Open that URL in your browser and copy the text that it shows.'
      : 'If the site has no robots.txt, use an empty file.';
  throw new InputError(`This is ${kind}, not the text of a robots.txt. ${advice}`);
}
