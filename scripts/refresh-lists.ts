import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import ipaddr from 'ipaddr.js';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import published from '../src/core/evidence/logs/published-lists.json' with { type: 'json' };
import { lookUp } from '../src/core/robots/crawlers/catalogue.ts';
import listedNames from '../src/core/robots/crawlers/data/long-tail.json' with { type: 'json' };

// Refreshes the bots' IP ranges and the AI crawlers' names. docs/crawlers.md says how to run it.

/** Has most operators' lists in one form, each as a `service`. Some operators only publish a web page. */
const MIRROR = 'https://raw.githubusercontent.com/ipverse/bot-ip-blocks/master/crawlers.json';
const AI_NAMES = 'https://raw.githubusercontent.com/ai-robots-txt/ai.robots.txt/main/robots.json';
const TIMEOUT_MS = 30_000;

const range = v.pipe(
  v.string(),
  v.check((text) => ipaddr.isValidCIDR(text), 'It has a range that is not valid.'),
);
const mirrorSchema = v.object({
  generated_at: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d/)),
  services: v.record(v.string(), v.object({ ipv4: v.array(range), ipv6: v.array(range) })),
});
const operatorSchema = v.object({
  prefixes: v.array(v.object({ ipv4Prefix: v.optional(range), ipv6Prefix: v.optional(range) })),
});
const text = v.optional(v.string(), '');
const namesSchema = v.record(
  v.string(),
  v.object({ operator: text, respect: text, function: text }),
);

/** The project's own categories. Its free descriptions are left for a person to judge. */
const PURPOSES: Record<string, keyof typeof listedNames> = {
  'AI Data Scrapers': 'training',
  'AI Search Crawlers': 'search',
  'AI Assistants': 'fetchers',
  'AI Agents': 'agents',
  'AI Data Providers': 'resellers',
};

async function download(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`It answers with status ${response.status}.`);
  return response.text();
}

async function load<Schema extends v.GenericSchema>(
  url: string,
  schema: Schema,
  copies: string | undefined,
): Promise<v.InferOutput<Schema>> {
  const path = copies === undefined ? undefined : join(copies, basename(url));
  try {
    return v.parse(schema, JSON.parse(await (path ? readFile(path, 'utf8') : download(url))));
  } catch (error) {
    throw new Error(`Cannot use ${path ?? url}. ${(error as Error).message}`, { cause: error });
  }
}

async function freshRanges(copies: string | undefined): Promise<object> {
  const { generated_at: time, services } = await load(MIRROR, mirrorSchema, copies);
  const lists = [];
  for (const list of published.lists) {
    const mirrored = list.service === undefined ? undefined : services[list.service];
    const ranges = mirrored
      ? [...mirrored.ipv4, ...mirrored.ipv6]
      : (await load(list.source, operatorSchema, copies)).prefixes.flatMap(
          ({ ipv4Prefix, ipv6Prefix }) => ipv4Prefix ?? ipv6Prefix ?? [],
        );
    // The mirror leaves a list empty when its own fetch fails.
    if (ranges.length === 0) throw new Error(`The list from ${list.source} is empty.`);
    lists.push({ ...list, ranges: ranges.join(' ') });
  }
  return { date: time.slice(0, 10), lists };
}

/** Without Markdown links, and empty where the project does not know. */
function plain(cell: string): string {
  const words = cell.replace(/\[(.*?)\]\(.*?\)/g, '$1').replaceAll('|', ' ');
  return /^(?:unclear|unknown|no information)/i.test(words) ? '' : words.trim();
}

/** Names stay once they are known, since people's files go on naming them. */
async function freshNames(copies: string | undefined, report: string[]): Promise<object> {
  const names = structuredClone(listedNames);
  const added = new Set<string>();
  for (const [written, facts] of Object.entries(await load(AI_NAMES, namesSchema, copies))) {
    const name = written.replace(/\/[\d.]+$/, '');
    if (lookUp(written) || lookUp(name) || added.has(name.toLowerCase())) continue;
    if (!/^\w[\w .-]*$/.test(name)) {
      report.push(`Left out ${JSON.stringify(written)}, which is not a valid user-agent.`);
      continue;
    }
    const purpose = PURPOSES[facts.function] ?? 'unknown';
    const obeys = /^(?:yes|no)$/.exec(plain(facts.respect).toLowerCase())?.[0] ?? '';
    names[purpose].push([name, plain(facts.operator), obeys].join('|').replace(/\|+$/, ''));
    added.add(name.toLowerCase());
    report.push(`Added ${name} under "${purpose}".`);
  }
  return names;
}

/** Writes both files below `root`, or neither. Fetches nothing where `copies` names a folder. */
export async function refreshLists(root: string, copies?: string): Promise<string[]> {
  const report: string[] = [];
  const files = {
    'src/core/evidence/logs/published-lists.json': await freshRanges(copies),
    'src/core/robots/crawlers/data/long-tail.json': await freshNames(copies, report),
  };
  const style = { ...(await resolveConfig(import.meta.url)), parser: 'json' };
  for (const [path, data] of Object.entries(files)) {
    await writeFile(join(root, path), await format(JSON.stringify(data, null, 2), style));
    report.push(`Wrote ${path}.`);
  }
  return report;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const { values } = parseArgs({ options: { from: { type: 'string' } } });
    const root = fileURLToPath(new URL('..', import.meta.url));
    console.log((await refreshLists(root, values.from)).join('\n'));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}
