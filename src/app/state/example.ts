import type { Baseline, Case } from '../../core/formats/case.ts';

const text = `# An example. Paste your own robots.txt over it, or choose Open.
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
