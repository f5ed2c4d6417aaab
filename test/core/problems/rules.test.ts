import { describe, expect, test } from 'vitest';
import { previewSilence } from '../../../src/core/advice/fix.ts';
import { findingsOf } from '../../../src/core/problems/lint.ts';
import { LINT_RULES } from '../../../src/core/problems/rules.ts';
import { applyEdits } from '../../../src/core/robots/syntax/text-edit.ts';
import { lint, parse } from '../../../src/index.ts';
import { textOfExample } from '../../support/audit.ts';

const star = (rest) => `User-agent: *\n${rest}`;
const agent = (name) => `User-agent: ${name}\nDisallow: /x`;

// Beyond each rule's own examples: [text, severity and line, the text after its first fix] or [text] where it is silent.
const CASES = {
  'unused-ignore': [
    [star('Disallow: /ab # lint-ignore: host'), 'info 2', star('Disallow: /ab')],
    [star('Disallow: / # lint-ignore: site-closed')],
    [star('# lint-ignore: host\nDisallow: /ab'), 'info 2', star('Disallow: /ab')],
    [
      star('Disallow: /ab # lint-ignore: host - agreed'),
      'info 2',
      star('Disallow: /ab # - agreed'),
    ],
  ],
  'not-robots-txt': [
    ['\n<!DOCTYPE html>\n<p>Disallow: x', 'error 1'],
    ['{"error":\n"not found"}', 'error 1'],
    ['{\\rtf1 User-agent: *', 'error 1'],
    [Buffer.from('\uFEFFUser-agent: *\n', 'utf16le').toString(), 'error 1'],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0', 'error 1'],
    ['// app/robots.ts\nimport type { MetadataRoute } from "next";\n', 'error 1'],
    ['/** @type {Config} */\nmodule.exports = {\n  generateRobotsTxt: true,\n};', 'error 1'],
    ['const robotsTxt = `\nUser-agent: *\nAllow: /\n`;', 'error 1'],
    ["rules: {\n  userAgent: '*',\n  disallow: '/',\n}", 'error 1'],
    ['from django.http import HttpResponse\n', 'error 1'],
    [star('Disallow: /import/\nDisallow: /export/default')],
    ['Let us know if you crawl\nUser-agent: *\nDisallow:'],
    ['# <html>'],
  ],
  'too-large': [[star(`#${'x'.repeat(512_000)}\nDisallow: /`), 'error 2']],
  'invalid-utf8': [
    [star('Disallow: /caf\uFFFD'), 'error 2'],
    ['# caf\uFFFD', 'info 1'],
  ],
  'byte-order-mark': [
    [`\uFEFF${star('')}`, 'warning 1', star('')],
    ['\uFEFF# a', 'info 1'],
  ],
  'lone-carriage-return': [['# a\r# b\r\n', 'info 1', '# a\n# b\r\n'], ['# a\r\n']],
  'invisible-character': [
    [star('Disallow:\u00A0/a'), 'error 2', star('Disallow: /a')],
    [star('\u200BDisallow: /a'), 'error 2', star('Disallow: /a')],
    [star('Disallow: /می\u200Cخواهم # \u00A0')],
  ],
  'quoted-value': [
    [star('Disallow: “/a”'), 'error 2', star('Disallow: /a')],
    [star('Disallow: /women’s-shoes')],
  ],
  'glued-directives': [
    ['User-agent: * Disallow: /a Allow: /ab', 'error 1', star('Disallow: /a\nAllow: /ab')],
    [star('Disallow: /aDisallow: /b'), 'error 2', star('Disallow: /a\nDisallow: /b')],
    ['User-agent: *\\nDisallow: /a', 'error 1', star('Disallow: /a')],
    [star('Disallow: /wiki/Sitemap:Help')],
  ],
  'long-line': [[star(`Disallow: /${'a'.repeat(17_000)}`), 'warning 2']],
  'missing-colon': [
    [star('Disallow /a'), 'warning 2', star('Disallow: /a')],
    [star('Disallow：/a'), 'error 2', star('Disallow: /a')],
    [star('Disallow/a'), 'error 2', star('Disallow: /a')],
    ['Sitemap https://a.example/s', 'error 1', 'Sitemap: https://a.example/s'],
    ['Allow us to explain'],
  ],
  'misspelt-field': [
    [star('Dissallow: /a'), 'warning 2', star('Disallow: /a')],
    [star('Disalllow: /a'), 'error 2', star('Disallow: /a')],
    ['User_agent: *', 'error 1', 'User-agent: *'],
    [star('Crawl delay: 1'), 'error 2', star('Crawl-delay: 1')],
    [star('Post: 1')],
  ],
  'foreign-comment': [
    [star('Disallow: /cart // the basket'), 'error 2', star('Disallow: /cart # the basket')],
    [star('Disallow: /a /* old */'), 'error 2', star('Disallow: /a # old')],
    [star('Disallow: ; nothing'), 'error 2', star('Disallow: # nothing')],
    [star('Disallow: //a/b\nDisallow: /a ; /b\nSitemap: https://a.example/s')],
  ],
  'missing-field': [[star('/admin/'), 'warning 2', star('Disallow: /admin/')], ['// a note']],
  'unknown-field': [
    ['Contact: us', 'info 1'],
    ['be kind, robots', 'info 1', '# be kind, robots'],
  ],
  'rule-outside-group': [
    ['Disallow: /a\nDisallow: /b', 'error 1', star('Disallow: /a\nDisallow: /b')],
  ],
  'joined-groups': [
    [
      star('Crawl-delay: 1\n\nUser-agent: a\nDisallow: /'),
      'error 1',
      star('Crawl-delay: 1\nDisallow:\n\nUser-agent: a\nDisallow: /'),
    ],
    ['User-agent: a\nSitemap: https://a.example/s\nUser-agent: b\nDisallow: /x', 'warning 1'],
    [
      `User-agent: a\nCrawl-delay: 1\n${star('Disallow: /x')}`,
      'warning 1',
      `User-agent: a\nCrawl-delay: 1\nDisallow: /x\n${star('Disallow: /x')}`,
    ],
    ['User-agent: a\n\nUser-agent: b\nDisallow: /'],
  ],
  'drops-general-rules': [
    [
      star('Disallow: /a\nUser-agent: Bingbot\nCrawl-delay: 1\nDisallow: /b'),
      'warning 3',
      star('Disallow: /a\nUser-agent: Bingbot\nCrawl-delay: 1\nDisallow: /b\nDisallow: /a'),
    ],
    [star('Disallow: /a\nUser-agent: Bingbot\nDisallow:'), 'info 3'],
    [star('Disallow: /admin/\nUser-agent: Bingbot\nDisallow:'), 'warning 3'],
    [
      star('Disallow: /a\nUser-agent: GPTBot\nAllow: /\nUser-agent: ClaudeBot\nAllow: /'),
      'warning 3',
      star(
        'Disallow: /a\nUser-agent: GPTBot\nAllow: /\nDisallow: /a\nUser-agent: ClaudeBot\nAllow: /\nDisallow: /a',
      ),
    ],
    [
      star(
        'Disallow: /a\nDisallow: /b\nDisallow: /c\nUser-agent: Googlebot\nDisallow: /a\nDisallow: /b',
      ),
      'warning 5',
    ],
    [star('Disallow: /admin/\nUser-agent: Twitterbot\nAllow: /'), 'info 3'],
    [star('Disallow: /a\nUser-agent: Bingbot\nDisallow: /')],
    [star('Disallow: /a\nUser-agent: Mediapartners-Google\nDisallow:')],
  ],
  'contradicting-groups': [
    ['User-agent: a\nAllow: /\nUser-agent: A\nDisallow: /', 'warning 4'],
    [star(`Disallow:\n${star('Disallow: /a')}`)],
  ],
  'empty-agent': [['User-agent:', 'error 1', 'User-agent: *']],
  'header-as-agent': [
    [agent('Mozilla/5.0 (compatible; bingbot/2.0)'), 'warning 1', agent('Bingbot')],
    [agent('Googlebot/2.1')],
  ],
  'agent-list': [
    [agent('GPTBot, CCBot'), 'error 1', `User-agent: GPTBot\n${agent('CCBot')}`],
    [agent('Googlebot Bingbot'), 'error 1'],
    [agent('Sogou web spider')],
  ],
  'agent-near-miss': [
    [agent('Google'), 'warning 1', agent('Googlebot')],
    [agent('GTPBot'), 'warning 1', agent('GPTBot')],
    [agent('Googlebot Image'), 'warning 1', agent('Googlebot-Image')],
    [agent('SemrushBot-SA')],
    [agent('crcbot')],
    [agent('Brave')],
    [agent('__usage_ai_training'), 'warning 1', agent('__usage_ai-training')],
    [agent('Yahoo! Slurp')],
  ],
  'agent-wildcard': [
    [agent('*bot'), 'warning 1'],
    [agent('* everyone'), 'warning 1', agent('*')],
    [agent('Mediapartners-Google*')],
  ],
  'retired-agent': [[agent('anthropic-ai'), 'info 1']],
  'unknown-agent': [
    [agent('Some Crawler'), 'info 1'],
    [agent('MJ12bot')],
    ['User-agent: Aabot\nUser-agent: Bbbot\nUser-agent: Ccbot\nDisallow: /'],
  ],
  'no-leading-slash': [
    [star('Disallow: a/b'), 'error 2', star('Disallow: /a/b')],
    [star('Allow: .css'), 'error 2', star('Allow: /*.css')],
    [star('Disallow: *.gif')],
  ],
  'full-url': [
    [
      star('Disallow: https://a.example/b\nSitemap: https://www.a.example/s'),
      'error 2',
      star('Disallow: /b\nSitemap: https://www.a.example/s'),
    ],
    [star('Disallow: /https://a.example')],
  ],
  'several-paths': [
    [star('Disallow: /a/, /b/'), 'error 2', star('Disallow: /a/\nDisallow: /b/')],
    [star('Disallow: /a,b/c')],
  ],
  'space-in-path': [[star('Disallow: /a b'), 'warning 2', star('Disallow: /a%20b')]],
  'regex-habit': [
    [star('Disallow: /*.(a|b)$'), 'warning 2', star('Disallow: /*.a$\nDisallow: /*.b$')],
    [star('Disallow: /a/.*\\.pdf'), 'warning 2', star('Disallow: /a/*.pdf')],
    [star('Disallow: /p/[0-9]+'), 'warning 2', star('Disallow: /p/*')],
    [star('Disallow: /*?filter[]=\nDisallow: /index.*\nDisallow: /.*')],
  ],
  'dollar-in-middle': [
    [star('Disallow: /*.php$?a'), 'warning 2', star('Disallow: /*.php$')],
    [star('Disallow: /$file'), 'info 2'],
  ],
  'hash-in-path': [
    [star('Disallow: /a#b'), 'warning 2'],
    [star('Disallow: /#top'), 'error 2'],
    [star('Disallow: /a # b')],
  ],
  'never-wins': [
    [star('Disallow: /a\nAllow: /a'), 'warning 2', star('Allow: /a')],
    [star('Disallow: /a*\nAllow: /a*$\nDisallow: /b'), 'warning 2'],
    [star('Disallow: /a\nAllow: /ab')],
  ],
  'adds-nothing': [
    [star('Disallow: /a\nDisallow: /a\n'), 'info 3', star('Disallow: /a\n')],
    [star('Disallow: /a\nAllow: /')],
  ],
  'site-closed': [
    [star('Disallow: *'), 'warning 2'],
    ['User-agent: Googlebot\nDisallow: /$', 'warning 2'],
    [star('Disallow: /\nAllow: /$'), 'warning 2'],
    ['User-agent: Baiduspider\nDisallow: /'],
  ],
  template: [
    ['{% for group in robots.default_groups %}\n{{ group.user_agent }}', 'info 1'],
    ['---\nlayout: null\n---\nSitemap: {{ site.url }}/sitemap.xml', 'info 1'],
    [star('<% if production %>\nDisallow: /'), 'info 2'],
    [`{% if staging %}\n${star('Disallow: /')}\n{% endif %}`, 'info 1'],
    [star('Disallow: /*{{url}}')],
  ],
  'lost-line-breaks': [
    ['# Rules User-agent: * Disallow: /a', 'warning 1', `# Rules\n${star('Disallow: /a')}`],
    [`# To close the site, write User-agent: * and Disallow: /\n${star('Disallow:')}`],
  ],
  'sitemap-unreachable': [
    ...[
      'http://localhost:4000',
      'http://192.168.1.2',
      'http://[::1]',
      'https://shop.local',
      'http://web:8080',
      '{{ site.url }}',
      'https://${HOST}',
      'https://YourDomain.com',
      'undefined',
      'https://<your-site>',
      '%PUBLIC_URL%',
    ].map((site) => [`Sitemap: ${site}/sitemap.xml`, 'warning 1']),
    ['Sitemap: https://www.example.com/s.xml', 'info 1'],
    ...[
      'https://172.32.0.1',
      'https://localguide.org',
      'https://null.org',
      'https://a.example/%E3%83%84',
    ].map((site) => [`Sitemap: ${site}/s.xml`]),
  ],
  'router-syntax': [
    ...[':id', '[id]', '[...slug]', '{order}', '<int:id>'].map((part) => [
      star(`Disallow: /a/${part}/edit`),
      'warning 2',
      star('Disallow: /a/*/edit'),
    ]),
    [star('Disallow: /wiki/Special:Search\nDisallow: /*?filter[size]=\nDisallow: /a:b')],
  ],
  'one-letter-prefix': [
    [star('Disallow: /p'), 'warning 2', star('Disallow: /p/\nDisallow: /p$\nDisallow: /p?')],
    [star('Disallow: /s*'), 'warning 2'],
    [star('Disallow: /p/\nDisallow: /q$\nDisallow: /s?\nAllow: /a')],
  ],
  'word-as-path': [
    [star('Disallow: all'), 'error 2', star('Disallow: /')],
    [star('Disallow: None'), 'warning 2', star('Disallow:')],
    [star('Allow: all'), 'warning 2', star('Allow: /')],
    [star('Disallow: /all')],
  ],
  'images-blocked': [
    [star('Disallow: /*.jpg$\nDisallow: /cart'), 'warning 2', star('Disallow: /cart')],
    ['User-agent: Googlebot-Image\nDisallow: /*.gif$', 'info 2'],
    [star('Disallow: /uploads/*.jpg$')],
    [star('Disallow: /*.jpg$\n\nUser-agent: Googlebot-Image\nAllow: /')],
    [star('Disallow: /\nDisallow: /*.jpg$')],
  ],
  'versioned-images': [
    [star('Disallow: /*?'), 'info 2'],
    [star('Disallow: /*?*'), 'info 2'],
    [star('Disallow: /*?sort=')],
    [star('Disallow: /*?\nAllow: /*?v=')],
    [star('Disallow: /\nDisallow: /*?')],
  ],
  'icon-blocked': [
    [star('Disallow: /*.png$'), 'warning 2', star('Allow: /favicon\nDisallow: /*.png$')],
    ['User-agent: Googlebot-Image\nDisallow: /', 'warning 2'],
    [star('Disallow: /uploads/*.png$')],
    [star('Disallow: /*.png$\nAllow: /favicon.ico')],
  ],
  'readers-disagree': [
    [
      star('Disallow: /page\nAllow: /pag*'),
      'warning 3',
      star('Disallow: /page\nAllow: /pag*\nAllow: /page'),
    ],
    [star('Allow: /a\nDisallow: /a$'), 'warning 3', star('Allow: /a*\nDisallow: /a$')],
    [star('Disallow:\nDisallow: /'), 'warning 3', star('Disallow: /\nDisallow: /')],
    [
      star('Disallow: /d/\nAllow: /d/index.html'),
      'warning 3',
      star('Disallow: /d/\nAllow: /d/index.html\nAllow: /d/$'),
    ],
    [star('Disallow: /a/\nAllow: /a/*.css$')],
  ],
  'signal-not-inherited': [
    [
      star('Content-Signal: ai-train=no\nAllow: /\nUser-agent: GPTBot\nAllow: /'),
      'warning 4',
      star(
        'Content-Signal: ai-train=no\nAllow: /\nUser-agent: GPTBot\nContent-Signal: ai-train=no\nAllow: /',
      ),
    ],
    [
      star(
        'Content-Usage: train-ai=n\nAllow: /\nUser-agent: GPTBot\nDisallow: /\nUser-agent: Twitterbot\nAllow: /',
      ),
    ],
  ],
  'signal-in-wrong-group': [
    [
      star('Allow: /\nUser-agent: a\nDisallow: /\n\nContent-Signal: search=yes\n'),
      'warning 6',
      star('Content-Signal: search=yes\nAllow: /\nUser-agent: a\nDisallow: /\n\n'),
    ],
    ['User-agent: a\nAllow: /\nContent-Signal: search=yes'],
    [star('Allow: /\n\nContent-Signal: search=yes')],
  ],
  'caught-in-ai-list': [
    [
      'User-agent: GPTBot\nUser-agent: Twitterbot\nUser-agent: CCBot\nDisallow: /',
      'warning 2',
      'User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /',
    ],
    [
      ['GPTBot', 'Applebot', 'CCBot'].map((name) => `User-agent: ${name}\nDisallow: /\n`).join(''),
      'warning 3',
    ],
    [['GPTBot', 'YandexBot', 'CCBot'].map((name) => `User-agent: ${name}\nDisallow: /\n`).join('')],
    ['User-agent: AhrefsBot\nUser-agent: Baiduspider\nUser-agent: MJ12bot\nDisallow: /'],
  ],
  'rules-in-last-group': [
    [
      star(
        'Allow: /\n\nUser-agent: facebookexternalhit\nAllow: /\n\n# Keep crawlers out\nDisallow: /admin/\nDisallow: /api/',
      ),
      'warning 8',
      star(
        'Allow: /\n\nUser-agent: facebookexternalhit\nAllow: /\n\n# Keep crawlers out\nUser-agent: *\nDisallow: /admin/\nDisallow: /api/',
      ),
    ],
    [
      'User-agent: Twitterbot\nAllow: /\n\n# Disallow admin and API routes\nDisallow: /admin',
      'warning 5',
    ],
    [
      'User-agent: GPTBot\nDisallow: /\n\nSitemap: https://a.example/s\nDisallow: /tmp/',
      'warning 5',
    ],
    ['User-agent: Bingbot\nCrawl-delay: 5\n\n# For all bots\nDisallow: /cart', 'warning 5'],
    ['User-agent: Googlebot\nDisallow: /feeds/\n\n# Admin pages\nDisallow: /login'],
    ['User-agent: Googlebot\nAllow: /\n\n# Not for Google\nDisallow: /print/'],
    ['User-agent: Googlebot\n\n# Private pages\nDisallow: /print/'],
    ['User-agent: Googlebot\nAllow: /\n# Private pages\nDisallow: /print/'],
    [
      star(
        'Disallow: /admin/\n\nUser-agent: GPTBot\nAllow: /\n\n# Private pages\nDisallow: /admin/',
      ),
    ],
    [star('Allow: /\n\n# Keep crawlers out\nDisallow: /admin/')],
  ],
  'flagged-by-testers': [[star('Content-Usage: ai-use=n'), 'info 2'], [star('Crawl-delay: 1')]],
  'assets-blocked': [
    ...['/_astro/', '/_app/*', '/build/', '/_next/static/chunks/', '/_*'].map((path) => [
      star(`Disallow: ${path}`),
      'warning 2',
    ]),
    [star('Disallow: /_next/data/\nDisallow: /_private/')],
    [star('Disallow: /*.js$'), 'warning 2', star('Disallow:')],
    [
      star('Disallow: /css/'),
      'warning 2',
      star('Disallow: /css/\nAllow: /css/*.css$\nAllow: /css/*.css?'),
    ],
    [star('Disallow: /*.json\nDisallow: /js/tracker.js\nDisallow: /css/\nAllow: /css/*.css')],
  ],
  'sitemap-blocked': [
    [
      star('Disallow: /*.xml\nSitemap: https://a.example/map.xml'),
      'warning 3',
      star('Disallow: /*.xml\nAllow: /map.xml$\nSitemap: https://a.example/map.xml'),
    ],
  ],
  'advertises-secret': [
    [star('Disallow: /.env'), 'warning 2'],
    [star('Disallow: /db/shop.sql.gz'), 'warning 2'],
    [star('Disallow: /backup/'), 'warning 2'],
    [
      star(
        'Disallow: /INSTALL.sqlite.txt\nDisallow: /user/password\nDisallow: /backup-cameras\nDisallow: /*.sql$',
      ),
    ],
  ],
  'sitemap-url': [
    ['Sitemap: /s.xml', 'warning 1'],
    ['Sitemap: a.example/s', 'warning 1', 'Sitemap: https://a.example/s'],
    ['Sitemap: https://a.example/1 https://a.example/2', 'error 1'],
  ],
  'crawl-delay': [
    [star('Crawl-delay: 5000'), 'warning 2', star('Crawl-delay: 5')],
    [star('Crawl-delay: 5s'), 'warning 2', star('Crawl-delay: 5')],
    ['Crawl-delay: 1', 'warning 1'],
    [star('Crawl-delay: 0.5')],
  ],
  'clean-param': [['Clean-param: a,b', 'warning 1'], ['Clean-param: sid&sort /forum/*.php']],
  host: [
    ['Host: https://a.example', 'info 1'],
    ['Host: a.example/b', 'warning 1'],
  ],
  'request-rate': [
    [star('Request-rate: 10'), 'warning 2'],
    [star('Request-rate: 300/1m 1800-1900')],
  ],
  'visit-time': [
    [star('Visit-time: 0600-0845'), 'info 2'],
    [star('Visit-time: night'), 'warning 2'],
  ],
  noindex: [[star('Noindex: /a'), 'warning 2']],
  'content-signal': [
    [star('Content-Signal: ai-train=false'), 'warning 2'],
    [star('Content-Signal: train=no'), 'warning 2'],
    [star('Content-Signal: /blog/ search=yes,use=full')],
  ],
  'content-usage': [
    [star('Content-Usage: Train-AI=n'), 'warning 2'],
    [star('Content-Usage: train-ai=no'), 'warning 2'],
    [star('Content-Usage: train-ai=n;search=y'), 'warning 2'],
    [star('Content-Usage: train-ai=n;x=1;note="a, b";flag, search=y')],
    [star('Content-Usage: /a train-ai=n, ai-use=n, search=y')],
  ],
  license: [['License: /terms.xml', 'warning 1'], ['License: https://a.example/terms.xml']],
};

describe.each(Object.keys(CASES))('%s', (code) => {
  test.each(CASES[code].map((entry) => [entry]))('case %#', ([text, expected, fixed]) => {
    const findings = findingsOf(parse(text)).filter(({ rule }) => rule.code === code);
    expect(findings.map(({ severity, line }) => `${severity} ${line.number}`)).toEqual(
      expected ? [expected] : [],
    );
    if (fixed !== undefined) expect(applyEdits(text, findings[0].fixes[0].edits())).toBe(fixed);
  });
});

test.each(['/', '/assets/'])('Disallow: %s below a template’s code is a warning', (path) => {
  expect(lint(parse(`{{ defaults }}\n${star(`Disallow: ${path}`)}`))).toMatchObject([
    { severity: 'info', line: 1, message: expect.stringContaining('not fully checked') },
    { severity: 'warning', line: 3 },
  ]);
});

test('what is no robots.txt gets one finding, and a line one cause', () => {
  expect(lint(parse('<html>\nDisallow: x\nfoo'))).toHaveLength(1);
  expect(lint(parse(star('Disallow:\u00A0a b')))).toHaveLength(1);
});

test.each(
  LINT_RULES.filter(
    ({ code, final }) => !final && !['too-large', 'unused-ignore'].includes(code),
  ).map(({ code }) => code),
)('marking %s as intended takes away that finding, and changes nothing else', (code) => {
  const brief = (file) => findingsOf(file).map(({ rule, line }) => `${line.number} ${rule.code}`);
  const { examples } = LINT_RULES.find((rule) => rule.code === code);
  const edges = (CASES[code] ?? []).flatMap(([text, expected]) => (expected ? text : []));
  for (const text of [textOfExample(examples.invalid), ...edges]) {
    const file = parse(text);
    const index = findingsOf(file).findIndex(({ rule }) => rule.code === code);
    const { after, cautions } = previewSilence(file, index);
    expect([brief(parse(after)), cautions], text.slice(0, 200)).toEqual([
      brief(file).toSpliced(index, 1),
      [],
    ]);
  }
});
