import type { Baseline, Case } from '../../core/documents/stored/case.ts';

const HEADING = '# An example. Paste your own robots.txt over it, or choose Open.';
const text = `${HEADING}
User-agent: *
Disallow: /cart
Disallow: /search
Allow: /search/help
Allow: /shop/
Disallow: /shop/*?color=

# No AI training
User-agent: GPTBot
User-agent: ClaudeBot
Disallow: /

Sitemap: https://example.com/sitemap.xml
`;

/** What a first visit shows. */
export const EXAMPLE: Case = {
  name: 'My draft',
  text,
  agent: 'Googlebot',
  url: 'example.com/shop/boots?color=red',
  baseline: { text, label: 'the example', isLive: false },
  checks: [],
};

export function isExample({ text }: { text: string }): boolean {
  return text.trim() === EXAMPLE.text.trim();
}

/** A baseline that says nothing of the user's site. */
export function isPlaceholder(baseline: Baseline): boolean {
  return !baseline.isLive && (baseline.text.trim() === '' || isExample(baseline));
}

export const NO_ORIGINAL: Baseline = { text: '', label: 'an empty file', isLive: false };

/** The user is still trying the example out: its heading and most of its lines are there. */
function isEditOfExample(edited: string): boolean {
  if (!edited.includes(HEADING)) return false;
  const lines = EXAMPLE.text.split('\n').filter(Boolean);
  const present = new Set(edited.split('\n'));
  return lines.filter((line) => present.has(line)).length > lines.length / 2;
}

/** The example is the original of its own edits only. A file typed over it is a new one, until that is undone. */
export function baselineFor(edited: string, baseline: Baseline): Baseline {
  if (!isPlaceholder(baseline)) return baseline;
  if (isEditOfExample(edited)) return EXAMPLE.baseline;
  return isExample(baseline) ? NO_ORIGINAL : baseline;
}
