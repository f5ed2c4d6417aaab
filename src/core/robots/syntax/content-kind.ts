import { InputError } from '../../base/input-error.ts';
import { memoize } from '../../base/memo.ts';
import { hasDirectives, knownField } from '../readings/fields.ts';
import { parse, type RobotsFile } from './parse.ts';
import type { Line } from './scan.ts';

/** A stray control byte does not make a file binary, since crawlers read on past it. */
export function isBinary(text: string): boolean {
  const start = text.slice(0, 1024);
  // eslint-disable-next-line no-control-regex
  const controls = start.match(/[\x00-\x08\x0e-\x19]/g)?.length ?? 0;
  return start.startsWith('%PDF-') || (controls > 1 && controls > start.length / 32);
}

const SERVED_INSTEAD = 'Your server may be sending it in place of a missing file.';

export function isMarkup(text: string): boolean {
  return /^<(?:!doctype|!--|\?xml|[a-z][a-z\d]*[\s>/])/i.test(text.slice(0, 2000).trimStart());
}

/** How a JavaScript, TypeScript or Python module starts, below any comments. */
const MODULE_START =
  /^(?:import\s+(?:type\s|[{*'"]|[\w$]+(?:,|\s+from\s)|[\w.]+\s*$)|export\s+(?:default|const|async|function)\b|module\.exports\b|(?:const|let|var)\s[^=\n]+=|(?:async\s+)?function\s[\w$]*\(|['"]use \w+['"]|from\s+[\w.]+\s+import\s|def\s+\w+\()/m;
/** A piece of the object that Next.js and its kin take. */
const RULES_OBJECT = /^[\s{[]*(?:rules:[\s{[]*)?userAgent: *['"[].*,\s*$/m;

/** Null unless the text is the code that makes a robots.txt. No crawler ever reads that. */
export function describeSourceCode(text: string): string | null {
  const start = text.slice(0, 4000);
  const [first = ''] = start.replace(/^(?:\s|\/\*[^]*?\*\/|(?:\/\/|#).*)*/, '').split('\n', 1);
  const isCode =
    MODULE_START.test(first) || (RULES_OBJECT.test(start) && !/^user-agent:/im.test(start));
  return isCode
    ? 'This is source code, not a robots.txt. Test the file that it builds: /robots.txt on your running site or, in Next.js, .next/server/app/robots.txt.body.'
    : null;
}

/** Says what a text is, where it is plainly no robots.txt. */
export function describeOtherContent(text: string): string | undefined {
  const start = text.slice(0, 2000).trimStart();
  if (/^\uFFFD{2}[^]{0,2}\0|^\0?(?:[^\0]\0){4}/.test(start)) {
    return 'This is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.';
  }
  if (isBinary(text))
    return 'This is a binary file, not text. A robots.txt is plain text in UTF-8.';
  if (start.startsWith('{\\rtf'))
    return 'This is rich text (RTF), not a robots.txt. Save it as plain text.';
  if (isMarkup(text)) {
    return `This is a web page or other markup, not a robots.txt. ${SERVED_INSTEAD}`;
  }
  if (/^(?:\{\s*["}]|\[\s*["{\]])/.test(start))
    return `This is JSON, not a robots.txt. ${SERVED_INSTEAD}`;
  return describeSourceCode(text) ?? undefined;
}

/** Liquid, Jinja, Go, ERB, PHP or Blade code where a field should stand. Within a value it may be meant. */
const TEMPLATE_CODE = /^(?:\{[%{]|<%|<\?(?:php|=)|@(?:if|foreach|env|production)\b)/;

/** The first line that shows a text to be the source of a robots.txt, and not what a site serves. */
export const templateLineOf = memoize(({ lines }: RobotsFile): Line | null => {
  const [first] = lines;
  const hasFrontMatter =
    first?.text === '---' && lines.some((line) => line !== first && line.text === '---');
  return hasFrontMatter ? first : (lines.find((line) => TEMPLATE_CODE.test(line.key)) ?? null);
});

const ANY_CODE = /\{[%{]|[%}]\}|<[%?]|[%?]>|^\s*@/;

/** The number of a template's last line that opens or closes code, or 0. */
export function lastCodeLineOf({ lines }: RobotsFile): number {
  return lines.findLast(({ text }) => ANY_CODE.test(text))?.number ?? 0;
}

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
  if (describeSourceCode(text)) return 'source code';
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

/** Why no verdict on a text means anything, such as on an error page that was copied from a browser. */
export const describeNoRobotsTxt = memoize((file: RobotsFile): string | null => {
  const { text, lines } = file;
  const hasOnlyProse =
    !hasDirectives({ lines }) &&
    lines.some(({ form }) => form !== 'blank') &&
    !templateLineOf(file);
  return (
    describeOtherContent(text) ??
    (hasOnlyProse ? 'No line of this text is part of a robots.txt. It may be an error page.' : null)
  );
});
