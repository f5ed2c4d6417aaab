export function isFullUrl(value: string): boolean {
  return /^https?:\/\/[^\s/]\S*$/i.test(value) && URL.canParse(value);
}

/** A span of the day in UTC, such as 0600-0845. */
export const TIME_WINDOW = /(?:[01]\d|2[0-4]):?[0-5]\d ?- ?(?:[01]\d|2[0-4]):?[0-5]\d/;

/** Content-Usage is a structured field (RFC 9651), so a value may carry these. A known key there is a lost comma. */
const PARAMETERS =
  /; *(?!(?:train-ai|ai-use|search)=)[a-z*][\w.*-]*(?:=(?:"(?:[^"\\]|\\.)*"|[^\s,;"]+))?/g;

/** The `key=value` pairs of a preference field, after the path that may lead them. */
export function preferencesIn(field: string, value: string): [key: string, value: string][] {
  return (field === 'content-usage' ? value.replace(PARAMETERS, '') : value)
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
