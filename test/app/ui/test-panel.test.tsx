// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { changeDraft } from '../../../src/app/state/drafts.ts';
import { WorkbenchContext } from '../../../src/app/ui/hooks.ts';
import { TestPanel } from '../../../src/app/ui/test-panel/TestPanel.tsx';
import { parse } from '../../../src/index.ts';
import { createProfile } from '../../support/workbench.ts';

const agent = () => screen.getByRole('combobox', { name: 'User-agent' });
const url = () => screen.getByRole('textbox', { name: 'URL' });
const verdict = () => screen.getByRole('status', { name: 'Verdict' });

async function retype(box, text) {
  await userEvent.clear(box);
  await userEvent.type(box, text);
}

beforeEach(() => {
  const text =
    'User-agent: *\nDisallow: /a\nAllow: /ab\nUser-agent: Googlebot-Image\nDisallow: /\n';
  const workbench = createProfile().create();
  changeDraft(workbench, { file: parse(text), agent: 'Googlebot', url: '/' });
  render(
    <WorkbenchContext value={workbench}>
      <TestPanel />
    </WorkbenchContext>,
  );
});
afterEach(cleanup);

test('the verdict follows each keystroke', async () => {
  await userEvent.type(url(), 'a');
  expect(verdict()).toHaveTextContent(/^Blocked by line 2/);
  await userEvent.click(screen.getByRole('button', { name: 'Why?' }));
  await screen.findByRole('table');
  await userEvent.type(url(), 'b');
  expect(verdict()).toHaveTextContent(/^Allowed by line 3/);
  expect(screen.getByRole('row', { name: /line 2/ })).toHaveTextContent('shorter');
});

test('Enter keeps exactly the typed name, though others are suggested', async () => {
  await retype(agent(), 'Googlebot-I{Enter}');
  expect(agent()).toHaveValue('Googlebot-I');
  expect(verdict()).toHaveTextContent(/^Allowed/);
});

test('suggestions are grouped by purpose and picked by keyboard', async () => {
  await retype(agent(), 'openai');
  expect(
    within(screen.getByRole('group', { name: 'AI search' })).getByRole('option'),
  ).toHaveTextContent('OAI-SearchBot');
  await retype(agent(), 'googlebot-im{ArrowDown}{Enter}');
  expect(agent()).toHaveValue('Googlebot-Image');
  expect(verdict()).toHaveTextContent(/^Blocked by line 5/);
});

test('what is no web address gets a message and no verdict', async () => {
  await retype(url(), 'mailto:x');
  expect(verdict()).toHaveTextContent(/^This is not a web address/);
});

test('a crawler that ignores the file is called out', async () => {
  await retype(agent(), 'Bytespider');
  expect(screen.getByText(/reported to ignore robots.txt/)).toBeInTheDocument();
});

test.each([
  '"https://a.example/a"',
  '<https://a.example/a>',
  '“https://a.example/a”,',
  "'/a'",
  '[https://a.example/a]',
  'https//a.example/a',
  'htps://a.example/a',
  '//a.example/a',
  '://a.example/a',
])('%s is read as it was meant', async (typed) => {
  await userEvent.clear(url());
  await userEvent.paste(typed);
  expect(verdict()).toHaveTextContent('Blocked by line 2, in the * group');
  expect(screen.getByText('Tested path:').parentElement).toHaveTextContent(/: \/a$/);
});

test('words before a URL get no verdict, and two slashes before a folder stay a path', async () => {
  await retype(url(), 'see https://a.example/a');
  expect(verdict()).toHaveTextContent(/^This URL has extra text/);
  await retype(url(), '//b/a');
  expect(verdict()).toHaveTextContent('Allowed because no rule in the * group matches');
});

test('Tab takes the highlighted user-agent, and a click lets typing replace it', async () => {
  await retype(agent(), 'googlebot-im{ArrowDown}{Tab}');
  expect(agent()).toHaveValue('Googlebot-Image');
  expect(verdict()).toHaveTextContent('in the Googlebot-Image group');
  await retype(agent(), 'YandexBot{Enter}');
  await userEvent.click(agent());
  await userEvent.keyboard('Bing');
  expect(agent()).toHaveValue('Bing');
});
