import { CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { packageVersion, print, warn, warnOf, type ExitCode } from './output.ts';
import { createProgram } from './program.ts';

/** Commander would take the next flag for the missing value, and test a crawler named "--format". */
function checkValuesGiven(command: CommandUnknownOpts, args: string[]): void {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  for (const [index, arg] of args.slice(0, end).entries()) {
    const option = command.options.find(({ long, required }) => required && long === arg);
    if (option && /^-./.test(args[index + 1] ?? '')) command.error(`${arg} needs a value`);
  }
}

/** Commander's "error: unknown option '--fx'\n(Did you mean --fix?)" as sentences. */
function describeWrongCall({ message }: CommanderError, helpCall: string): string {
  const [, cause = '', suggestion] = /^(?:error: )?(.*?)\.?(?:\n\((.*)\))?$/s.exec(message) ?? [];
  return `${cause.replace(/^./, (letter) => letter.toUpperCase())}. ${suggestion ?? `See ${helpCall} --help.`}`;
}

export async function main(args: string[]): Promise<ExitCode> {
  let exitCode: ExitCode = 0;
  const program = createProgram((code) => (exitCode = code));
  const command = program.commands.find((each) => each.name() === args[0]);
  try {
    // These two work anywhere, even in a call that is wrong.
    if (args.includes('--help') || args.includes('-h')) (command ?? program).outputHelp();
    else if (args.includes('--version')) print(packageVersion());
    else {
      const hasName = args[0] !== undefined && !args[0].startsWith('-');
      if (command) checkValuesGiven(command, args);
      await program.parseAsync(hasName ? args : ['serve', ...args], { from: 'user' });
    }
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) warnOf(error);
    else if (error.code === 'commander.help') return error.exitCode === 0 ? 0 : 2;
    else warn(describeWrongCall(error, `${program.name()} ${command?.name() ?? ''}`.trim()));
    return 2;
  }
}
