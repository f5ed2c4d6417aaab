import { beforeAll, expect, test, vi } from 'vitest';
import { addDraft, startDraft } from '../../src/app/commands/drafts.ts';
import { exportDraft } from '../../src/app/commands/export-draft.ts';
import { addLogFiles } from '../../src/app/commands/logs.ts';
import { saveReport } from '../../src/app/commands/save-report.ts';
import { addListFiles } from '../../src/app/commands/url-list.ts';
import { auditJob, changesJob } from '../../src/app/state/jobs.ts';
import { budgetJob } from '../../src/app/state/log-jobs.ts';
import { createMatcher, findCrawler, parse } from '../../src/index.ts';
import { brief, MIGRATION } from '../support/audit.ts';
import { jsonLines, run, write } from '../support/cli.ts';
import { said } from '../support/judge.ts';
import { combined } from '../support/logs.ts';
import { createProfile } from '../support/workbench.ts';

// The same mixed evidence goes to the page and to every command.

const { text, baseline, others, staging, lists, problems } = MIGRATION;
const WITH_CLICKS = '/boots?sort=c1';

const crawlOf = (host, parameter) =>
  ['/boots', '/shoes', '/hats', '/bags']
    .flatMap((page) => [
      page,
      ...Array.from({ length: 12 }, (_, n) => `${page}?${parameter}=c${n}`),
    ])
    .map((target) => `${host}:443 ${combined(target)}`)
    .join('');
const LOG = crawlOf('store.shop.example', 'shelf').repeat(2) + crawlOf('www.shop.example', 'sort');

const FILE = write('robots.txt', text);
const OLD = write('old.txt', baseline);
const listed = (flag) => Object.entries(lists).flatMap((entry) => [flag, write(...entry)]);
const EVIDENCE = [
  ...['--baseline', OLD, ...listed('--urls'), '--logs', write('access.log', LOG)],
  ...Object.entries(others).flatMap(([host, its]) => ['--other', `${host}=${write(host, its)}`]),
  ...['--staging', staging[0]],
];

let profile, page;
const resultOf = (job, ...options) => job.run(page, ...job.inputOf(page.getState(), ...options));

beforeAll(async () => {
  profile = createProfile();
  page = await profile.openTab();
  const draftOf = (own, before) => ({
    ...{ name: 'Draft', text: own, agent: 'Googlebot', url: '/', checks: [] },
    baseline: { text: before, label: 'old.txt', isLive: true },
  });
  startDraft(page, { ...draftOf(text, baseline), staging });
  for (const [host, its] of Object.entries(others))
    addDraft(page, { ...draftOf(its, its), site: `https://${host}` });
  addListFiles(
    page,
    Object.entries(lists).map(([name, content]) => new File([content], name)),
  );
  addLogFiles(page, [new File([LOG], 'access.log')]);
  await vi.waitUntil(() => page.getState().list.loaded && page.getState().logs.loaded, 30_000);
  await profile.wait();
});

test('the page and `audit` find the same problems', async () => {
  const shown = await resultOf(auditJob);
  const { status, stdout } = run(['audit', FILE, ...EVIDENCE, '--format', 'jsonl']);
  expect(shown.problems.map(brief)).toEqual(problems);
  expect([status, jsonLines(stdout).map(brief)]).toEqual([1, problems]);
});

test('Download stops for the errors that fail the gate', async () => {
  await exportDraft(page, 'download');
  const errors = jsonLines(run(['audit', FILE, ...EVIDENCE, '--format', 'jsonl']).stdout)
    .filter(({ severity }) => severity === 'error')
    .map(({ message }) => expect.stringContaining(message));
  expect(page.getState().lastCheck.concerns.map(said)).toEqual(errors);
});

test('the page and the command write the same report', async () => {
  await saveReport(page, 'markdown');
  const undated = (report) => report.replace(/^\d+ \w+ \d{4}$/m, '');
  const { stdout } = run(['report', FILE, ...EVIDENCE, '--format', 'markdown']);
  expect(stdout).toContain('50,802 clicks');
  expect(undated(profile.savedFiles.at(-1).content)).toBe(undated(stdout));
});

test('Changes and `compare` count the same clicks, on the same host', async () => {
  const [risk] = (await resultOf(changesJob)).risks;
  expect(risk.urls).toMatchObject({ count: 2, weight: 50_802 });
  expect(run(['compare', OLD, FILE, ...listed('--urls')]).stdout).toContain(
    '2 URLs with 50,802 clicks',
  );
});

test('`compare` prints the risks and listed counts beside its records', () => {
  const { stdout, stderr } = run(['compare', OLD, FILE, ...listed('--urls'), '--format', 'jsonl']);
  expect(jsonLines(stdout)[0].result).toBe('different');
  expect(stderr).toContain('This blocks 2 URLs with 50,802 clicks');
  expect(stderr).toMatch(/Newly blocked for .* clicks in your list\)/);
});

test('the page and `suggest` spare the same URLs, and read the same host’s requests', async () => {
  const rules = (await resultOf(budgetJob, null)).suggestions.flatMap(
    (suggestion) => suggestion.rules,
  );
  const { stdout } = run(['suggest', FILE, 'access.log', ...listed('--keep'), '--format', 'jsonl']);
  expect(jsonLines(stdout).flatMap((suggestion) => suggestion.rules)).toEqual(rules);
  const match = createMatcher(
    parse(`User-agent: *\n${rules.join('\n')}`),
    findCrawler('Googlebot'),
  );
  expect(
    [WITH_CLICKS, '/boots?sort=c2', '/boots?shelf=c2'].map((url) => match(url).allowed),
  ).toEqual([true, false, true]);
});
