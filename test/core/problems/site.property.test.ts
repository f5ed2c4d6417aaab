import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../../src/core/problems/audit.ts';
import { isAllClear } from '../../../src/core/problems/result.ts';
import { parse } from '../../../src/core/robots/syntax/parse.ts';
import { brief, statesOf } from '../../support/audit.ts';
import {
  html,
  look,
  movedTo,
  NOINDEX,
  ORIGIN,
  sitemapIndexOf,
  urlset,
} from '../../support/site.ts';

const STATUSES = [304, 400, 401, 403, 404, 410, 429, 500, 502, 503];
const REFUSALS = [401, 403, 429];

/** Each way to break an answer, and whether that is the site's fault or only keeps us from knowing. */
const BREAKS = {
  ...Object.fromEntries(
    STATUSES.map((status) => [
      status,
      [REFUSALS.includes(status) ? 'gap' : 'fault', () => ({ ...html(), status })],
    ]),
  ),
  loop: ['fault', (path) => movedTo(path)],
  stall: ['fault', () => ({ failure: 'It took too long.', cause: 'timeout' })],
  drop: ['fault', () => ({ failure: 'It was dropped.', cause: 'site' })],
  unreachable: ['gap', () => ({ failure: 'A proxy said no.', cause: 'ours' })],
  cut: ['gap', (_, answer) => ({ ...answer, isCut: true })],
  aws: ['gap', () => ({ status: 202, headers: { 'x-amzn-waf-action': 'challenge' } })],
  'aws-in-a-browser': ['gap', () => ({ status: 202 })],
  vercel: ['gap', () => ({ status: 429, headers: { 'x-vercel-mitigated': 'challenge' } })],
  imperva: ['gap', () => html(`${NOINDEX}<script src="/_Incapsula_Resource?SWJIYLWA=1"></script>`)],
  wrong: [
    'either',
    (path) =>
      /\.(?:txt|xml)$/.test(path)
        ? html('', 'Welcome')
        : { headers: { 'content-type': 'image/png' }, body: 'PNG' },
  ],
};

/** The areas that depend on each request, and the codes that its fault may have. */
const TARGETS = {
  file: [['live'], ['robots-status', 'not-robots-txt']],
  sitemap: [['sitemaps'], ['sitemap-broken']],
  child: [['sitemaps', 'pages'], ['sitemap-broken']],
  home: [['tags', 'resources'], ['page-broken']],
  page: [
    ['tags', 'resources'],
    ['page-broken', 'sitemap-broken'],
  ],
  probe: [['firewall'], ['crawler-refused']],
};

function healthySite(sizes) {
  const children = sizes.map((size, part) =>
    Array.from({ length: size }, (_, at) => `/part-${part}/page-${at}`),
  );
  const page = html('<link rel=stylesheet href=/site.css>', '<a href="/part-0/page-0">More</a>');
  return {
    '/robots.txt': { body: `User-agent: *\nDisallow: /old/\nSitemap: ${ORIGIN}/index.xml\n` },
    '/index.xml': { body: sitemapIndexOf(...children.map((_, part) => `/child-${part}.xml`)) },
    ...Object.fromEntries(
      children.map((paths, part) => [`/child-${part}.xml`, { body: urlset(...paths) }]),
    ),
    ...Object.fromEntries(['/', ...children.flat()].map((path) => [path, page])),
  };
}

const sizes = fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 1, maxLength: 3 });
const OPTIONS = { agents: ['Googlebot', 'Bingbot'] };

async function auditOf(routes, text, earlier) {
  const { evidenceOf, check } = await look(routes, { ...OPTIONS, file: parse(text), earlier });
  return { check, result: audit(evidenceOf(text, { baseline: text })) };
}

function broken(routes, target, way, pick) {
  const among = (pattern) => Object.keys(routes).filter((path) => pattern.test(path));
  const paths = {
    file: ['/robots.txt'],
    sitemap: ['/index.xml'],
    child: among(/child/),
    page: among(/page/),
  }[target] ?? ['/'];
  const path = paths[pick % paths.length];
  const agent = [/Googlebot/, /bingbot/][pick % 2];
  const isHit = ({ userAgent = '' }) => target !== 'probe' || agent.test(userAgent);
  const answer = (request) => (isHit(request) ? BREAKS[way][1](path, routes[path]) : routes[path]);
  return [{ ...routes, [path]: answer }, ORIGIN + path];
}

/** These end the check with an error of their own. */
const endsCheck = (target, way) =>
  target === 'file' && ['stall', 'drop', 'unreachable', 'cut'].includes(way);

const CASES = Object.keys(TARGETS).flatMap((target) =>
  Object.keys(BREAKS).map((way) => [target, way]),
);

test('a healthy site passes every area', () =>
  fc.assert(
    fc.asyncProperty(sizes, async (chosen) => {
      const routes = healthySite(chosen);
      const { result } = await auditOf(routes, routes['/robots.txt'].body);
      expect([result.problems, isAllClear(result)]).toEqual([[], true]);
    }),
    { numRuns: 10 },
  ));

test.each(CASES)(
  'a %s that is broken by %s is named, passes no area and invents nothing',
  (target, way) =>
    fc.assert(
      fc.asyncProperty(sizes, fc.nat(), async (chosen, pick) => {
        const healthy = healthySite(chosen);
        const [routes, url] = broken(healthy, target, way, pick);
        const checking = auditOf(routes, healthy['/robots.txt'].body);
        if (endsCheck(target, way)) return void (await expect(checking).rejects.toThrow(url));
        const { result } = await checking;
        const [areas, faults] = TARGETS[target];
        for (const area of areas) expect(statesOf(result)[area]).not.toMatch(/passed|inapplicable/);
        expect(result.problems.flatMap(({ examples }) => examples)).toContain(url);

        // A refusal of the file alone, or of a crawler alone, is what crawlers get too.
        const isOwnRefusal =
          (target === 'file' && REFUSALS.includes(Number(way))) ||
          (target === 'probe' && !['cut', 'unreachable', 'wrong'].includes(way));
        const kind = isOwnRefusal ? 'fault' : BREAKS[way][0];
        const allowed = { gap: ['not-checked'], fault: faults, either: ['not-checked', ...faults] }[
          kind
        ];
        const others = result.problems.filter(({ code }) => !allowed.includes(code));
        // With its home page down, a site cannot be tested for a firewall either.
        expect(
          others.filter(({ code }) => target !== 'home' || code !== 'not-checked').map(brief),
        ).toEqual([]);
      }),
      { numRuns: 4 },
    ),
);

test.each(
  CASES.filter(
    ([target, way]) => BREAKS[way][0] === 'gap' && way !== 'cut' && !endsCheck(target, way),
  ),
)('a %s that is hidden by %s takes no earlier problem away', async (target, way) => {
  const routes = healthySite([3, 3]);
  const text = `${routes['/robots.txt'].body}Disallow: /part-0/page-1\nDisallow: /own.css\n`;
  const page = html('<link rel=stylesheet href=/own.css>');
  routes['/part-0/page-0'] = html(NOINDEX);
  routes['/'] = ({ userAgent }) => (/Googlebot/.test(userAgent) ? { status: 403 } : page);
  const first = await auditOf(routes, text);
  const codes = first.result.problems.map(({ code }) => code);
  expect(codes).toEqual([
    'crawler-refused',
    'resource-blocked',
    'protected-url-blocked',
    'sitemap-broken',
  ]);

  const [hidden] = broken(
    { ...routes, '/': target === 'probe' || target === 'home' ? page : routes['/'] },
    target,
    way,
    0,
  );
  const second = await auditOf(hidden, text, first.check);
  const third = await auditOf(hidden, text, second.check);
  for (const { result } of [second, third])
    expect(result.problems.map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
  expect(third.check.requests).toHaveLength(second.check.requests.length);
});
