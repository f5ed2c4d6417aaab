import type { Intake } from './intake.ts';

/** A Markdown link or image, whose URL may hold a pair of brackets, or else a URL in the open. */
const LINK =
  /(!\[[^\]]{0,200})?\]\(\s*<?((?:[^\s()<>]|\([^\s()]{0,200}\)){1,2000})|(https?:\/\/[^\s<>"`)\]|]*[^\s<>"`)\]|.,;:!?*'])/g;
const CODE_BLOCK = /^[ \t]*(```|~~~)[^]*?^[ \t]*\1/gm;
const LONE_PATH = /^(?:[-*] )?(\/\S*)$/;

/** By its name, or by its form: a heading, and then a list of links. A robots.txt may have the name too. */
export function isLlmsTxt(name: string, start: string): boolean {
  if (/^user-agent\s*:/im.test(start) && !/^[ \t]*[-*+] .*\]\(/m.test(start)) return false;
  return (
    /(?:^|[\s/\\])llms[^/\\]*\.txt$/i.test(name) ||
    (/^\s*# \S/.test(start) && /^[ \t]*[-*+] [*_]*\[[^\]\n]+\]\(/m.test(start))
  );
}

/** As they are written. Those in examples of code are left out. */
export function llmsLinks(text: string): string[] {
  const lines = text.replace(CODE_BLOCK, '').split('\n');
  return lines.flatMap(
    (line) =>
      LONE_PATH.exec(line.trim())?.[1] ??
      [...line.matchAll(LINK)].flatMap(([, image, linked, bare]) => {
        const link = linked ?? bare ?? '';
        return image || /^(?:#|(?!https?:)[a-z]+:)/i.test(link) ? [] : link;
      }),
  );
}

/** `source` is the file's name or address. A copy does not say where it was served, and most are at the root. */
function resolved(link: string, source: string): string {
  if (/^https?:/i.test(link)) return link;
  if (link.startsWith('//')) return `https:${link}`;
  return (
    (/^https?:/.test(source) && URL.parse(link, source)?.href) ||
    link.replace(/^(?:\.{0,2}\/)*/, '/')
  );
}

export function readLlmsTxt(text: string, intake: Intake): void {
  intake.report.kind = 'llms.txt';
  intake.listing = 'llms';
  for (const link of llmsLinks(text)) {
    intake.row++;
    intake.take(resolved(link, intake.report.name));
  }
}
