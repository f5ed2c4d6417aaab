import { expect, test } from 'vitest';
import { browserFetcher } from '../../../src/app/fetch/browser-fetch.ts';
import { fetchRobotsTxt } from '../../../src/core/evidence/site/fetch-robots.ts';
import { readResponse, robotsUrlOf } from '../../../src/core/evidence/site/site-response.ts';
import { said } from '../../support/judge.ts';
import { listen } from '../../support/servers.ts';

async function load(handler, seconds = 15) {
  const server = await listen(handler);
  try {
    const reading = readResponse(
      await fetchRobotsTxt(
        browserFetcher(new AbortController().signal, () => seconds),
        `${server.origin}/robots.txt`,
      ),
    );
    return { ...reading, message: said(reading.message) };
  } finally {
    server.close();
  }
}

test.each([
  ['Example.com/a?b', 'https://example.com/robots.txt'],
  ['http://user:secret@example.com:8080/a/robots.txt', 'http://example.com:8080/robots.txt'],
  ['localhost:3000', 'http://localhost:3000/robots.txt'],
])('%s is governed by %s', (typed, url) => expect(robotsUrlOf(typed)).toBe(url));

test.each([
  [200, 'Disallow: /', 'Disallow: /', 'status 200'],
  [200, '<!DOCTYPE html>', '<!DOCTYPE html>', 'sent a web page'],
  [200, Buffer.from('User-agent: *', 'utf16le'), '', 'UTF-16'],
  [404, 'Disallow: /', '', 'crawlers ignore them'],
  [401, '', '', 'blocks no crawler'],
  [403, '', '', 'blocks no crawler'],
  [429, '', null, 'server error'],
  [503, 'Disallow: /', null, 'whole site is blocked'],
])('status %i with %j', async (status, body, text, words) => {
  expect(await load((_, response) => response.writeHead(status).end(body))).toMatchObject({
    text,
    message: expect.stringContaining(words),
  });
});

test('a redirect is followed and mentioned', async () => {
  const reading = await load(({ url }, response) =>
    url === '/new' ? response.end('#') : response.writeHead(301, { location: '/new' }).end(),
  );
  expect(reading).toMatchObject({
    text: '#',
    message: expect.stringMatching(/redirects to .*\/new/),
  });
});

test('a site that stalls, or sends too much, is given up', async () => {
  await expect(load((_, response) => response.write('#'), 0.05)).rejects.toThrow('did not answer');
  await expect(load((_, response) => response.write(Buffer.alloc(6 << 20, '#')))).rejects.toThrow(
    'limit of 5 MiB',
  );
});
