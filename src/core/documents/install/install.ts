import { code, listOf, present, say, sentences, type Message } from '../../base/text/message.ts';
import { orRefusal, Refusal } from '../../edits/revision.ts';
import type { Format, Way } from '../../evidence/platforms/platform.ts';
import { ANY_PLATFORM, platformWithId } from '../../evidence/platforms/table.ts';
import {
  hasDirectives,
  knownField,
  NO_RULE,
  sitemapLinesOf,
} from '../../robots/readings/fields.ts';
import { findCdnBlock } from '../../robots/syntax/cdn-block.ts';
import { describeNoRobotsTxt } from '../../robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf, scanLines } from '../../robots/syntax/scan.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { ownersTextOf, splitAtCdn, type Split } from './cdn-lines.ts';
import { describeDifferences } from './differences.ts';
import { writeNext } from './next.ts';
import { writeLiquid, writeLiquidAdditions } from './shopify.ts';
import { writeSwitches } from './squarespace.ts';
import { writeAioseo, writePlugin, writeRankMath, writeYoast } from './wordpress.ts';
import type { Site, Writer } from './writer.ts';

// What you tested is what is served: each export goes through a model of its platform, and is compared with the draft.

const WRITERS: Record<Format, Writer> = {
  text: ({ text }) => [{ output: text, served: text }],
  next: writeNext,
  liquid: writeLiquid,
  'liquid-additions': writeLiquidAdditions,
  plugin: writePlugin,
  'rank-math': writeRankMath,
  yoast: writeYoast,
  aioseo: writeAioseo,
  switches: writeSwitches,
};

export interface InstallRequest {
  platform: string;
  /** Its place among the platform's ways. By default, the best for what is known of the site. */
  way?: number;
  /** The text that the draft is compared with. */
  original?: { text: string; isLive: boolean };
}

export interface Installation {
  way: number;
  /** Null where the platform would serve other rules. */
  output: string | null;
  /** `partial` is as near as a platform's settings go, or a CDN's lines allow. */
  state: 'exact' | 'unconfirmed' | 'partial' | 'refused';
  headline: Message;
  differences: Message[];
  /** What to know before taking the steps, the worst first. */
  cautions: Message[];
  notes: Message[];
  /** The site serves these rules already. */
  isLive?: boolean;
  /** A way that works, where this one does not. */
  otherWay?: number;
}

type Outcome = Pick<Installation, 'output' | 'state' | 'headline' | 'differences' | 'notes'>;

function refusal(headline: Message, differences: Message[] = []): Outcome {
  return { output: null, state: 'refused', headline, differences, notes: [] };
}

function describeLeftOut({ lines }: RobotsFile, served: string): Message | false {
  const kept = new Set(scanLines(served).map(contentOf));
  const lost = lines.filter(
    (line) => line.form !== 'blank' && !knownField(line) && !kept.has(contentOf(line)),
  );
  return (
    lost.length > 0 &&
    say`This leaves out ${listOf(
      lost.map((line) => code(contentOf(line))),
      2,
      'more',
    )}, which no known crawler reads.`
  );
}

/** The first rendition that serves the file's rules. */
function write(own: RobotsFile, { format }: Way, site: Site): Outcome {
  const subject = site.platform === ANY_PLATFORM ? 'Your site' : site.platform.name;
  const unconfirmed = {
    state: 'unconfirmed',
    differences: [],
    notes: [],
  } satisfies Partial<Outcome>;
  if (format.startsWith('liquid') && own.text.includes('robots.default_groups'))
    return {
      ...unconfirmed,
      output: own.text,
      headline: 'This is a template already, so only the upload check can show what it serves.',
    };

  let failure: Message[] | undefined;
  for (const { output, served, notes = [], cause } of WRITERS[format](own, site)) {
    const differences = served === null ? [] : describeDifferences(own, served);
    if (differences.length > 0 && format === 'switches')
      return {
        output,
        state: 'partial',
        headline: `${subject} does not let you edit its robots.txt, so what it serves will differ from your file.`,
        differences,
        notes,
      };
    if (differences.length > 0) failure ??= present([cause, ...differences]);
    else if (served === null || format === 'liquid-additions')
      return {
        ...unconfirmed,
        output,
        headline: `${subject} decides its own part of the file, so only the upload check can show what is served.`,
      };
    else
      return {
        output,
        state: 'exact',
        headline: `${subject} will serve the rules that you tested.`,
        differences,
        notes: present([...notes, describeLeftOut(own, served)]),
      };
  }
  return refusal(`This way, ${subject} would not serve the rules that you tested.`, failure);
}

/** With no rule at all, an editor goes back to its platform's defaults. */
function asOwnFile(text: string): RobotsFile {
  const file = parse(toUploadText(text));
  return hasDirectives(file) ? file : parse(`${file.text.trimStart()}User-agent: *\n${NO_RULE}\n`);
}

function cautionsFor(own: RobotsFile, { format }: Way, { platform, live }: Site): Message[] {
  if (['liquid-additions', 'aioseo', 'switches'].includes(format)) return [];
  const hasSitemap = live ? sitemapLinesOf(live).length > 0 : platform.listsSitemap;
  return present([
    hasSitemap &&
      sitemapLinesOf(own).length === 0 &&
      'Your file has no Sitemap line, so the site’s robots.txt will stop listing its sitemap.',
  ]);
}

function behindCdn(
  result: Installation,
  draft: RobotsFile,
  { own, front, drafted }: Split,
): Installation {
  const provider = (findCdnBlock(draft) ?? findCdnBlock(parse(front)))?.provider;
  if (!provider || result.state === 'partial') return result;
  const served = `${front}\n${own}`;
  const differences = describeDifferences(draft, served);
  const notes = present([
    drafted &&
      `The lines that ${provider} adds are left out, because they are not your site’s own.`,
    ...result.notes,
  ]);
  if (differences.length === 0) return { ...result, notes };
  if (describeDifferences(parse(`${drafted}\n${own}`), served).length > 0) {
    const headline = `${provider} decides the lines at the top of your robots.txt. To change these, open Security settings › Bot traffic there.`;
    return { ...result, state: 'partial', headline, differences, notes };
  }
  const caution = sentences(
    `Your rules among ${provider}’s lines move below them, where a crawler that reads only its first group misses them.`,
    ...differences,
  );
  const headline =
    result.state === 'exact'
      ? 'All other crawlers will get the rules that you tested.'
      : result.headline;
  return { ...result, headline, notes, cautions: [caution, ...result.cautions] };
}

/** What to put on a platform so that it serves a draft's rules. */
export function install(draft: RobotsFile, request: InstallRequest): Installation {
  const { original } = request;
  const platform = platformWithId(request.platform) ?? ANY_PLATFORM;
  // A file that was opened or pasted counts as the live one where it plainly came from there.
  const before = original && parse(original.text);
  const isKnown =
    before && (original.isLive || findCdnBlock(before) || platform.signs.file?.test(before.text));
  const live = isKnown ? before : null;
  const split = splitAtCdn(draft, live);
  const own = asOwnFile(split.own);
  const site = { platform, live: live && parse(ownersTextOf(live)) };

  const outcomeOf = (way: Way): Outcome => {
    const other = describeNoRobotsTxt(draft);
    const outcome = other ? refusal(other) : orRefusal(() => write(own, way, site));
    return outcome instanceof Refusal ? refusal(outcome.explanation) : outcome;
  };
  // Without the live file, a whole template would take away the platform's rules unseen.
  const adding =
    original && !live ? platform.ways.findIndex(({ format }) => format === 'liquid-additions') : -1;
  const index = request.way ?? Math.max(0, adding);
  const way = platform.ways[index] ?? platform.ways[0];
  const outcome = outcomeOf(way);
  if (outcome.output === null) {
    const otherWay = platform.ways.findIndex(
      (each) => each !== way && outcomeOf(each).output !== null,
    );
    return { ...outcome, way: index, cautions: [], otherWay: otherWay < 0 ? undefined : otherWay };
  }

  return behindCdn(
    {
      ...outcome,
      way: index,
      cautions: cautionsFor(own, way, site),
      isLive: live !== null && describeDifferences(draft, live.text).length === 0,
    },
    draft,
    split,
  );
}
