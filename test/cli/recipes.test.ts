import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { parse as parseYaml } from 'yaml';
import { BIN, scratch } from '../support/cli.ts';
import { fakeSite } from '../support/servers.ts';

const OPEN = 'User-agent: *\nDisallow: /cart\n';
const CLOSED = 'User-agent: *\nDisallow: /\n';
const MEANT = 'User-agent: *\nDisallow: / # lint-ignore: site-closed\n';
const recipe = (name) => readFileSync(`docs/recipes/${name}`, 'utf8');
const withShell = test.skipIf(
  !['git', 'bash', 'jq'].every((name) => which.sync(name, { nothrow: true })),
);

/** A repository with the package installed, and a `gh` that lists comments.json and prints what it would post. */
function repository() {
  const root = mkdtempSync(join(scratch, 'repository-'));
  function put(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  }
  put('package.json', '{}');
  put(
    'node_modules/.bin/robots-workbench',
    `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
  );
  put(
    'node_modules/.bin/gh',
    `#!/bin/sh
if [ "$2" = -X ]; then echo "$3 $4"; cat "\${6#body=@}"; else jq -r "$5" comments.json; fi
`,
  );
  put('comments.json', '[]');
  put('seo/Pages.csv', 'Top pages,Clicks\nhttps://shop.example/product/boot,50802\n');
  const base = {
    PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH,
    HOME: root,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    RUNNER_TEMP: root,
    GITHUB_REPOSITORY: 'shop/site',
    NUMBER: '7',
    GITHUB_STEP_SUMMARY: join(root, 'summary.md'),
  };
  const shell = (script, env) =>
    new Promise((done) =>
      execFile(
        'bash',
        ['-e', '-c', script],
        { cwd: root, env: { ...base, ...env } },
        (error, stdout, stderr) => done({ status: error?.code ?? 0, output: stdout + stderr }),
      ),
    );
  return {
    put,
    shell,
    commit(text) {
      put('public/robots.txt', text);
      return shell(
        'git init -q; git add public; git -c user.name=Test -c user.email=test@example.com commit -qm Edit',
      );
    },
    /** Runs a workflow's own commands. After a failure, only those with `!cancelled()` run. */
    async runWorkflow(name, env) {
      const workflow = parseYaml(recipe(name));
      const job = { status: 0, output: '' };
      for (const step of Object.values(workflow.jobs)[0].steps) {
        if (!step.run || step.run === 'npm ci') continue;
        if (job.status !== 0 && !step.if?.includes('!cancelled()')) continue;
        const { status, output } = await shell(step.run, { ...workflow.env, ...env });
        job.status ||= status;
        job.output += output;
      }
      return job;
    },
  };
}

const actionlint = which.sync('actionlint', { nothrow: true });
test.skipIf(!actionlint)('actionlint passes the workflows', () => {
  const { status, stdout } = spawnSync(
    actionlint,
    ['docs/recipes/pull-request.yml', 'docs/recipes/drift.yml'],
    { encoding: 'utf8' },
  );
  expect([status, stdout]).toEqual([0, '']);
});

withShell.each([
  ['closes the site', CLOSED, {}, 1, /blocks the whole site/],
  ['says that it means to', MEANT, {}, 0, /blocks the whole site/],
  ['blocks pages with clicks', `${OPEN}Disallow: /product/\n`, {}, 1, /50,802 clicks/],
  ['blocks no such page', `${OPEN}Disallow: /search\n`, {}, 0, /No problems in the file/],
  ['has no list', `${OPEN}Disallow: /search\n`, { URLS: '' }, 0, /Important pages +\| Not checked/],
  ['has lost its list', `${OPEN}Disallow: /search\n`, { URLS: 'gone.csv' }, 2, /could not run/],
])('a pull request that %s', async (_, text, env, status, words) => {
  const repo = repository();
  await repo.commit(OPEN);
  await repo.commit(text);
  const { output, ...job } = await repo.runWorkflow('pull-request.yml', env);
  expect(job.status, output).toBe(status);
  expect(output.split('POST repos/shop/site/issues/7/comments\n')[1]).toMatch(words);
  expect((await repo.shell('cat summary.md')).output).toMatch(words);
});

withShell('a second run edits its own comment, and no other', async () => {
  const repo = repository();
  await repo.commit(OPEN);
  await repo.commit(CLOSED);
  await repo.runWorkflow('pull-request.yml');
  const { output: body } = await repo.shell('cat comment.md');
  const comments = [
    { id: 11, user: { type: 'Bot' }, body },
    { id: 12, user: { type: 'User' }, body },
    { id: 13, user: { type: 'Bot' }, body: 'Your preview is ready.' },
  ];
  repo.put('comments.json', JSON.stringify(comments));
  const { output } = await repo.runWorkflow('pull-request.yml');
  expect(output.match(/^(?:POST|PATCH) .*/gm)).toEqual([
    'PATCH repos/shop/site/issues/comments/11',
  ]);
});

withShell('the hook judges what is staged', async () => {
  const repo = repository();
  await repo.commit(OPEN);
  repo.put('.git/hooks/pre-commit', recipe('pre-commit'));
  expect(await repo.commit(CLOSED)).toMatchObject({
    status: 1,
    output: expect.stringContaining('[site-closed]'),
  });
  repo.put('public/robots.txt', MEANT);
  expect((await repo.shell('.git/hooks/pre-commit')).status).toBe(1);
  expect((await repo.commit(MEANT)).status).toBe(0);
});

withShell(
  'the scheduled job audits every site, and fails on drift or on one that is down',
  async () => {
    const [repo, site, other] = [repository(), await fakeSite(), await fakeSite()];
    onTestFinished(() => [site, other].forEach(({ close }) => close()));
    site.routes['/'] = other.routes['/'] = '<p>Home';
    repo.put('public/robots.txt', OPEN);
    const SITES = `${site.origin} public/robots.txt\n${other.origin}\n`;
    const statuses = [];
    for (const served of [
      [OPEN, OPEN],
      [`${OPEN}Crawl-delay: 9\n`, OPEN],
      [[503], OPEN],
      [OPEN, CLOSED],
    ]) {
      [site.routes['/robots.txt'], other.routes['/robots.txt']] = served;
      statuses.push((await repo.runWorkflow('drift.yml', { SITES })).status);
    }
    expect(statuses).toEqual([0, 1, 1, 1]);
    expect(other.asked.filter((path) => path === '/')).toHaveLength(4);
  },
);
