export function isFullUrl(value: string): boolean {
  return /^https?:\/\/[^\s/]\S*$/i.test(value) && URL.canParse(value);
}

/** A span of the day in UTC, such as 0600-0845. */
export const TIME_WINDOW = /(?:[01]\d|2[0-4]):?[0-5]\d ?- ?(?:[01]\d|2[0-4]):?[0-5]\d/;

/** The `key=value` pairs of a preference field, after the path that may lead them. */
export function preferencesIn(value: string): [key: string, value: string][] {
  return value
    .replace(/^\/\S*\s*/, '')
    .split(',')
    .filter((pair, index) => index === 0 || pair.trim() !== '')
    .map((pair) => {
      const [key = '', ...rest] = pair.split('=');
      return [key.trim(), rest.join('=').trim()];
    });
}

const YES_OR_NO = ['yes', 'no'];

export const CONTENT_SIGNALS = new Map([
  ['search', YES_OR_NO],
  ['ai-input', YES_OR_NO],
  ['ai-train', YES_OR_NO],
  ['use', ['immediate', 'reference', 'full']],
]);

export const CONTENT_USAGES = ['train-ai', 'ai-use', 'search'];
