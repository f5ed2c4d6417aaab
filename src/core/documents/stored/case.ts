import * as v from 'valibot';
import { MAX_FILE_BYTES, MIB } from '../../base/limits.ts';
import { MAX_CHECKS } from '../../effects/check.ts';
import { InvalidUrlError, tryParseAddress } from '../../robots/match/url.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { reportDetailsSchema } from './report-details.ts';

/** For a case file, and for a share link once unpacked. */
export const MAX_CASE_BYTES = 16 * MIB;

// In characters, which are never more than bytes: whatever the page can hold, it can open again.
const robotsText = v.pipe(v.string(), v.maxLength(MAX_FILE_BYTES, 'over the limit of 5 MiB'));

const check = v.object({
  url: v.pipe(
    v.string(),
    v.check((url) => !(tryParseAddress(url) instanceof InvalidUrlError), 'not a URL'),
  ),
  agents: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/\S/, 'an empty name'))),
    v.minLength(1, 'no crawler is named'),
  ),
  expect: v.picklist(['allowed', 'blocked']),
});

export const checksSchema = v.pipe(
  v.array(check),
  v.maxLength(MAX_CHECKS, 'over the limit of 10,000'),
);

/** An earlier text of a draft. `at` is in milliseconds since 1970. */
export const versionSchema = v.object({
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  label: v.string(),
  text: robotsText,
});

export const baselineSchema = v.object({
  text: robotsText,
  /** Completes "Compared with …". */
  label: v.string(),
  /** The user set it, or it came from the site. */
  isLive: v.boolean(),
  /** Where it came with a paste or a file: the time of the last version before that. */
  since: v.optional(v.number()),
});

export const caseEntries = {
  name: v.string(),
  text: robotsText,
  agent: v.string(),
  url: v.string(),
  baseline: baselineSchema,
  checks: checksSchema,
  /** The origin of the site, where it was loaded from there or the user has said. */
  site: v.optional(v.pipe(v.string(), v.check(isFullUrl, 'not a URL'))),
  /** The hosts that the user has marked as staging. */
  staging: v.optional(v.array(v.string())),
  report: v.optional(reportDetailsSchema),
};

/** A draft as the user knows it. Stored drafts, case files and share links all hold one. */
export type Case = v.InferOutput<v.ObjectSchema<typeof caseEntries, undefined>>;
export type Baseline = Case['baseline'];
export type Version = v.InferOutput<typeof versionSchema>;
