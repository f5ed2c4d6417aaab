import { Window } from 'happy-dom';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { run, write } from '../support/cli.ts';
import { CRAWL } from '../support/lists.ts';
import { combined, GOOGLE } from '../support/logs.ts';

function documentOf(format, ...args) {
  const { status, stdout } = run(['report', ...args, '--format', format]);
  expect(status).toBe(0);
  const { document } = new Window();
  document.write(
    format === 'html' ? stdout : new MarkdownIt({ html: true, linkify: true }).render(stdout),
  );
  return document;
}
const textsOf = (document, selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

const before = write('before.txt', 'User-agent: *\nDisallow: /cart\n');
const after = write(
  'after.txt',
  'User-agent: *\nDisallow: /cart\nDisallow: /old/\nDisallow: https://www.test/x\n',
);
const clicks = write(
  'clicks.csv',
  'URL,Clicks\nhttps://www.test/old/all,1200\nhttps://www.test/,5\nhttps://shop.test/old/x,77\n',
);
const log = write('access.log', 'url,user_agent,hits\n/cart,GPTBot,4\n/old/all,Googlebot,6\n');

test.each(['html', 'markdown'])(
  '%s has a section for each kind of data, and no others',
  (format) => {
    const always = ['Who can crawl what', 'About this report'];
    expect(textsOf(documentOf(format, before), 'h2')).toEqual(['What was checked', ...always]);

    const whole = documentOf(
      format,
      after,
      '--baseline',
      before,
      '--urls',
      clicks,
      '--urls',
      write('crawl.csv', CRAWL),
      '--logs',
      log,
    );
    expect(textsOf(whole, 'h2')).toEqual([
      'What was checked',
      'What to do, most urgent first',
      'Problems',
      'What the new file changes',
      'Crawl budget',
      'Who can crawl what, with the new file',
      'About this report',
      'The new file',
    ]);
    const text = whole.body.textContent;
    expect(textsOf(whole, 'h3')[0]).toMatch(/^1\. Error: Your edit blocks .* 1,200 clicks/);
    expect(text).toMatch(/1,200 clicks go to blocked pages/);
    expect(text).toMatch(/blocked pages? ha(?:s|ve) a noindex tag/);
    expect(text).toMatch(/GPTBot\s*AI training\s*4\s*4/);
    // Those requests are for pages that the edit should not have blocked.
    expect(text).not.toContain('saved');
    expect(text).toContain('there is no robots.txt here for shop.test');
  },
);

test('logs add statuses, the sitemap URLs that were never crawled, and URL patterns', () => {
  const gone = Array.from({ length: 12 }, (_, at) => combined(`/old/${at}`, GOOGLE, 3, 404));
  const urls = ['/', '/new', '/cart'].map(
    (path) => `<url><loc>https://www.test${path}</loc></url>`,
  );
  const { textContent } = documentOf(
    'html',
    write('cart.txt', 'User-agent: *\nDisallow: /cart\n'),
    ...['--logs', write('gone.log', combined('/') + gone.join(''))],
    ...['--urls', write('map.xml', `<urlset>${urls.join('')}</urlset>`)],
  ).body;
  expect(textContent).toMatch(/12 of .*13 requests/);
  expect(textContent).toMatch(/In the 2 days .* never requested 1 sitemap URL/);
  expect(textContent).toMatch(/Not found\s*92%/);
});

test.each(['html', 'markdown'])('in %s, users’ text stays text', (format) => {
  const marks = [
    '<img/src=x>',
    '</style><script>1</script>',
    '[a](https://x.test)',
    '![b](c)',
    '**b**|`c`',
    '@octocat',
    'www.x.test',
  ];
  const file = write(
    'marks.txt',
    [
      ...marks.flatMap((mark) => [`User-agent: ${mark}`, `Disallow: /${mark}`, `${mark}: ${mark}`]),
      '```',
      '# <b>\u202e\x1b',
    ].join('\n'),
  );
  const list = write('marks.csv', `URL\t${marks[0]} clicks\n/a\t1\n/b\t2\n`);
  const document = documentOf(
    format,
    file,
    '--baseline',
    before,
    '--urls',
    list,
    '--with-original',
  );
  expect(textsOf(document, 'script, img, a, link, body style, em')).toEqual([]);
  expect(document.body.textContent).toContain(`Disallow: /${marks[1]}`);
  expect(document.body.textContent).toContain('# <b>\\u202e\\u001b');
  for (const table of document.querySelectorAll('table'))
    expect(textsOf(table, 'code').join()).not.toContain('\\|');
});

const textOf = (text, ...args) =>
  documentOf('html', write('own.txt', text), ...args).body.textContent;

test('a blocked site leads, and a fix names its lines', () => {
  expect(textOf('User-agent: *\nDisallow: cart\nDisallow: /\n')).toMatch(
    /1\. Warning: [^\n]*site/i,
  );
  expect(textOf('User-agent: *\nDisallow: /css/\nDisallow: /cart\n')).toContain(
    'In the new fileAllow: /css/*.css$',
  );
});

test('long lists are cut with a count, and the file never is', () => {
  const rules = Array.from({ length: 400 }, (_, number) => `Disallow: /folder${number}/`);
  const lines = ['User-agent: *', ...rules, `# ${'long '.repeat(100)}end`];
  const document = documentOf('html', write('long.txt', lines.join('\n')), '--with-original');
  expect(document.body.textContent).toMatch(/39\d more|400/);
  expect(textsOf(document, '.file:last-child li')).toEqual(lines);
});

test('hits on blocked URLs from other addresses are not put down to the bot', () => {
  const impostor = { ...GOOGLE, address: '203.0.113.9' };
  const requests = [combined('/'), ...Array(3).fill(combined('/cart', impostor))];
  expect(
    textOf('User-agent: *\nDisallow: /cart\n', '--logs', write('mixed.log', requests.join(''))),
  ).toContain('4 (3 may be fake)');
});
