import { setAiPolicy, type AiChoices } from '../../edits/ai-policy.ts';
import { replacementOf } from '../../edits/plan.ts';
import { Revision } from '../../edits/revision.ts';
import { addSitemap } from '../../edits/settings.ts';
import { appendRules } from '../../edits/url-rule.ts';
import type { Platform, Rules, Unwanted } from '../../evidence/platforms/platform.ts';
import { ANY_PLATFORM, platformWithId } from '../../evidence/platforms/table.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { isSameSite } from '../../robots/match/site.ts';
import { directive, disallow, hasDirectives, NO_RULE } from '../../robots/readings/fields.ts';
import { parse } from '../../robots/syntax/parse.ts';
import type { Knowledge, Preview } from '../preview.ts';
import { review, type Choice, type OptionalEdit } from '../review.ts';
import { patternsFor } from './typed-paths.ts';

export const UNWANTED_WORDS: Record<Unwanted, string> = {
  search: 'Internal search results',
  shopper: 'Cart, checkout and account pages',
  sorting: 'Sort parameters',
};

/** Each blocks the uses before it too. */
export const AI_STANCES = {
  'Allow all AI': {},
  'No AI training': { 'ai-training': 'block' },
  'No AI at all': { 'ai-training': 'block', 'ai-search': 'block', 'user-fetch': 'block' },
} satisfies Record<string, AiChoices>;

/** The answers of the guided start. */
export interface Answers {
  /** Empty where the user has not said. */
  origin: string;
  platform: Platform;
  /** It has the platform's shop plugin. */
  isShop?: boolean;
  ai: keyof typeof AI_STANCES;
  unwanted: Unwanted[];
  /** Folders and pages, as the user typed them. */
  paths: string;
  /** What the site showed, if it was looked at. */
  live?: { text: string; sitemaps: string[] };
  /** The rows of the review that were taken. By default, all. */
  ticked?: readonly number[];
}

const GENERAL_LINE = 'User-agent: *';

function paragraphs(...blocks: string[][]): string {
  const filled = blocks.map((lines) => lines.join('\n').trimEnd()).filter(Boolean);
  return filled.map((block) => `${block}\n`).join('\n');
}

function isNoComment(line: string): boolean {
  return !line.startsWith('#');
}

/** Each with the comment that goes above it. */
function choicesOf(answers: Answers): (Choice & { comment: string })[] {
  const { origin, platform, unwanted, paths } = answers;
  const known = (effect: string, source: string): Choice['known'] => ({
    effect,
    source,
    isTicked: true,
  });
  const standard = (platform.recommended ?? [])
    .join('\n')
    .split(/\n(?=#)/)
    .filter(Boolean);
  return [
    ...standard.map((block) => {
      const [comment = '', ...rules] = block.split('\n');
      return {
        comment,
        rules,
        known: known(comment.replace(/^# Block |\.$/g, ''), `Usual on ${platform.name}`),
      };
    }),
    ...unwanted.flatMap((what) => {
      const rules = disallow(...(platformRules(answers).unwanted[what] ?? []));
      const comment = `# Block ${UNWANTED_WORDS[what].toLowerCase()}.`;
      return rules.length > 0
        ? { comment, rules, known: known(UNWANTED_WORDS[what], 'Their usual URLs') }
        : [];
    }),
    ...disallow(...patternsFor(paths, 'either', origin)).map((rule) => {
      return { comment: '# Block these folders and pages.', rules: [rule], isAsked: true };
    }),
  ].map((choice) => ({ ...choice, action: 'add' }));
}

function chosenRules(answers: Answers): string[] {
  const chosen = choicesOf(answers).filter((_, id) => answers.ticked?.includes(id) ?? true);
  return [...new Set(chosen.flatMap(({ comment, rules }) => [comment, ...rules]))];
}

export function platformRules({ platform, isShop }: Pick<Answers, 'platform' | 'isShop'>): Rules {
  return isShop ? (platform.shop ?? platform) : platform;
}

/** Everything that the platform lets a site block without losing a page from search. */
export function recommendedFor(rules: Rules): Unwanted[] {
  return Object.keys(rules.unwanted) as Unwanted[];
}

/** The site's own file was read, so the answers edit that one. */
export function editsLiveFile({ live }: Pick<Answers, 'live'>): boolean {
  return hasDirectives(parse(live?.text ?? ''));
}

function sitemapLines({ origin, live, platform }: Answers): string[] {
  if (live?.sitemaps.length) return live.sitemaps.map((url) => directive('sitemap', url));
  // Where its defaults are not known, the platform keeps writing them, with its sitemap.
  if (platform.ways.some(({ format }) => format === 'liquid-additions')) return [];
  return origin === ''
    ? [
        '# Put in your own domain, and remove the # from the next line.',
        `# Sitemap: https://example.com${platform.sitemap}`,
      ]
    : [
        '# Open this URL once, to check that your sitemap is there.',
        `Sitemap: ${origin}${platform.sitemap}`,
      ];
}

/** The whole file that the site is to serve. Throws a `Refusal` where an answer will not do. */
export function writeGuided(answers: Answers): string {
  const { text = '', sitemaps = [] } = answers.live ?? {};
  const rules = chosenRules(answers);
  const isEdit = editsLiveFile(answers);
  const groups = [...(platformRules(answers).defaults ?? [GENERAL_LINE]), ...rules];
  const fresh = [
    '# Any URL that no rule blocks is allowed.',
    ...groups,
    ...(groups.at(-1) === GENERAL_LINE ? [NO_RULE] : []),
  ];
  const revision = new Revision(parse(isEdit ? text : paragraphs(fresh)));
  if (isEdit && rules.length > 0) appendRules(revision, GENERAL, rules.filter(isNoComment));
  if (answers.ai !== 'Allow all AI') setAiPolicy(revision, AI_STANCES[answers.ai]);
  if (!isEdit) return paragraphs([revision.file.text], sitemapLines(answers));
  for (const url of sitemaps) if (!text.includes(url)) addSitemap(revision, url);
  return revision.file.text;
}

/** The file that the site would have without the answers. */
export function startingFile(answers: Answers): string {
  return editsLiveFile(answers)
    ? (answers.live?.text ?? '')
    : writeGuided({ ...answers, ai: 'Allow all AI', ticked: [] });
}

/** The answers as plain data, with the platform's id. */
export type GuidedRequest = Omit<Answers, 'platform'> & { kind: 'guided'; platform: string };

/** Compares the file that the answers write with the one that the site would have without them. */
export function previewGuided(request: GuidedRequest, { urls, tested }: Knowledge): Preview {
  const platform = platformWithId(request.platform) ?? ANY_PLATFORM;
  const answers = { ...request, platform };
  const before = parse(startingFile(answers));
  const edit: OptionalEdit = {
    choices: choicesOf(answers),
    planFor: (ticked) => replacementOf(before, writeGuided({ ...answers, ticked })),
  };
  // The open draft's URLs may be another site's.
  const isOwn = urls && (request.origin === '' || isSameSite(request.origin, urls.host));
  return review(edit, request.ticked, { tested, urls: isOwn ? urls : null });
}
