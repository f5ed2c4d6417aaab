import { setAiPolicy, type AiChoices } from '../../edits/ai-policy.ts';
import { replacementOf } from '../../edits/plan.ts';
import { Revision } from '../../edits/revision.ts';
import { addSitemap } from '../../edits/settings.ts';
import { appendRules } from '../../edits/url-rule.ts';
import {
  ANY_PLATFORM,
  PLATFORMS,
  sitemapLines,
  type Platform,
  type Unwanted,
} from '../../evidence/platforms.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { isSameSite } from '../../robots/match/site.ts';
import { directive, disallow, NO_RULE } from '../../robots/readings/fields.ts';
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
  ai: keyof typeof AI_STANCES;
  unwanted: Unwanted[];
  /** Folders and pages, as the user typed them. */
  paths: string;
  /** What the site showed, if it was looked at. */
  live?: { text: string; sitemaps: string[] };
  /** The rows of the review that were taken. By default, all. */
  ticked?: readonly number[];
}

export interface GuidedFile {
  /** The draft: any rules that the platform provides, and then the additions. */
  text: string;
  /** All that the answers add. Empty where the platform's own file does it all. */
  additions: string;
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
function choicesOf({
  origin,
  platform,
  unwanted,
  paths,
}: Answers): (Choice & { comment: string })[] {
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
      const rules = disallow(...(platform.unwanted[what] ?? []));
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

/** They start with a User-agent line, so that they can follow any file: crawlers combine groups for the same user-agent. */
function addedGroups(answers: Answers): string {
  const { platform, ai } = answers;
  const rules = chosenRules(answers);
  if (platform.ownFile && rules.length === 0 && ai === 'Allow all AI') return '';
  const revision = new Revision(
    parse(paragraphs([GENERAL_LINE, ...(rules.length > 0 ? rules : [NO_RULE])])),
  );
  if (ai !== 'Allow all AI') setAiPolicy(revision, AI_STANCES[ai]);
  return revision.file.text;
}

/** The line between a platform's own rules and the user's. It also marks the draft as that platform's. */
function dividerFor({ name }: Platform): string {
  return `# New lines for your ${name} robots.txt go below.`;
}

/** Everything that the platform lets a site block without losing a page from search. */
export function recommendedFor(platform: Platform): Unwanted[] {
  return Object.keys(platform.unwanted) as Unwanted[];
}

export interface PlatformDraft {
  platform: Platform;
  /** What the user pastes into the platform. Empty where there is nothing. */
  lines: string;
  /** The platform's own rules were edited, which pasting `lines` does not carry over. */
  hasEditedDefaults: boolean;
}

function rulesAmong(lines: string[]): string {
  return lines
    .filter((line) => !/^(?:#|$|sitemap:)/i.test(line))
    .sort()
    .join('\n');
}

/** Null unless the text was written to add to a platform's own robots.txt. */
export function platformDraftOf(text: string): PlatformDraft | null {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const platform = PLATFORMS.find((each) => lines.includes(dividerFor(each)));
  if (!platform?.ownFile) return null;
  if (platform.ownFile.isThemeFile) return { platform, lines: text, hasEditedDefaults: false };
  const divider = lines.indexOf(dividerFor(platform));
  const below = lines.slice(divider + 1);
  const above = lines.slice(0, divider);
  const defaults = platform.ownFile.lines;
  // The page's own edits go into the first `*` group, which is the platform's.
  const hasOneGroup = above.filter((line) => /^user-agent/i.test(line)).join() === GENERAL_LINE;
  const extra = above.filter(
    (line, index) =>
      hasOneGroup &&
      index > above.indexOf(GENERAL_LINE) &&
      /^(?:dis)?allow:/i.test(line) &&
      !defaults.includes(line),
  );
  const hasLinesBelow = below.some((line) => /^[^#]/.test(line));
  return {
    platform,
    lines: paragraphs(extra.length > 0 ? [GENERAL_LINE, ...extra] : [], hasLinesBelow ? below : []),
    hasEditedDefaults: rulesAmong(above) !== rulesAmong([...defaults, ...extra]),
  };
}

/** The site has a file that its platform did not write, so the answers edit that one. */
export function hasCustomFile({ live, platform: { ownFile } }: Answers): boolean {
  const rules = rulesAmong((live?.text ?? '').split(/\r\n?|\n/).map((line) => line.trim()));
  return rules !== '' && !ownFile?.isThemeFile && rules !== rulesAmong(ownFile?.lines ?? []);
}

function editLiveFile(answers: Answers): GuidedFile {
  const { text = '', sitemaps = [] } = answers.live ?? {};
  const revision = new Revision(parse(text));
  const rules = chosenRules(answers).filter(isNoComment);
  if (rules.length > 0) appendRules(revision, GENERAL, rules);
  if (answers.ai !== 'Allow all AI') setAiPolicy(revision, AI_STANCES[answers.ai]);
  for (const url of sitemaps) if (!text.includes(url)) addSitemap(revision, url);
  return { text: revision.file.text, additions: addedGroups(answers) };
}

/** Throws a `Refusal` where an answer will not do. */
export function writeGuided(answers: Answers): GuidedFile {
  if (hasCustomFile(answers)) return editLiveFile(answers);
  const { name, ownFile, sitemap } = answers.platform;
  const found = answers.live?.sitemaps.map((url) => directive('sitemap', url));
  const sitemapBlock = found?.length ? found : sitemapLines(sitemap, answers.origin);
  const additions = paragraphs([addedGroups(answers)], ownFile?.listsSitemap ? [] : sitemapBlock);
  if (!ownFile)
    return { additions, text: `# Any URL that no rule blocks is allowed.\n${additions}` };
  const provided = ownFile.isThemeFile
    ? [`# This code writes ${name}’s default rules. Keep it.`, ...ownFile.lines]
    : [
        `# A summary of ${name}’s default rules, for testing. Do not replace your file with it.`,
        ...ownFile.lines,
        ...(ownFile.listsSitemap && answers.origin ? sitemapBlock.filter(isNoComment) : []),
      ];
  const added = [dividerFor(answers.platform), additions || '# Start them with a User-agent line.'];
  return { additions, text: paragraphs(ownFile.lines.length > 0 ? provided : [], added) };
}

/** The answers as plain data, with the platform's name. */
export type GuidedRequest = Omit<Answers, 'platform'> & { kind: 'guided'; platform: string };

/** Compares the file that the answers write with the one that the site would have without them. */
export function previewGuided(request: GuidedRequest, { urls, tested }: Knowledge): Preview {
  const platform = PLATFORMS.find(({ name }) => name === request.platform) ?? ANY_PLATFORM;
  const answers = { ...request, platform };
  const before = parse(
    hasCustomFile(answers)
      ? (answers.live?.text ?? '')
      : writeGuided({ ...answers, ai: 'Allow all AI', ticked: [] }).text,
  );
  const edit: OptionalEdit = {
    choices: choicesOf(answers),
    planFor: (ticked) => replacementOf(before, writeGuided({ ...answers, ticked }).text),
  };
  // The open draft's URLs may be another site's.
  const isOwn = urls && (request.origin === '' || isSameSite(request.origin, urls.host));
  return review(edit, request.ticked, { tested, urls: isOwn ? urls : null });
}
