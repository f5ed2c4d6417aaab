import { Command, Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { PLATFORMS } from '../core/evidence/platforms/table.ts';
import { printFile, type ExitCode } from './output.ts';

const NAME = 'robots-workbench';

const GENERAL_HELP = `
Examples:
  ${NAME} audit https://shop.example
  ${NAME} check --help

Exit codes:
  0  All allowed, no errors, the same, tidy, or all checks pass
  1  Blocked, errors, different, not tidy, a failed check, or not fully checked
  2  Invalid arguments, unreadable input, or a site that is down (1 for audit)`;

const FILE = 'The robots.txt: a path, a URL, or - for standard input.';
const LOGS = 'Access logs, as plain lines, JSON or CSV. They may be gzipped, or in a .tar.gz.';
const LIST = 'A URL list, CSV, .xlsx, ZIP, sitemap, feed, llms.txt, HAR file or access log.';

function example(args: string, exitCodes?: string): string {
  return `\nExample:\n  ${NAME} ${args}${exitCodes ? `\n\n${exitCodes}` : ''}`;
}

/* eslint-disable @typescript-eslint/explicit-function-return-type -- The inferred types name each command's flags. */

function repeatable<Usage extends string>(usage: Usage, description: string) {
  return new Option(usage, `${description} Can be repeated.`).argParser(
    (value, earlier: string[] = []) => [...earlier, value],
  );
}

/** The first choice is the default. */
function oneOf<Usage extends string, const Choices extends readonly [string, ...string[]]>(
  usage: Usage,
  description: string,
  choices: Choices,
) {
  return new Option(usage, description).choices(choices).default<Choices[0]>(choices[0]);
}

function format<const Choices extends readonly [string, ...string[]]>(...choices: Choices) {
  return oneOf('--format <FORMAT>', 'The output format.', choices);
}

// Browsers keep drafts for each port, so the default is a fixed one.
const port = new Option('--port <N>', 'The port, or 0 for a free one.').default('9309');
const host = new Option('--host <HOST>', 'The host that the robots.txt is for.');
const urls = repeatable('--urls <LIST>', LIST);
const ignore = repeatable('--ignore <CODE>', 'A problem to leave out.');
const failOn = oneOf('--fail-on <LEVEL>', 'The lowest level that exits 1.', ['error', 'warning']);

function withEvidence(command: Command<[string]>) {
  return command
    .option('--baseline <OLD>', 'The robots.txt that is live now.')
    .addOption(urls)
    .addOption(
      new Option(
        '--reason <REASON>',
        'Why Search Console lists the URLs, for an export that does not say.',
      ).choices(['blocked', 'indexed', 'other'] as const),
    )
    .addOption(repeatable('--logs <LOG>', 'An access log.'))
    .option('--checks <CASE>', 'A case file, saved from the page.')
    .addOption(host)
    .addOption(repeatable('--other <HOST=FILE>', 'The robots.txt of another host.'))
    .addOption(repeatable('--staging <HOST>', 'A host that should be blocked.'))
    .option('--site <URL|FOLDER>', 'A live or built site to check FILE against.')
    .addOption(repeatable('--page <URL>', 'A page to check besides the sample.'))
    .option('--pages <N>', 'How many pages to check.')
    .addOption(repeatable('--as <NAME>', 'A crawler to request the home page as.'))
    .addOption(ignore);
}

/* eslint-enable @typescript-eslint/explicit-function-return-type */

/** Every command, with its arguments and its help. It throws a `CommanderError` on a wrong call. */
export function createProgram(onDone: (exitCode: ExitCode) => void): CommandUnknownOpts {
  /** Each command loads only its own code. */
  function lazy<Args extends unknown[]>(
    load: () => Promise<(...args: Args) => ExitCode | Promise<ExitCode>>,
  ): (...args: Args) => Promise<void> {
    return async (...args) => onDone(await (await load())(...args));
  }

  const program = new Command(NAME)
    .description('Test and edit robots.txt files. With no command, it serves the editor.')
    .option('--version', 'Print the version.')
    .helpOption('-h, --help', 'Print this help.')
    .helpCommand('help [COMMAND]', 'Print the help of a command.')
    .addHelpText('after', GENERAL_HELP)
    .configureOutput({ writeOut: printFile, outputError: () => undefined })
    .exitOverride();

  program
    .command('serve')
    .description('Serve the editor on 127.0.0.1 and print its URL.')
    .addOption(port)
    .addHelpText('after', example('serve --port 8080'))
    .action(lazy(async () => (await import('./serve.ts')).serve));

  program
    .command('open')
    .description('Check a site, and open the editor with its robots.txt, sitemaps and pages.')
    .argument('<SITE>', 'A host or a URL.')
    .addOption(port)
    .addHelpText('after', example('open shop.example'))
    .action(lazy(async () => (await import('./open.ts')).open));

  program
    .command('check')
    .description('Say whether each URL is allowed, and which line decided.')
    .argument('<FILE>', FILE)
    .argument('[URL...]', 'The URLs or paths to test.')
    .addOption(
      repeatable(
        '--agent <NAME>',
        'The crawler. The default is Googlebot, or the one that a URL is listed for.',
      ),
    )
    .addOption(urls)
    .option('--column <NAME>', 'The name or number of the column that has the URLs.')
    .addOption(format('text', 'jsonl', 'csv'))
    .addHelpText(
      'after',
      example('check robots.txt /cart --agent Bingbot', 'It exits 1 if a URL is blocked.'),
    )
    .action(lazy(async () => (await import('./check.ts')).check));

  program
    .command('lint')
    .description('List the problems in robots.txt files.')
    .argument('<FILE...>', FILE)
    .option('--fix', 'Apply the safe fixes to the files first.')
    .addOption(failOn)
    .addOption(ignore)
    .addOption(format('text', 'jsonl', 'sarif', 'github'))
    .addHelpText('after', example('lint robots.txt --fix', 'It exits 1 on an error.'))
    .action(lazy(async () => (await import('./lint/lint.ts')).lint));

  withEvidence(
    program
      .command('audit')
      .description('List the problems of a site, the most harmful first.')
      .argument('<FILE>', `${FILE} The URL of a site is all that it needs.`),
  )
    .addOption(failOn)
    .addOption(format('text', 'jsonl', 'markdown', 'github', 'sarif'))
    .addHelpText(
      'after',
      example('audit https://shop.example', 'It exits 1 on an error, or if the site is down.'),
    )
    .action(lazy(async () => (await import('./audit.ts')).audit));

  program
    .command('compare')
    .description('Say what an edit changes, for every URL.')
    .argument('<OLD>', FILE)
    .argument('<NEW>', 'The robots.txt after the edit.')
    .option(
      '--strict',
      'Compare sitemaps, delays and AI preferences too. With a URL, confirm an upload.',
    )
    .addOption(repeatable('--agent <NAME>', 'The crawler. The default is all crawlers.'))
    .addOption(urls)
    .addOption(host)
    .addOption(format('text', 'jsonl', 'markdown'))
    .addHelpText(
      'after',
      example(
        'compare https://shop.example robots.txt',
        'It exits 1 if the files differ, or could not be fully compared.',
      ),
    )
    .action(lazy(async () => (await import('./compare.ts')).compare));

  program
    .command('tidy')
    .description('Print a robots.txt without its unneeded lines.')
    .argument('<FILE>', FILE)
    .addOption(
      new Option('--check', 'List those lines, and exit 1 if it is not tidy.').conflicts('write'),
    )
    .option('--write', 'Save the result in the file.')
    .addHelpText('after', example('tidy robots.txt --write'))
    .action(lazy(async () => (await import('./tidy.ts')).tidy));

  program
    .command('export')
    .description('Print what to put on your platform. The steps go to standard error.')
    .argument('<FILE>', FILE)
    .addOption(
      new Option('--for <PLATFORM>', 'What the site runs on.')
        .choices(PLATFORMS.map(({ id }) => id))
        .makeOptionMandatory(),
    )
    .addHelpText(
      'after',
      example(
        'export robots.txt --for next > app/robots.ts',
        'It exits 1, and prints no file, if the platform would serve other rules.',
      ),
    )
    .action(lazy(async () => (await import('./export.ts')).exportFile));

  program
    .command('logs')
    .description('Show bot activity: statuses, hits on blocked URLs, and URLs never crawled.')
    .argument('<FILE>', FILE)
    .argument('<LOG...>', LOGS)
    .addOption(repeatable('--ranges <JSON>', 'The published IP addresses of a bot.'))
    .addOption(host)
    .option(
      '--server <NAME>',
      'Print a rule that refuses bots: nginx, apache, caddy or cloudflare.',
    )
    .addOption(repeatable('--refuse <BOT>', 'A bot for that rule to refuse.'))
    .addOption(repeatable('--urls <SITEMAP>', 'List its URLs that Googlebot never requested.'))
    .addOption(format('text', 'jsonl', 'csv'))
    .addHelpText('after', example('logs robots.txt access.log --urls sitemap.xml'))
    .action(lazy(async () => (await import('./logs.ts')).logs));

  program
    .command('suggest')
    .description('Suggest rules that save crawl budget.')
    .argument('<FILE>', FILE)
    .argument('<LOG...>', LOGS)
    .addOption(repeatable('--keep <LIST>', 'URLs that must stay allowed, such as a sitemap.'))
    .option('--agent <NAME>', 'The crawler.', 'Googlebot')
    .addOption(host)
    .addOption(format('text', 'jsonl'))
    .addHelpText('after', example('suggest robots.txt access.log --keep sitemap.xml'))
    .action(lazy(async () => (await import('./suggest.ts')).suggest));

  withEvidence(
    program.command('report').description('Print a report for a client.').argument('<FILE>', FILE),
  )
    .option('--with-original', 'Add the file as it was before any fix.')
    .addOption(format('html', 'markdown'))
    .addHelpText('after', example('report robots.txt --urls sitemap.xml > report.html'))
    .action(lazy(async () => (await import('./report.ts')).report));

  program
    .command('verify')
    .description('Run the checks of a case file.')
    .argument('<CASE>', 'A case file, saved from the page.')
    .option('--robots <FILE>', 'The robots.txt to test. The default is the one in the case.')
    .addHelpText(
      'after',
      example('verify case.json --robots robots.txt', 'It exits 1 if a check fails.'),
    )
    .action(lazy(async () => (await import('./verify.ts')).verify));

  program
    .command('lsp')
    .description('Run the language server for an editor.')
    .option('--stdio', 'Use standard input and output, which is the default.')
    // The protocol's library reads this itself.
    .option('--clientProcessId <PID>', 'Stop when this process ends.')
    .addHelpText('after', example('lsp --stdio'))
    .action(lazy(async () => (await import('./lsp/server.ts')).lsp));

  return program;
}
