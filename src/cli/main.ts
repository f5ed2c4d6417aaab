import { createRequire } from 'node:module';
import { explanationOf, plainText } from '../core/text/message.ts';
import { print, warn, type ExitCode } from './output.ts';

const HELP = `Usage:
  robots-workbench [--port N]
      Serve the editor on 127.0.0.1 and print its address.
  robots-workbench check FILE [URL...] [--agent NAME]... [--urls LIST]... [--column NAME]
                         [--format text|jsonl|csv]
      Say whether each URL is allowed, and which line decided. LIST is a plain
      list, CSV, .xlsx, ZIP, sitemap, feed or access log, and may be gzipped.
  robots-workbench lint FILE [--fix] [--format text|jsonl]
      List the file's problems. --fix first applies the safe fixes to it.
  robots-workbench compare OLD NEW [--agent NAME]... [--format text|jsonl]
      Say what an edit changes, for every URL. By default, for all crawlers.
  robots-workbench tidy FILE
      Print the file without its needless lines.
  robots-workbench logs FILE LOG... [--ranges JSON]... [--host HOST] [--server NAME]
                        [--format text|jsonl|csv]
      Say which crawlers came, and which fetched what FILE forbids them.
  robots-workbench suggest FILE LOG... [--keep LIST]... [--agent NAME] [--host HOST]
                           [--format text|jsonl]
      Suggest rules that stop wasted crawling, and block no URL to keep.
  robots-workbench verify CASE [--robots FILE]
      Run the checks of a case saved from the page, on its own text or on FILE.

FILE may be - for standard input. The default agent of check is Googlebot.

Exit codes:
  0  all allowed, no errors, the same, or all checks pass
  1  the opposite, or unproven
  2  a wrong call or unreadable input`;

/** Each loads only its own code. */
const COMMANDS = new Map<string, (args: string[]) => Promise<ExitCode>>(
  Object.entries({
    check: async (args: string[]) => (await import('./check.ts')).check(args),
    lint: async (args: string[]) => (await import('./lint.ts')).lint(args),
    compare: async (args: string[]) => (await import('./compare.ts')).compare(args),
    tidy: async (args: string[]) => (await import('./tidy.ts')).tidy(args),
    logs: async (args: string[]) => (await import('./logs.ts')).logs(args),
    suggest: async (args: string[]) => (await import('./suggest.ts')).suggest(args),
    report: async (args: string[]) => (await import('./report.ts')).report(args),
    open: async (args: string[]) => (await import('./open.ts')).open(args),
    verify: async (args: string[]) => (await import('./verify.ts')).verify(args),
  }),
);

async function run(args: string[]): Promise<ExitCode> {
  if (args.includes('--help') || args.includes('-h')) {
    HELP.split('\n').forEach(print);
    return 0;
  }
  if (args.includes('--version')) {
    print((createRequire(import.meta.url)('../../package.json') as { version: string }).version);
    return 0;
  }
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return (await import('./serve.ts')).serve(args);
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`Unknown command "${name}". See robots-workbench --help.`);
  return command(rest);
}

export async function main(args: string[]): Promise<ExitCode> {
  try {
    return await run(args);
  } catch (error) {
    warn(plainText(explanationOf(error)).replaceAll('\n', ' '));
    return 2;
  }
}
