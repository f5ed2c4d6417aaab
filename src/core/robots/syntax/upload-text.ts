import { BOM } from './scan.ts';

/** The text as it should be uploaded: no BOM, LF line ends and a final newline. */
export function toUploadText(text: string): string {
  const body = (text.startsWith(BOM) ? text.slice(1) : text).replace(/\r\n?/g, '\n');
  return body.endsWith('\n') ? body : `${body}\n`;
}
