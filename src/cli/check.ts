import { parseArgs } from 'node:util';
import { nameOf } from '../crawlers/catalogue.ts';
import { resolveCrawler } from '../crawlers/find.ts';
import { createMatcher } from '../engine/matcher.ts';
import type { RobotsFile } from '../engine/parse.ts';
import { contentOf } from '../engine/scan.ts';
import type { Verdict } from '../engine/types.ts';
import { InvalidUrlError, tryParseAddress } from '../engine/url.ts';
import { clip } from '../engine/words.ts';
import { crawlersNamed, readRobots } from './input.ts';
import { chooseFormat, print, printCsv, type ExitCode } from './output.ts';

interface Answer extends Verdict {
  url: string;
  agent: string;
}

const COLUMNS = ['url', 'path', 'agent', 'allowed', 'line'] as const;

function describe({ url, agent, allowed, line }: Answer, file: RobotsFile): string {
  const rule = line === null ? undefined : file.lines[line - 1];
  const reason = rule ? `line ${line}: ${clip(contentOf(rule))}` : 'no rule';
  return `${allowed ? 'Allowed' : 'Blocked'}  ${url}  for ${nameOf(resolveCrawler(agent))}  (${reason})`;
}

export async function check(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      agent: { type: 'string', multiple: true, default: ['Googlebot'] },
      format: { type: 'string', default: 'text' },
    },
  });
  const format = chooseFormat(values.format, ['text', 'jsonl', 'csv']);
  const [path, ...given] = positionals;
  if (path === undefined || given.length === 0) {
    throw new Error('check needs a robots.txt and at least one URL. See robots-workbench --help.');
  }
  const crawlers = crawlersNamed(values.agent);
  const urls = [...new Set(given)];
  for (const url of urls) {
    const address = tryParseAddress(url);
    if (address instanceof InvalidUrlError) throw new Error(`"${clip(url)}": ${address.message}`);
  }

  const file = await readRobots(path);
  const matchers = [...crawlers].map(([agent, crawler]) => ({
    agent,
    judge: createMatcher(file, crawler),
  }));
  const answers = urls.flatMap((url) =>
    matchers.map(({ agent, judge }): Answer => ({ url, agent, ...judge(url) })),
  );

  if (format === 'csv') {
    const rows = answers.map((answer) => COLUMNS.map((column) => answer[column]));
    printCsv([[...COLUMNS], ...rows]);
  } else {
    for (const answer of answers) {
      print(format === 'jsonl' ? JSON.stringify(answer, [...COLUMNS]) : describe(answer, file));
    }
  }
  return answers.every((answer) => answer.allowed) ? 0 : 1;
}
