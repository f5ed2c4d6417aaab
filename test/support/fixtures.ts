import { readFileSync } from 'node:fs';

/** What a release stored. These files never change: a new version gets a new one. */
export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8').trim();

/** What all of them hold. */
export const STORED = {
  text: '# Shop\nUser-agent: *\nDisallow: /café/\n',
  agent: 'Bingbot',
  url: '/café/menu',
  baseline: {
    text: 'User-agent: *\nDisallow:\n',
    label: 'the live file that you set',
    isLive: true,
  },
  checks: [{ url: '/café/menu', agents: ['Googlebot', 'Bingbot'], expect: 'blocked' }],
};
