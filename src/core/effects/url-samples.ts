import { memoize } from '../base/memo.ts';
import { matches } from '../robots/match/glob.ts';
import { RuleSet } from '../robots/match/rule-set.ts';
import { rulesOf, type Rule } from '../robots/match/rules.ts';
import { exampleFor, FILLER, shapesOf } from '../robots/proof/examples.ts';
import { google } from '../robots/readings/google.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import {
  assetFolderOf,
  assetKindsIn,
  isParameterOf,
  kindByExtension,
  kindsInFolder,
  looksPrivate,
  type ResourceKind,
} from './url-kinds.ts';

// Made-up URLs that show what a rule may block, where no real ones are known.

/** The kinds of URL that some crawler needs. */
export type NeededKind = ResourceKind | 'product' | 'variant' | 'campaign';

/** A shape that stands for the URLs of one kind in some part of a site. */
export interface Sample {
  kind: NeededKind;
  shape: string;
}

const ENDINGS: Partial<Record<NeededKind, string>> = {
  css: '.css',
  javascript: '.js',
  font: '.woff2',
  image: '.jpg',
  video: '.mp4',
};

export function samplesIn(folder: string, kinds: readonly NeededKind[]): Sample[] {
  return kinds.map((kind) => ({ kind, shape: `${folder}/${FILLER}${ENDINGS[kind] ?? ''}` }));
}

/** Found on most sites. A short prefix or a wildcard can catch these without naming them. */
const COMMON_SAMPLES: Sample[] = [
  ...samplesIn('', ['css', 'javascript', 'image']).flatMap(({ kind, shape }) =>
    ['', `?v=${FILLER}`, `?ver=${FILLER}`].map((query) => ({ kind, shape: shape + query })),
  ),
  ...['/assets', '/static', '/wp-includes', '/wp-content/themes'].flatMap((folder) =>
    samplesIn(folder, ['css', 'javascript']),
  ),
  ...['/images', '/wp-content/uploads'].flatMap((folder) => samplesIn(folder, ['image'])),
  ...['/product', '/products'].flatMap((folder) => samplesIn(folder, ['product'])),
  { kind: 'variant', shape: `/${FILLER}?variant=${FILLER}` },
  { kind: 'campaign', shape: `/${FILLER}?utm_source=${FILLER}&utm_medium=${FILLER}` },
];

/** A prefix of a letter or two says nothing about which folders a site has. */
const MIN_TELLING_PREFIX = 4;

/** What a rule names itself. A dashboard's own scripts and pictures are on no public page. */
export function ownSamplesOf(rule: Rule): Sample[] {
  const shape = shapesOf(rule)[0];
  if (shape === undefined || looksPrivate(rule.pattern)) return [];
  const bare = shape.endsWith(FILLER) ? shape.slice(0, -1) : shape;
  const byExtension = kindByExtension(bare);
  if (byExtension) return [{ kind: byExtension, shape: bare }];
  if (/[?&=]/.test(bare) || rule.parts.length > 0) {
    const last = (rule.parts.at(-1) ?? rule.prefix).replace(/.*\?/, '');
    if (isParameterOf('campaign', last)) return [{ kind: 'campaign', shape }];
    // A rule for two parameters at once leaves a lone one alone.
    const isLone = /[?&=]/.test(bare) && !/=.*[,&/]/.test(bare);
    if (isLone && isParameterOf('variant', last)) return [{ kind: 'variant', shape }];
  }
  const assets = assetFolderOf(rule.pattern);
  if (assets) return samplesIn(assets, assetKindsIn(assets));
  const folder = bare.replace(/\/$/, '');
  const name = folder.slice(folder.lastIndexOf('/') + 1);
  return samplesIn(folder, /^[a-z]+$/i.test(name) ? kindsInFolder(name) : []);
}

/** The usual files below a rule's folder, as WordPress's uploads are below `/wp-content/`. */
export function commonSamplesUnder({ prefix, parts }: Rule): Sample[] {
  const isTelling = parts.length === 0 && prefix.length >= MIN_TELLING_PREFIX;
  return isTelling ? COMMON_SAMPLES.filter(({ shape }) => shape.startsWith(prefix)) : [];
}

/** A sample that one rule set allows and another blocks. */
export interface LostSample extends Sample {
  was: Rule | null;
  blocker: Rule;
}

/** What is likely to be lost through a rule that came or went. */
export function samplesLostBy(cause: Rule, before: RuleSet, after: RuleSet): LostSample[] {
  const isBroad = cause.parts.length > 0 || cause.prefix.length >= MIN_TELLING_PREFIX;
  const common = isBroad && !looksPrivate(cause.pattern) ? COMMON_SAMPLES : [];
  return [...ownSamplesOf(cause), ...common].flatMap((sample) => {
    const blocker = matches(cause, sample.shape) ? after.winner(sample.shape) : null;
    const was = blocker?.blocks ? before.winner(sample.shape) : null;
    return blocker?.blocks && !was?.blocks ? { ...sample, was, blocker } : [];
  });
}

/** It surely names CSS, JavaScript, fonts or images, by their type or their folder. */
export function isForResources({ pattern }: Rule): boolean {
  const isByType = kindByExtension(pattern.replace(/[*$]+$/, '')) !== undefined;
  return !looksPrivate(pattern) && (isByType || assetFolderOf(pattern) !== undefined);
}

/** So that a file of thousands of groups and rules cannot multiply out. */
const MAX_PRIVATE_SAMPLES = 200;

/** A URL for each rule of a file, in any group, that keeps crawlers out of something private. */
export const privateSamplesOf = memoize((file: RobotsFile): { rule: Rule; path: string }[] => {
  const lines = file.lines.filter(
    (line) => google.fieldOf(line) === 'disallow' && looksPrivate(line.value),
  );
  const distinct = [...new Map(lines.map((line) => [line.value, line])).values()];
  return rulesOf(distinct.slice(0, MAX_PRIVATE_SAMPLES), google).flatMap((rule) => {
    const path = exampleFor(rule);
    return path === undefined ? [] : { rule, path };
  });
});

/** The one script of a WordPress dashboard that public pages call. */
export function isPublicScript(path: string): boolean {
  return path.includes('admin-ajax');
}
