import { setAiPolicy, type AiChoices } from '../../edits/ai-policy.ts';
import { Revision } from '../../edits/revision.ts';
import { addSitemap } from '../../edits/settings.ts';
import { appendRules } from '../../edits/url-rule.ts';
import { PLATFORMS, sitemapLines, type Platform, type Unwanted } from '../../evidence/platforms.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { directive, disallow, NO_RULE } from '../../robots/readings/fields.ts';
import { parse } from '../../robots/syntax/parse.ts';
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

function chosenRules({ origin, platform, unwanted, paths }: Answers): string[] {
  const own = patternsFor(paths, 'either', origin);
  return [
    ...(platform.recommended ?? []),
    ...unwanted.flatMap((what) => {
      const patterns = platform.unwanted[what];
      return patterns
        ? [`# Block ${UNWANTED_WORDS[what].toLowerCase()}.`, ...disallow(...patterns)]
        : [];
    }),
    ...(own.length > 0 ? ['# Block these folders and pages.', ...disallow(...own)] : []),
  ];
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
