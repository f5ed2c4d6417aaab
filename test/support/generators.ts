import fc from 'fast-check';

export const joined = (pieces, maxLength, minLength = 0) =>
  fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((parts) => parts.join(''));

const PATTERN_PIECES = [
  'a',
  'a',
  'b',
  '/',
  '*',
  '*',
  '$',
  '?',
  '%61',
  '%2a',
  'é',
  ' ',
  '/index.html',
];

export const pattern = fc
  .tuple(
    fc.constantFrom('/', '/', '/', '/', '*', ''),
    joined(PATTERN_PIECES, 4),
    fc.constantFrom('', '', '$'),
  )
  .map((parts) => parts.join(''));

export const rule = fc.record({ field: fc.constantFrom('Allow', 'Disallow', 'Disallow'), pattern });

export const ruleLines = (rules) => rules.map((r) => `${r.field}: ${r.pattern}\n`).join('');

export const starFile = (rules) => `User-agent: *\n${ruleLines(rules)}`;

export const path = joined(
  ['a', 'a', 'b', '/', '*', '$', '?', '%61', '%2A', '%C3%A9', '%20', '/index.html'],
  6,
).map((rest) => `/${rest}`);

/** Any text, weighted towards what a scanner has to decide on. */
export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  joined(
    [
      'User-agent',
      'Disallow',
      'Allow',
      'Sitemap',
      'Crawl-delay',
      'Clean-param',
      'Content-Signal',
      'Googlebot',
      'https://',
      ':',
      ': ',
      '：',
      ' ',
      '\t',
      '\n',
      '\n',
      '\r',
      '\r\n',
      '#',
      '*',
      '$',
      '/',
      '%',
      '%e9',
      '(a|b)',
      ',',
      '=',
      '\uFEFF',
      '\uD800',
      '\0',
      '\u00A0',
      'é',
      '__proto__',
      'constructor',
    ],
    40,
  ),
);
