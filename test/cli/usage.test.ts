import { expect, onTestFinished, test, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { createProgram } from '../../src/cli/program.ts';

async function call(line) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockImplementation(() => true),
  );
  onTestFinished(() => vi.restoreAllMocks());
  const status = await main(line.split(' '));
  const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map(([text]) => text).join(''));
  return { status, stdout, stderr };
}

/** What a command would be given, without running it. */
function parsed(args) {
  const program = createProgram(() => undefined);
  let given;
  for (const command of program.commands)
    command.action(() => void (given = [command.name(), ...command.processedArgs, command.opts()]));
  program.parse(args, { from: 'user' });
  return given;
}

const NAMES = createProgram(() => undefined).commands.map((command) => command.name());

test.each(NAMES)('%s has its own help, with an example that it accepts', async (name) => {
  const { status, stdout } = await call(`${name} --help`);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Usage: robots-workbench ${name} `));
  const [, example] = /Example:\n {2}robots-workbench ([^>\n]+)/.exec(stdout);
  expect(parsed(example.trim().split(' '))[0]).toBe(name);
});

test.each([
  ['help lint', /^Usage: robots-workbench lint/],
  ['nope -h', /^Usage: robots-workbench \[/],
  ['check --format xml --agent --help', /^Usage: robots-workbench check/],
  ['lint --nope --version', /^\d+\.\d+\.\d+\n$/],
])('%s exits 0', async (line, stdout) => {
  expect(await call(line)).toEqual({
    status: 0,
    stdout: expect.stringMatching(stdout),
    stderr: '',
  });
});

test.each([
  ['chek a /', "Unknown command 'chek'. Did you mean check?"],
  ['check a / --agnet Bingbot', "Unknown option '--agnet'. Did you mean --agent?"],
  ['--prot 0', "Unknown option '--prot'. Did you mean --port?"],
  ['--verison', "Unknown option '--verison'. Did you mean --version?"],
  ['compare a', "Missing required argument 'NEW'. See robots-workbench compare --help."],
  ['check a / --agent --format csv', '--agent needs a value. See robots-workbench check --help.'],
])('%s exits 2', async (line, message) => {
  expect(await call(line)).toEqual({
    status: 2,
    stdout: '',
    stderr: `robots-workbench: ${message}\n`,
  });
});

test.each(['tidy a b', 'tidy a --check --write', 'lint a --fail-on info', 'lint a --fix=no'])(
  '%s is refused before a file is read',
  async (line) => {
    expect(await call(line)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^[^\n]+(--help\.|Did you mean .+)\n$/),
    });
  },
);

test('flags go anywhere, repeat, and take = as well as a space', () => {
  const line = 'check --agent=-a - /a --agent B --urls - /b --format csv --format=jsonl -- --c';
  expect(parsed(line.split(' '))).toEqual([
    'check',
    '-',
    ['/a', '/b', '--c'],
    { agent: ['-a', 'B'], urls: ['-'], format: 'jsonl' },
  ]);
});
