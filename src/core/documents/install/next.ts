import { groupBy } from '../../base/memo.ts';
import { present } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import {
  FIELD_SPELLINGS,
  isFileWide,
  knownField,
  type Field,
} from '../../robots/readings/fields.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { fileWideLinesOf, textOf, type Rendition } from './writer.ts';

/** One entry of `rules` in Next.js's `MetadataRoute.Robots`. */
interface NextRule {
  userAgent: string[];
  allow: string[];
  disallow: string[];
  crawlDelay?: number;
  other: Record<string, string[]>;
}

interface NextRobots {
  rules: NextRule[];
  host?: string;
  sitemap: string[];
}

function valuesOf(lines: readonly Line[], field: Field): string[] {
  return lines.filter((line) => knownField(line) === field).map(({ value }) => value);
}

/** Values are always lists: for a bare `''`, Next.js writes no line, and the group joins the next. */
function ruleOf(lines: readonly Line[]): NextRule {
  const delay = lines.find(({ key }) => key === 'crawl-delay');
  const seconds = Number(delay?.value);
  const isPlainDelay = seconds > 0 && String(seconds) === delay?.value;
  const others = lines.filter(
    (line) => !/allow$|agent/.test(knownField(line) ?? '') && !(isPlainDelay && line === delay),
  );
  const other = [...groupBy(others, (line) => FIELD_SPELLINGS[line.key as Field])];
  return {
    userAgent: valuesOf(lines, 'user-agent'),
    allow: valuesOf(lines, 'allow'),
    disallow: valuesOf(lines, 'disallow'),
    crawlDelay: isPlainDelay ? seconds : undefined,
    other: Object.fromEntries(other.map(([name, own]) => [name, own.map(({ value }) => value)])),
  };
}

/** As `resolveRobots` of Next.js writes it. */
function serve({ rules, host, sitemap }: NextRobots): string {
  const each = (name: string, values: readonly (string | number)[]): string[] =>
    values.map((value) => `${name}: ${value}`);
  return textOf([
    ...rules.flatMap(({ userAgent, allow, disallow, crawlDelay, other }) => [
      ...each('User-Agent', userAgent),
      ...each('Allow', allow),
      ...each('Disallow', disallow),
      ...each('Crawl-delay', present([crawlDelay])),
      ...Object.entries(other).flatMap(([name, values]) => each(name, values)),
      '',
    ]),
    ...each('Host', present([host])),
    ...each('Sitemap', sitemap),
  ]);
}

function sourceOf(robots: NextRobots): string {
  const isEmpty = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  const json = JSON.stringify(
    robots,
    (key, value: unknown) => (key !== 'rules' && isEmpty(value) ? undefined : value),
    2,
  );
  // JSON has no line break inside a string, so these only meet its layout.
  const object = json
    .replace(/^( *)"(\w+)":/gm, '$1$2:')
    .replace(/\[\n *(".*")\n *\]/g, '[$1]')
    .replaceAll('\n', '\n  ');
  return `import type { MetadataRoute } from "next";

// A static export does not build without this.
export const dynamic = "force-static";

export default function robots(): MetadataRoute.Robots {
  return ${object};
}
`;
}

/** Each run of User-agent lines with what follows it. Crawlers differ on which runs are one group, so they are kept as they are. */
function runsIn({ lines }: RobotsFile): Line[][] {
  const runs: Line[][] = [];
  let last: Field | null = null;
  for (const line of lines) {
    const field = knownField(line);
    if (!field || isFileWide(field)) continue;
    if (field === 'user-agent' && last !== field) runs.push([]);
    runs.at(-1)?.push(line);
    last = field;
  }
  return runs;
}

export function* writeNext(file: RobotsFile): Iterable<Rendition> {
  const fileWide = fileWideLinesOf(file);
  const host = fileWide.find(({ key }) => key === 'host');
  // It has no place for these outside a group, and they count wherever they stand.
  const loose = fileWide.filter((line) => line !== host && knownField(line) !== 'sitemap');
  const rules = runsIn(file).map((lines, index) =>
    ruleOf(index === 0 ? [...lines, ...loose] : lines),
  );
  const robots = { rules, host: host?.value, sitemap: valuesOf(fileWide, 'sitemap') };
  const others = [...new Set(rules.flatMap(({ other }) => Object.keys(other)))];
  yield {
    output: sourceOf(robots),
    served: serve(robots),
    notes: present([
      others.length > 0 &&
        `This needs Next.js 16.3 or later, because earlier versions leave out its ${list(others)} lines. With one of those, use a plain file.`,
    ]),
  };
}
