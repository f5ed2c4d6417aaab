import { Window } from 'happy-dom';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { run, write } from '../support/cli.ts';
import { CRAWL } from '../support/lists.ts';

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
    const always = ['Summary', 'Who may go where', 'AI policy'];
    expect(textsOf(documentOf(format, before), 'h2')).toEqual([
      ...always,
      'The file',
      'What this rests on',
    ]);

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
      ...always,
      'The site as Googlebot sees it',
      'Problems',
      'Before and after',
      'Who came',
      'The file',
      'What this rests on',
    ]);
    const text = whole.body.textContent;
    expect(text).toMatch(/What to do first: Deal with “.*”, on line 4\./);
    expect(text).toContain('Write Disallow: /x in place of Disallow: https://www.test/x.');
    expect(text).toContain('Googlebot loses 4 URLs (1,200 Clicks');
    expect(text).toContain('3 blocked pages have a noindex tag');
    expect(text).toContain('GPTBot: 4 requests against Disallow: /cart');
    expect(text).toContain('would have saved 6 requests');
    expect(text).toContain('No file, so not judged');
  },
);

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
  const document = documentOf(format, file, '--baseline', before, '--urls', list);
  expect(textsOf(document, 'script, img, a, link, body style, em')).toEqual([]);
  expect(document.body.textContent).toContain(`Disallow: /${marks[1]}`);
  expect(document.body.textContent).toContain('# <b>\\u202e\\u001b');
  for (const table of document.querySelectorAll('table'))
    expect(textsOf(table, 'code').join()).not.toContain('\\|');
});

test('a closed site leads the summary, and a fix says where its lines go', () => {
  const textOf = (text) => documentOf('html', write('own.txt', text)).body.textContent;
  expect(textOf('User-agent: *\nDisallow: /\n')).toMatch(
    /Google and Bing must stay away from the whole site.*What to do first: Make sure/s,
  );
  expect(textOf('User-agent: *\nDisallow: /css/\nDisallow: /cart\n')).toContain(
    'Below line 2, add Allow: /css/*.css$',
  );
});

test('long lists are cut with a count', () => {
  const rules = Array.from({ length: 400 }, (_, number) => `Disallow: /folder${number}/`);
  const text = documentOf('html', write('long.txt', ['User-agent: *', ...rules].join('\n'))).body
    .textContent;
  expect(text).toMatch(/and 390 more.*And 101 more lines/s);
});

test('steps that the summary has no room for are counted', () => {
  const faults = [
    'Disallow: cart',
    'Disallow: https://www.test/x',
    'Noindex: /a',
    'Disallow: /b#c',
    'Disallow /d',
    'Sitemap: /s.xml',
  ];
  const document = documentOf('html', write('faults.txt', ['User-agent: *', ...faults].join('\n')));
  expect(textsOf(document.querySelector('ol'), 'li')).toHaveLength(3);
  expect(document.body.textContent).toContain('And 2 more, in the sections below.');
});
