import type { Message } from '../../base/text/message.ts';

export interface Template {
  name: string;
  /** Where the file goes, where that is not simply the site's top folder. */
  place?: Message;
  /** The one thing that the user fills in. */
  blank?: { label: string; example: string; takesCrawlers?: boolean };
  /** Throws a `Refusal` where the value will not do. */
  write: (value: string) => string[];
}

export function fillIn(template: Template, value = template.blank?.example ?? ''): string {
  return `${template.write(value).join('\n')}\n`;
}
