import { beforeEach, expect, test } from 'vitest';
import { setSite } from '../../../src/app/commands/baseline.ts';
import { addChecks, keepVerdictAsCheck } from '../../../src/app/commands/checks.ts';
import { changeDraft } from '../../../src/app/state/drafts.ts';
import { describeBadCheckUrl } from '../../../src/core/effects/checks.ts';
import { said } from '../../support/judge.ts';
import { createProfile } from '../../support/workbench.ts';

let tab;
beforeEach(async () => {
  tab = await createProfile().openTab();
  setSite(tab, 'www.a.example');
});

const add = (url, expected) => addChecks(tab, [{ url, agents: ['Googlebot'], expect: expected }]);
const urls = () => tab.getState().draft.checks.map(({ url }) => url);

test.each([
  ['https://www.a.example/p', 'blocked'],
  ['https://www.a.example/p', 'allowed'],
  ['/p', 'blocked'],
])('a check on another host leaves the one that %s is %s', (url, expected) => {
  add(url, expected);
  add('shop.a.example/p', 'allowed');
  expect(urls()).toEqual([url, 'shop.a.example/p']);
});

test('a replaced check is named, and Undo brings it back', () => {
  add('/p', 'allowed');
  add('http://WWW.a.example/p', 'blocked');
  expect(urls()).toEqual(['http://WWW.a.example/p']);
  expect(said(tab.getState().notice.message)).toMatch(
    /replaces.*\/p.* must be allowed for Googlebot/,
  );
  tab.getState().notice.action.run();
  expect(urls()).toEqual(['/p']);
});

test.each(['not a url', 'cart', 'Disallow: /a', 'me@a.example', '/a /b', 'see a.example/p', ''])(
  '"%s" is no URL for a check',
  (url) => {
    expect(describeBadCheckUrl(url)).toMatch(/URL|address/);
    changeDraft(tab, { url });
    keepVerdictAsCheck(tab);
    expect(urls()).toEqual([]);
  },
);

test.each(['/', ' /Trade Prices/', 'a.example', 'a.example/@me', 'https://a.example/?u=https://b'])(
  '"%s" is one',
  (url) => {
    changeDraft(tab, { url });
    keepVerdictAsCheck(tab);
    expect(urls()).toEqual([url.trim()]);
  },
);
