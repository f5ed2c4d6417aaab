/** What a first visit shows. */
export const EXAMPLE = {
  text: `# An example. Paste your own robots.txt over it, or choose Open.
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
`,
  agent: 'Googlebot',
  url: 'example.com/shop/boots?color=red',
};
