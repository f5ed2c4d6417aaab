import type { Field } from '../robots/readings/fields.ts';
import { SETTINGS } from '../robots/readings/settings.ts';
import type { Crawler } from '../robots/readings/types.ts';
import { parse, type RobotsFile } from '../robots/syntax/parse.ts';
import { applyEdits, editBetween, type TextEdit } from '../robots/syntax/text-edit.ts';
import { Aim } from './aim.ts';

/** What an edit is meant to change. An empty intent means nothing at all. */
export interface Intent {
  /** The crawlers that it is for. No other's verdicts or settings may change. */
  isFor?: (crawler: Crawler) => boolean;
  /** Which of their verdicts may change. */
  urls?: Aim | 'any';
  /** Which of their settings may change. */
  settings?: readonly Field[];
  /** Settings that may change for every crawler, since they speak for the site. */
  siteSettings?: readonly Field[];
  /** Any crawler may get what Google's parser already gave its name, as when a typo is corrected. */
  fixesTypos?: boolean;
  /** It has to hold for any name under any reading, and not only for real crawlers. */
  holdsForAnyName?: boolean;
}

/** An edit, against one revision of the text. A fix, Tidy and an edit in place each make one. */
export interface Plan {
  before: RobotsFile;
  /** In rounds. Each counts from the text that the one before leaves. */
  changes: TextEdit[][];
  after: RobotsFile;
  intent: Intent;
}

export function planOf(before: RobotsFile, changes: TextEdit[][], intent: Intent): Plan {
  return { before, changes, after: parse(changes.reduce(applyEdits, before.text)), intent };
}

export function replacementOf(before: RobotsFile, text: string): Plan {
  const intent = { isFor: () => true, urls: 'any', settings: SETTINGS } as const;
  return planOf(before, [[editBetween(before.text, text)]], intent);
}
