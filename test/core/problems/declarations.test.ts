import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { readSources } from '../../../src/core/evidence/lists/read.ts';
import { summarizeLogs } from '../../../src/core/evidence/logs/summary.ts';
import { checkSite } from '../../../src/core/evidence/site/check-site.ts';
import { audit, AUDIT_RULES, RULES } from '../../../src/core/problems/audit.ts';
import { AUDIT_CODES, CONTEXT_CODES } from '../../../src/core/problems/codes.ts';
import { BASIC_RULES, LINT_RULES } from '../../../src/core/problems/rules.ts';
import { parse } from '../../../src/core/robots/syntax/parse.ts';
import { evidenceFor, textOfExample } from '../../support/audit.ts';
import { readAsLogs } from '../../support/logs.ts';
import { html, siteOf } from '../../support/site.ts';

const SITE = 'https://shop.example';

function routesOf(site) {
  const answerOf = ([path, given]) => [
    path,
    typeof given === 'number'
      ? { ...html(), status: given }
      : /^<(?:meta|link)/.test(given)
        ? html(given)
        : given,
  ];
  return Object.fromEntries(Object.entries({ '/robots.txt': '', '/': 200, ...site }).map(answerOf));
}

async function evidenceOf(example) {
  const given = typeof example === 'string' ? { file: example } : example;
  const { file = '', baseline, list, log, site, address = '', checks = [], isStaging } = given;
  const siteCheck = site
    ? await checkSite(siteOf(routesOf(site), SITE).fetcher, {
        address: SITE + address,
        file: parse(file),
        now: 0,
        sleep: async () => undefined,
      })
    : null;
  const sources = list ? [{ name: 'list', bytes: async () => Buffer.from(list) }] : [];
  const logs = log && (await readAsLogs(`url,user_agent,status\n${log}\n`));
  return evidenceFor(textOfExample(file), {
    baseline: baseline && textOfExample(baseline),
    host: 'shop.example',
    isHostStated: false,
    staging: isStaging ? ['shop.example'] : [],
    checks,
    siteCheck,
    list:
      list || site
        ? await readSources(sources, {
            siteChecks: () => (site ? [siteCheck] : []),
            choiceFor: () => ({ reason: given.reason }),
          })
        : null,
    logs: logs ? summarizeLogs(logs.totals, logs.accounts, logs.traffic.hosts) : null,
  });
}

describe.each(RULES.map((rule) => [`${rule.code}: ${rule.title}`, rule]))('%s', (_, rule) => {
  const codesFor = async (example) =>
    audit(await evidenceOf(example)).problems.map(({ code }) => code);

  test('finds its invalid example', async () =>
    expect(await codesFor(rule.examples.invalid)).toContain(rule.code));

  test('leaves its valid example alone', async () =>
    expect(await codesFor(rule.examples.valid)).not.toContain(rule.code));
});

test('each rule has a file, and each file a rule on the list', () => {
  const filesIn = (folder) => readdirSync(`src/core/problems/${folder}`);
  expect(filesIn('lint').sort()).toEqual(LINT_RULES.map(({ code }) => `${code}.ts`).sort());
  expect(filesIn('audit')).toHaveLength(AUDIT_RULES.length);
});

// `npx vitest run declarations -u` writes the tables again.
test('docs/rules.md has every declaration', async () => {
  const path = 'docs/rules.md';
  const cell = (text) => text.replace(/[*_|#<>$]/g, '\\$&');
  const table = (heading, rules) => [
    `## ${heading}\n`,
    '| Code | Problem | What to do |',
    '| - | - | - |',
    ...rules.map(({ code, title, advice }) => `| \`${code}\` | ${cell(title)} | ${cell(advice)} |`),
    '',
  ];
  const [introduction] = readFileSync(path, 'utf8').split('\n## ');
  const tables = [
    introduction,
    ...table('From the file alone', LINT_RULES),
    ...table('From other evidence', AUDIT_RULES),
    ...table('From the situation', CONTEXT_CODES),
  ];
  await expect(await format(tables.join('\n'), { parser: 'markdown' })).toMatchFileSnapshot(
    `../../../${path}`,
  );
});

test('lint knows the code of every other rule', () => {
  expect(new Set(AUDIT_CODES)).toEqual(
    new Set([...AUDIT_RULES, ...CONTEXT_CODES].map(({ code }) => code)),
  );
});

test('the rules that load late need more than the file and its host', () => {
  const late = AUDIT_RULES.filter((rule) => !BASIC_RULES.includes(rule));
  expect(late.filter(({ needs }) => needs.includes('file') || needs.includes('host'))).toEqual([]);
});
