import { NO_RULE } from '../../readings/fields.ts';
import { parse } from '../../syntax/parse.ts';
import { setAiPolicy, type AiChoices } from '../ai-policy.ts';
import { Revision } from '../revision.ts';
import { sitemapLines, type Platform, type Unwanted } from './platform.ts';
import { disallow } from './template.ts';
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
}

export interface GuidedFile {
  /** The draft: any rules that the platform provides, and then the additions. */
  text: string;
  /** All that the answers add. Empty where the platform's own file does it all. */
  additions: string;
}

function paragraphs(...blocks: string[][]): string {
  const filled = blocks.map((lines) => lines.join('\n').trimEnd()).filter(Boolean);
  return filled.map((block) => `${block}\n`).join('\n');
}

/** They start with a User-agent line, so that they can follow any file: crawlers combine groups for the same user-agent. */
function addedGroups({ origin, platform, ai, unwanted, paths }: Answers): string {
  const own = patternsFor(paths, 'either', origin);
  const rules = [
    ...(platform.recommended ?? []),
    ...unwanted.flatMap((what) => {
      const patterns = platform.unwanted[what];
      return patterns
        ? [`# Block ${UNWANTED_WORDS[what].toLowerCase()}.`, ...disallow(...patterns)]
        : [];
    }),
    ...(own.length > 0 ? ['# Block these folders and pages.', ...disallow(...own)] : []),
  ];
  if (platform.ownFile && rules.length === 0 && ai === 'Allow all AI') return '';
  const revision = new Revision(
    parse(paragraphs(['User-agent: *', ...(rules.length > 0 ? rules : [NO_RULE])])),
  );
  if (ai !== 'Allow all AI') setAiPolicy(revision, AI_STANCES[ai]);
  return revision.file.text;
}

/** Throws a `Refusal` where an answer will not do. */
export function writeGuided(answers: Answers): GuidedFile {
  const { name, ownFile, sitemap } = answers.platform;
  const sitemapBlock = sitemapLines(sitemap, answers.origin);
  const additions = paragraphs([addedGroups(answers)], ownFile?.listsSitemap ? [] : sitemapBlock);
  if (!ownFile)
    return { additions, text: `# Any URL that no rule blocks is allowed.\n${additions}` };
  const provided = ownFile.isThemeFile
    ? [`# This code writes ${name}’s default rules. Keep it.`, ...ownFile.lines]
    : [
        `# A summary of ${name}’s default rules, for testing. Do not replace your file with it.`,
        ...ownFile.lines,
        ...(ownFile.listsSitemap && answers.origin ? [`Sitemap: ${answers.origin}${sitemap}`] : []),
      ];
  const added = [
    `# New lines for your ${name} robots.txt go below.`,
    additions || '# Start them with a User-agent line.',
  ];
  return { additions, text: paragraphs(ownFile.lines.length > 0 ? provided : [], added) };
}
