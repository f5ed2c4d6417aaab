import { isClearUrl, type Intake } from './intake.ts';

/** Calls back with each line that is not blank, trimmed. Unlike `split`, it holds one at a time. */
export function eachLineOf(text: string, intake: Intake, take: (line: string) => unknown): void {
  for (let from = 0; from < text.length;) {
    const end = text.indexOf('\n', from);
    const line = text.slice(from, end < 0 ? text.length : end).trim();
    from = end < 0 ? text.length : end + 1;
    intake.row++;
    if (line !== '') take(line);
  }
}

/** Bullets, numbering, quotes, brackets and Markdown, as in a list from a mail or a one-column CSV. */
function unwrap(line: string): string {
  const item = line.replace(/^(?:[-*•]|\d+[.)])\s+/, '');
  const linked = /^\[[^\]]*\]\((.*)\)$/.exec(item)?.[1];
  const [, quoted, bracketed] = /^(?:"(.*)"|['<“](.*)['>”])[,;]?$/.exec(item) ?? [];
  return (linked ?? quoted?.replaceAll('""', '"') ?? bracketed ?? item).trim();
}

const NUMBER_AFTER_SPACE = / \d[\d.,:TZ+-]*(?: |$)/;

export function readPlainList(text: string, intake: Intake): void {
  eachLineOf(text, intake, (line) => {
    const item = line.startsWith('http') || line.startsWith('/') ? line : unwrap(line);
    if (
      !intake.report.caution &&
      item.includes(' ') &&
      isClearUrl(item) &&
      NUMBER_AFTER_SPACE.test(item)
    ) {
      intake.report.caution = `In row ${intake.row}, a space and a number were read as part of the URL. If they are another column, put a tab or comma before it.`;
    }
    if (!item.includes(' http') || item.startsWith('#')) return intake.take(item);
    for (const url of item.split(/[,;]? (?=https?:\/\/)/)) intake.take(url.trim());
  });
}
