import { google } from '../readings/google.ts';
import { outlineOf } from '../readings/groups.ts';
import { isProvable, READING_NAMES } from '../readings/index.ts';
import type { Reading } from '../readings/reading.ts';
import { selectGroups } from '../readings/select.ts';
import { standard } from '../readings/standard.ts';
import type { Crawler } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { catalogue, isKnown, nameOf, searchCatalogue } from './catalogue.ts';
import { TRAINING_OPT_OUT } from './data/ai.ts';
import { unknownCrawler } from './find.ts';

const catalogueTokens = new Set(
  catalogue.flatMap(({ tokens }) => tokens.map((t) => t.toLowerCase())),
);

/** The names that a reading finds in the files, by lower-case name, each as first written. */
function namesIn(files: RobotsFile[], reading: Reading): Map<string, string> {
  const names = new Map<string, string>();
  for (const group of files.flatMap((file) => outlineOf(file, reading).groups)) {
    for (const { name, line } of group.agents) {
      if (name === null || name === '*' || names.has(name)) continue;
      const written = line.value.slice(0, name.length);
      names.set(name, written.toLowerCase() === name ? written : name);
    }
  }
  return names;
}

/** The crawlers that the files name and the catalogue does not know. */
export function unknownCrawlersIn(...files: RobotsFile[]): Crawler[] {
  return [...namesIn(files, standard)]
    .filter(([name]) => !catalogueTokens.has(name))
    .map(([, written]) => unknownCrawler(written));
}

const placeholders = new WeakSet<Crawler>();

/** A crawler that no group names, standing for all such crawlers. */
export function unlistedCrawler(...files: RobotsFile[]): Crawler {
  let token = 'UnlistedBot';
  const isNamed = (file: RobotsFile): boolean =>
    [google, standard].some((reading) => outlineOf(file, reading).byName.has(token.toLowerCase()));
  while (files.some(isNamed)) token += '_';
  const crawler = unknownCrawler(token);
  placeholders.add(crawler);
  return crawler;
}

export const UNLISTED = 'any unlisted crawler';

export function labelOf(crawler: Crawler): string {
  if (placeholders.has(crawler)) return UNLISTED;
  const name = nameOf(crawler);
  return name === TRAINING_OPT_OUT ? 'the AI training opt-out' : name;
}

export const GENERAL_LABEL = 'all crawlers that follow the * group';

/** Where they include any crawler that no group names, those that follow the `*` group of every file are told as one. */
export function labelsOf(crawlers: readonly Crawler[], ...files: RobotsFile[]): string[] {
  if (crawlers.length < 2 || !crawlers.some(isUnlisted)) return crawlers.map(labelOf);
  const hasOwnGroup = (crawler: Crawler): boolean =>
    files.some((file) => (selectGroups(file, crawler).token ?? '*') !== '*');
  return [GENERAL_LABEL, ...crawlers.filter(hasOwnGroup).map(labelOf)];
}

export function isUnlisted(crawler: Crawler): boolean {
  return placeholders.has(crawler);
}

export function isNamedIn(file: RobotsFile, crawler: Crawler): boolean {
  return selectGroups(file, { ...crawler, reading: 'standard' }).basis === 'named';
}

/** The crawlers whose readings no proof covers. */
export const notCovered = catalogue.filter((crawler) => !isProvable(crawler));

/**
 * The catalogue with the well-known first, every other name in the files, and one unlisted name.
 * A crawler that no proof covers takes part only where a file names it.
 */
export function everyone(...files: RobotsFile[]): Crawler[] {
  const known = searchCatalogue('').filter(
    (crawler) => isProvable(crawler) || files.some((file) => isNamedIn(file, crawler)),
  );
  return [...known, ...unknownCrawlersIn(...files), unlistedCrawler(...files)];
}

/** Crawlers that may not exist: every name that anyone finds in the files, under each proved reading. */
export function anyReader(...files: RobotsFile[]): Crawler[] {
  const names = new Map([google, standard].flatMap((reading) => [...namesIn(files, reading)]));
  const tokens = [...names.values(), ...unlistedCrawler(...files).tokens];
  return READING_NAMES.flatMap((reading) =>
    isProvable({ reading }) ? tokens.map((token) => ({ tokens: [token], reading })) : [],
  );
}

/** The widest audience of a proof. */
export function everyReader(...files: RobotsFile[]): Crawler[] {
  return [...catalogue.filter((crawler) => isProvable(crawler)), ...anyReader(...files)];
}

/** For a list that may be cut short. */
export function wellKnownFirst(crawlers: readonly Crawler[]): Crawler[] {
  const isWellKnown = (crawler: Crawler): number =>
    Number(isKnown(crawler) && Boolean(crawler.wellKnown) && !crawler.fetchesNothing);
  return crawlers.toSorted((a, b) => isWellKnown(b) - isWellKnown(a));
}

/** Stands for every crawler that no group names. */
export const GENERAL: Crawler = { tokens: [], reading: 'standard' };
