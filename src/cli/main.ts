import { print, warnOf, type ExitCode } from './output.ts';
import { packageVersion } from './version.ts';

const HELP = `Usage:
  robots-workbench [--port N]
      Serve the editor on 127.0.0.1 and print its URL.
  robots-workbench open SITE [--port N]
      Check a site, and open the editor with its robots.txt, sitemaps and pages.
  robots-workbench check FILE [URL...] [--agent NAME]... [--urls LIST]... [--column NAME]
                   [--format text|jsonl|csv]
      Say whether each URL is allowed, and which line decided. LIST is a plain list,
      CSV, .xlsx, ZIP, sitemap, feed, HAR file or access log, and may be gzipped.
  robots-workbench lint FILE... [--fix] [--fail-on error|warning] [--ignore CODE]...
                   [--format text|jsonl|sarif|github]
      List the files' problems. --fix first applies the safe fixes to them.
  robots-workbench audit URL|FILE [--baseline OLD] [--urls LIST]... [--logs LOG]...
                   [--checks CASE] [--host HOST] [--other HOST=FILE]... [--staging HOST]...
                   [--site URL|FOLDER] [--page URL]... [--pages N] [--as NAME]...
                   [--fail-on error|warning] [--ignore CODE]...
                   [--format text|jsonl|markdown|github|sarif]
      List the site's problems, the most harmful first, and say what was checked.
      A site's URL is all that it needs. --site checks FILE against a live or built site.
  robots-workbench compare OLD NEW [--strict] [--agent NAME]... [--urls LIST]...
                   [--host HOST] [--format text|jsonl|markdown]
      Say what an edit changes, for every URL. --strict counts sitemaps, delays and
      AI preferences too, and with a URL confirms an upload.
  robots-workbench tidy FILE [--check | --write]
      Print the file without unneeded lines. --check lists them, and --write saves it.
  robots-workbench logs FILE LOG... [--ranges JSON]... [--host HOST] [--server NAME]
                   [--refuse BOT]... [--urls SITEMAP]... [--format text|jsonl|csv]
      Show bot activity: statuses, hits on URLs that FILE blocks, and URLs never crawled.
  robots-workbench suggest FILE LOG... [--keep LIST]... [--agent NAME] [--host HOST]
                   [--format text|jsonl]
      Suggest rules that save crawl budget without blocking any URL in --keep.
  robots-workbench report FILE [--baseline OLD] [--urls LIST]... [--logs LOG]...
                   [--checks CASE] [--host HOST] [--other HOST=FILE]... [--staging HOST]...
                   [--site URL|FOLDER] [--page URL]... [--pages N] [--as NAME]...
                   [--ignore CODE]... [--format html|markdown]
      Print a report for a client.
  robots-workbench verify CASE [--robots FILE]
      Run the checks of a case saved from the page, on its own text or on FILE.
  robots-workbench lsp --stdio
      Run the language server for an editor.

A file may be - for standard input, or an http:// or https:// URL. A sitemap index
given by URL is followed, up to 500 sitemaps. The default user-agent is Googlebot.

Exit codes:
  0  all allowed, no errors, the same, tidy, or all checks pass
  1  blocked, errors, different, not tidy, a failed check, or not fully checked
  2  invalid arguments, unreadable input, or a site that is down (for audit, that gives 1)`;

type Command = (args: string[]) => Promise<ExitCode>;

/** Each loads only its own code. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  open: async () => (await import('./open.ts')).open,
  check: async () => (await import('./check.ts')).check,
  lint: async () => (await import('./lint/lint.ts')).lint,
  audit: async () => (await import('./audit.ts')).audit,
  compare: async () => (await import('./compare.ts')).compare,
  tidy: async () => (await import('./tidy.ts')).tidy,
  logs: async () => (await import('./logs.ts')).logs,
  suggest: async () => (await import('./suggest.ts')).suggest,
  report: async () => (await import('./report.ts')).report,
  verify: async () => (await import('./verify.ts')).verify,
  lsp: async () => (await import('./lsp/lsp.ts')).lsp,
};

async function run(args: string[]): Promise<ExitCode> {
  if (args.includes('--help') || args.includes('-h')) {
    HELP.split('\n').forEach(print);
    return 0;
  }
  if (args.includes('--version')) {
    print(packageVersion());
    return 0;
  }
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return (await import('./serve.ts')).serve(args);
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new Error(`Unknown command "${name}". See robots-workbench --help.`);
  return (await load())(rest);
}

export async function main(args: string[]): Promise<ExitCode> {
  try {
    return await run(args);
  } catch (error) {
    warnOf(error);
    return 2;
  }
}
