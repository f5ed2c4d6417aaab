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
  return undefined;
}
