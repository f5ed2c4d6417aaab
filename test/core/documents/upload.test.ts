import { expect, test } from 'vitest';
import { plainText, sentences } from '../../../src/core/base/text/message.ts';
import { checkUpload } from '../../../src/core/documents/upload.ts';
import { parse } from '../../../src/index.ts';
import { CDN_BLOCK } from '../../support/servers.ts';

const DRAFT = 'User-agent: *\nDisallow: /cart\n';
const OLD = 'User-agent: *\nDisallow: /old\n';
const CLOSED = 'User-agent: *\nDisallow: /\n';

test.each([
  ['other comments', DRAFT, `# Hello\n${DRAFT}`, true, /the same effect/],
  ['the old file', DRAFT, OLD, false, /still serves the old file.*clear the cache/],
  [
    'a block in front of the old file',
    DRAFT,
    CDN_BLOCK + OLD,
    false,
    /Cloudflare puts.*rest of the file is also different/,
  ],
  [
    'a block that opens a closed site',
    CLOSED,
    CDN_BLOCK + CLOSED,
    false,
    /allows the whole site for all crawlers that follow the \* group/,
  ],
  ['a block that the draft has too', CDN_BLOCK + DRAFT, CDN_BLOCK + DRAFT, true, /confirmed/],
  [
    'a block with no marker',
    DRAFT,
    `User-agent: CCBot\nDisallow: /\n\n${DRAFT}`,
    false,
    /A CDN.* puts 2 lines.*blocks the whole site for CCBot/,
  ],
  [
    'a web page, where the draft blocks nothing',
    'User-agent: *\nDisallow:\n',
    '<html>',
    false,
    /has no robots.txt/,
  ],
  [
    'the same two delays in another order',
    `${DRAFT}Crawl-delay: 1\nCrawl-delay: 9\n`,
    `${DRAFT}Crawl-delay: 9\nCrawl-delay: 1\n`,
    false,
    /differ in Crawl-delay/,
  ],
])('%s', (_, draft, live, isConfirmed, words) => {
  const check = checkUpload(parse(draft), parse(live), parse(OLD));
  expect(check.isConfirmed).toBe(isConfirmed);
  expect(plainText(sentences(check.headline, ...check.details))).toMatch(words);
});

test.each([
  [403, 'Forbidden', {}, /^The upload could not be checked/],
  [404, 'User-agent: *\nDisallow: /new\n', {}, /^Crawlers ignore/],
  [404, 'Not found', {}, /^Not uploaded/],
  [503, '', {}, /status 503/],
  [200, OLD, { age: '600' }, /^The site sends a cached copy/],
  [404, '', { 'cf-cache-status': 'HIT' }, /^The site sends a cached copy/],
  [200, OLD, { age: '0' }, /^Not live yet/],
  [200, 'User-agent: *\nDisallow: /new\n', { age: '600' }, /^Upload confirmed/],
])('an upload that is answered with %i, %j and %j', (status, text, headers, headline) => {
  const url = 'https://shop.example/robots.txt';
  const check = checkUpload(
    parse('User-agent: *\nDisallow: /new\n'),
    parse(status === 200 ? text : ''),
    parse(OLD),
    { url, finalUrl: url, status, text, headers },
  );
  expect(check.headline).toMatch(headline);
});
