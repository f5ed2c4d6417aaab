import { code, say, type Message } from '../base/text/message.ts';
import { clip, count, inert, list } from '../base/text/words.ts';
import { GENERAL_LABEL } from '../robots/crawlers/everyone.ts';
import type { TypedName } from '../robots/crawlers/mistakes.ts';
import type { Term } from '../robots/match/terms.ts';
import type { Share } from './changes/change-report.ts';
import { kindByExtension } from './url-kinds.ts';

export const KIND_TITLES: Record<Term['kind'], string> = {
  site: 'The site',
  folder: 'Folders',
  prefix: 'Starting with',
  page: 'Pages',
  parameter: 'Parameters',
  type: 'File types',
  pattern: 'Patterns',
};

/** With the escapes of letters undone, as the owner would write it. */
export function readable(subject: string): string {
  return subject.replace(/(?:%[89A-F][\dA-F])+/g, (run) => {
    try {
      const letters = decodeURIComponent(run);
      return /^[\p{L}\p{M}\p{N}]+$/u.test(letters) ? letters : run;
    } catch {
      return run;
    }
  });
}

function describePattern(pattern: string): Message {
  const [, text, end] = /^\/?\*([^*$]+)(\$?)$/.exec(pattern) ?? [];
  if (!text) return say`match ${code(pattern)}`;
  // The slash before the `*` is not the one that the text starts with.
  const where = pattern.startsWith('/*/') ? ' below a folder' : '';
  return say`${end ? 'end with' : 'contain'} ${code(text)}${where}`;
}

const FILE_NAMES = {
  page: 'page',
  css: 'stylesheet',
  javascript: 'script',
  font: 'font',
  image: 'image',
  video: 'video',
};

/** Completes "This blocks …". */
export function describeTerm({ kind, subject }: Term, share: Share): Message {
  const name = code(readable(subject));
  const [partOf, some] = share === 'part' ? ['part of ', 'some '] : ['', ''];
  return {
    site: { all: 'the whole site', most: 'most of the site', part: 'part of the site' }[share],
    folder: say`${partOf}the folder ${name}`,
    prefix: say`${some}URLs that start with ${name}`,
    page:
      subject === '/'
        ? 'the home page'
        : say`the ${FILE_NAMES[kindByExtension(subject) ?? 'page']} ${name}`,
    parameter: say`${some}URLs with the parameter ${name}`,
    type: say`${some}${code(`.${subject}`)} files`,
    pattern: say`${some}URLs that ${describePattern(readable(subject))}`,
  }[kind];
}

/** Why some typed names will not do, or null where each is what it seems. */
export function describeSlip(names: readonly TypedName[]): Message | null {
  const slip = names.find(({ meant }) => meant !== undefined);
  if (!slip?.meant) return null;
  return say`No known crawler is called ${code(slip.typed)}. Use ${code(slip.meant)}, or put the name in quotes to keep it.`;
}

export function describeCrawlers(labels: readonly string[], most = 3): string {
  const names = labels.filter((label) => label !== GENERAL_LABEL).map((label) => clip(label));
  if (names.length === labels.length) return list(names, most, 'other crawlers');
  return names.length === 0
    ? GENERAL_LABEL
    : `${list(names, most, 'more')}, and for ${GENERAL_LABEL}`;
}

/** The one way to get a page out of search. */
export const HOW_TO_NOINDEX = say`allow crawling, and put ${code('<meta name="robots" content="noindex">')} in its head. For a PDF or an image, send the header ${code('X-Robots-Tag: noindex')}.`;

const COUNTED_METRIC = /\b(click|impression|session|(?:page)?view|user|visit|(?:back|in)?link)s$/;

/** A column's name as it stands in a sentence: "GA4 Sessions" becomes "GA4 sessions". */
export function metricName(label: string): string {
  return inert(clip(label, 30)).replace(/(?<!\p{L})\p{Lu}\p{Ll}+(?!\p{L})/gu, (word) =>
    word.toLowerCase(),
  );
}

export function describeMetric(amount: number, label: string): string {
  const name = metricName(label).replace(/\btraffic$/, 'visits');
  return count(Math.round(amount), name.replace(COUNTED_METRIC, '$1'), name);
}

/** Such as "84 URLs with 1,930 clicks". */
export function describeUrlCount(
  urls: { count: number; weight: number },
  metric: string | null,
): string {
  const hasWeight = metric && Math.round(urls.weight) > 0;
  return (
    count(urls.count, 'URL') + (hasWeight ? ` with ${describeMetric(urls.weight, metric)}` : '')
  );
}
