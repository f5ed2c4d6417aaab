import { google } from './google.ts';
import { protego } from './protego.ts';
import { python } from './python.ts';
import { python313 } from './python-3.13.ts';
import { hasProof, type AnyReading } from './reading.ts';
import { bing, standard, yandex } from './standard.ts';
import { wget } from './wget.ts';

/** Every reading, by the name that a crawler gives. All that goes by readings finds them here. */
const READINGS = {
  google,
  standard,
  bing,
  yandex,
  protego,
  'python-3.13': python313,
  python,
  wget,
};

export type ReadingName = keyof typeof READINGS;

export const READING_NAMES = Object.keys(READINGS) as ReadingName[];

export function readingOf({ reading }: { reading: ReadingName }): AnyReading {
  return READINGS[reading];
}

/** Whether the proof covers a crawler's reading. */
export function isProvable(crawler: { reading: ReadingName }): boolean {
  return hasProof(readingOf(crawler));
}
